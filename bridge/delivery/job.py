"""The job that sends one subscription's deliveries. `pacing` makes its decisions.

It alternates between waiting while its senders work and a sync: one short transaction that checks the lease, records
results and claims more. Senders never touch the database.
"""

import logging
import time
from collections import deque

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from sqlalchemy.orm import Session

from bridge import db, ids, logs
from bridge.delivery import claims, health, leases, pacing, results
from bridge.delivery.attempt import Claimed, Result, SubscriptionSnapshot, attempt

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5  # between syncs while the database is unavailable

# Jobs queue here in order, and leave one connection to the sweep, which renews their leases.
_database_connections = Semaphore(db.POOL_SIZE - 1)
_after_timeouts = Semaphore()


class Job:
    def __init__(self, subscription_id: str, other_jobs: int = 0) -> None:
        self.subscription_id, self.holder, self._other_jobs = subscription_id, ids.new(), other_jobs
        self._subscription: SubscriptionSnapshot | None = None
        self._fresh_until = 0.0  # how long that snapshot permits sending
        self._claimed: set[str] = set()  # not yet recorded: queued, in flight or among the results
        self._queue: deque[Claimed] = deque()
        self._results: list[Result] = []
        self._senders = 0
        self._more_due, self._stopping = True, False
        self._pace = pacing.Pace()
        self._changed = Event()

    def run(self) -> bool:
        """Sends until nothing is due. Returns True if it was woken while it ended, so that a new job must follow."""
        asked_at = time.monotonic()
        has_work = self._sync_until_committed()
        self._pace = pacing.first_pace(self._load(), asked_at=asked_at, now=time.monotonic())
        while has_work:
            self._start_senders()
            self._wait_for_sync()
            self._stagger()
            has_work = self._sync_until_committed()
        return self._more_due

    def wake(self) -> None:
        self._more_due = True
        self._changed.set()

    def stop(self) -> None:
        """Lets open requests finish and records them. The rest goes back for another worker."""
        self._stopping = True
        self._changed.set()

    def _load(self) -> pacing.Load:
        slots = self._subscription.slots if self._subscription else 1
        return pacing.Load(slots, self._senders, len(self._queue), len(self._results), self._more_due, self._stopping)

    # Sending

    def _start_senders(self) -> None:
        for _ in range(min(pacing.free_slots(self._load(), self._pace, time.monotonic()), len(self._queue))):
            self._senders += 1
            gevent.spawn(self._send)

    def _send(self) -> None:
        try:
            while self._queue and self._subscription and self._may_send(time.monotonic()):
                result = attempt(self._subscription, self._queue.popleft())
                if health.stops_sending(result):
                    self._fresh_until = 0.0
                self._results.append(result)
                if len(self._results) == 1:
                    self._changed.set()
                if self._subscription.pause:
                    gevent.sleep(self._subscription.pause)  # under the lease, so the next job keeps to the rate too
        finally:
            self._senders -= 1
            self._changed.set()

    def _may_send(self, now: float) -> bool:
        return not self._stopping and now < self._fresh_until and pacing.free_slots(self._load(), self._pace, now) >= 0

    def _wait_for_sync(self) -> None:
        while True:
            self._changed.clear()
            wait = pacing.next_wait(self._load(), self._pace, now=time.monotonic(), fresh_until=self._fresh_until)
            if wait.seconds != 0:
                self._changed.wait(wait.seconds)
            if wait.then_sync:
                return

    def _stagger(self) -> None:
        if seconds := pacing.stagger(self._load(), timeouts=sum(result.timed_out for result in self._results)):
            with _after_timeouts:
                gevent.sleep(0 if self._stopping else seconds)

    # Syncing

    def _sync_until_committed(self) -> bool:
        """Syncs until the database answers, keeping the results so that nothing is sent twice. True if work is left."""
        in_doubt = False
        while True:
            try:
                with _database_connections:
                    return self._sync(in_doubt)
            except db.UNAVAILABLE as error:
                if not in_doubt:
                    log.warning(logs.line("job_waits", subscription=self.subscription_id, error=db.cause(error)))
                in_doubt = True
                gevent.sleep(RETRY_SECONDS)

    def _sync(self, in_doubt: bool) -> bool:
        now, succeeded = time.monotonic(), all(result.succeeded for result in self._results)
        defers = pacing.defers_results(self._load(), self._pace, now=now, all_succeeded=succeeded)
        batch = [] if defers else list(self._results)
        pace = pacing.measured(self._pace, recorded=len(batch), now=now)
        self._more_due = False
        with db.transaction() as session:
            subscription, leased = leases.check(session, self.subscription_id, self.holder)
            if not subscription:
                self._queue.clear()
                return False
            if not (leased or self._subscription):
                leased = leases.take(session, subscription.id, self.holder)
            if batch:
                results.record(session, batch)
                subscription = health.apply_results(session, subscription, batch)
            if not leased:
                self._drop_queue()
            claimed = self._claim(session, subscription, pace, in_doubt) if leased else []
            has_work = bool(claimed or self._queue or self._senders or len(self._results) > len(batch))
            if leased and not has_work:
                leases.release(session, subscription.id, self.holder)
        del self._results[: len(batch)]
        self._claimed.difference_update(result.delivery.id for result in batch)
        self._claimed.update(delivery.id for delivery in claimed)
        self._queue.extend(claimed)
        self._subscription, self._pace = subscription, pace
        if not any(map(health.stops_sending, self._results)):
            self._fresh_until = time.monotonic() + pacing.FRESH_SECONDS
        return has_work

    def _claim(
        self, session: Session, subscription: SubscriptionSnapshot, pace: pacing.Pace, in_doubt: bool
    ) -> list[Claimed]:
        """Returns to the database what should not stay queued, then claims for the free slots and the prefetch."""
        paused = bool(self._subscription and self._subscription.active) and not subscription.active
        ends = self._stopping or subscription.deleted
        surplus = pacing.has_surplus(self._load(), pace, time.monotonic())
        # After a commit in doubt, rows may be claimed that this job never received.
        if in_doubt or (self._queue and (paused or ends or surplus)):
            self._drop_queue()
            claims.return_all(session, subscription.id, keeping=self._claimed)
        if ends:
            return []
        if self._subscription or subscription.has_failures or subscription.pause:
            prefetch = pacing.prefetch(pace)
        else:
            prefetch = pacing.first_prefetch(subscription.slots, other_jobs=self._other_jobs)
        wanted = pacing.claim_size(self._load()._replace(slots=subscription.slots), prefetch)
        claimed = claims.claim(session, subscription, wanted) if wanted else []
        if len(claimed) == wanted:
            self._more_due = True
        return claimed

    def _drop_queue(self) -> None:
        self._claimed.difference_update(delivery.id for delivery in self._queue)
        self._queue.clear()
