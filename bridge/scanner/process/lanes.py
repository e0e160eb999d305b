"""RQ's own worker, in a thread for each lane."""

import logging
import time
from collections.abc import Callable
from typing import Any

from redis import Redis, RedisError
from rq import SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty

from bridge import logs, queue, scan_queue

log = logging.getLogger(__name__)

Scan = Callable[[str, dict[str, str]], None]  # takes a scan's id and its sealed credential
_ADDITIONS = ("callback", "webhooks")  # fields of a job that name further code to run, or addresses to call


class _ScanJob(Job):
    """Runs our one function. What a job names is never imported."""

    scan: Scan

    def restore(self, raw_data: dict[Any, Any]) -> None:
        super().restore({name: value for name, value in raw_data.items() if not _is_addition(name)})

    @property
    def func(self) -> Scan | None:
        return self.scan if self.func_name == scan_queue.JOB_NAME else None


class _Worker(SimpleWorker):
    death_penalty_class = TimerDeathPenalty  # the default needs the main thread
    max_connection_wait_time = queue.BACKOFF_SECONDS

    def _install_signal_handlers(self) -> None:
        """Signals belong to the main thread."""

    def subscribe(self) -> None:
        """We send workers no commands, which saves a Redis connection for each."""


def work(redis: Redis, lane: str, scan: Scan) -> None:
    """Never returns. RQ's worker does after some of Redis's failures, and is then replaced."""
    job_class = type("ScanJob", (_ScanJob,), {"scan": staticmethod(scan)})
    while True:
        try:
            queues = [scan_queue.of(redis, lane)]
            worker = _Worker(queues, connection=redis, serializer=JSONSerializer, job_class=job_class, worker_ttl=45)
            worker.work(logging_level="WARNING")
        except RedisError as error:
            log.warning(logs.line("redis_unavailable", lane=lane, error=error))
        time.sleep(queue.BACKOFF_SECONDS)


def _is_addition(field: bytes) -> bool:
    return any(word in field.decode(errors="replace") for word in _ADDITIONS)
