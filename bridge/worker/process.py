"""Starts the worker's loops, and stops them in good order."""

import gc
import logging
import resource
import signal
import sys
from contextlib import suppress
from functools import partial

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from redis import RedisError

from bridge import VERSION, config, logs, queue
from bridge.monthly import printing
from bridge.outbound import transport
from bridge.worker import mailer, sweep
from bridge.worker.dispatcher import Dispatcher
from bridge.worker.jobs import Jobs

log = logging.getLogger(__name__)

SHUTDOWN_TIMEOUT = 22.0  # a webhook takes 15 s at most, and a mail still open then is sent again; Heroku kills after 30


def main() -> None:
    config.settings_or_exit()
    logs.start()
    if not transport.is_guarded():
        sys.exit("a11y-bridge cannot start: this urllib3 bypasses the address guard. Install requirements.txt.")
    _raise_limits()
    jobs, stopping, mailing = Jobs(), Event(), Semaphore()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        gevent.signal_handler(signal_number, stopping.set)

    gevent.spawn(sweep.repeat, 0, partial(_listen, jobs), "listen")
    gevent.spawn(sweep.repeat, 1, sweep.Sweep(jobs), "sweep")
    gevent.spawn(sweep.repeat, 0.5, Dispatcher(), "dispatch_scans")
    gevent.spawn(sweep.repeat, 30, transport.close_idle_connections, "close_idle_connections")
    gevent.spawn(sweep.repeat, 1, partial(_print_reports, stopping), "print_reports")
    for seconds, chore in sweep.CHORES:
        gevent.spawn(sweep.repeat, seconds, partial(sweep.in_batches, chore), chore.__name__)
    if config.settings().smtp:
        gevent.spawn(sweep.repeat, 2, partial(_send_mails, stopping, mailing), "send_mails")
    gc.freeze()  # what is loaded by now stays, so no collection needs to pause the senders for it
    log.info(logs.line("worker_started", version=VERSION))

    stopping.wait()
    with gevent.Timeout(SHUTDOWN_TIMEOUT, False):
        jobs.finish()
        mailing.acquire()
    # A second signal must not kill the interpreter while it winds down.
    signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGTERM, signal.SIGINT))
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    log.info(logs.line("worker_stopped"))


def _listen(jobs: Jobs) -> None:
    try:
        while True:
            if subscription_id := queue.next_wake_up():
                jobs.wake(subscription_id)
    except RedisError as error:
        log.warning(logs.line("redis_unavailable", error=error))
        gevent.sleep(queue.BACKOFF_SECONDS)


def _send_mails(stopping: Event, mailing: Semaphore) -> None:
    with mailing:
        while not stopping.is_set() and mailer.send_next():
            pass


def _print_reports(stopping: Event) -> None:
    while not stopping.is_set() and printing.print_next():
        pass


def _raise_limits() -> None:
    """Allows more files and threads: a hanging receiver holds a socket per slot, and a slow lookup a thread."""
    gevent.get_hub().threadpool.maxsize = 128
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(10_000, hard)), hard))
