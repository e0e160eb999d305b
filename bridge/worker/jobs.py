"""The jobs that run in this process, one greenlet per subscription."""

import logging

from gevent.pool import Group

from bridge import logs
from bridge.delivery.job import Job

log = logging.getLogger(__name__)

MOST_JOBS = 1000  # past this, a subscription waits for a later sweep or another worker


class Jobs:
    def __init__(self) -> None:
        self._running: dict[str, Job] = {}
        self._greenlets = Group()
        self._stopping = False

    def __contains__(self, subscription_id: str) -> bool:
        return subscription_id in self._running

    def holders(self) -> list[str]:
        return [job.holder for job in self._running.values()]

    def wake(self, subscription_id: str) -> None:
        if job := self._running.get(subscription_id):
            job.wake()
        elif not self._stopping and len(self._running) < MOST_JOBS:
            self._running[subscription_id] = Job(subscription_id, other_jobs=len(self._running))
            self._greenlets.spawn(self._run, self._running[subscription_id])

    def finish(self) -> None:
        self._stopping = True
        for job in self._running.values():
            job.stop()
        self._greenlets.join()

    def _run(self, job: Job) -> None:
        woken_again = False
        try:
            woken_again = job.run()
        except Exception:
            job.stop()  # its lease runs out, and the sweep then frees its deliveries
            log.exception(logs.line("job_crashed", subscription=job.subscription_id))
        del self._running[job.subscription_id]
        if woken_again:
            self.wake(job.subscription_id)
