"""The job that sends one subscription's deliveries.

It alternates between a turn, which is one short transaction, and waiting while its senders work. Senders never touch
the database, and a job whose senders are all waiting for a slow endpoint takes no turns.
"""

import logging
import time
from collections import deque

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from sqlalchemy.orm import Session

from bridge import db, ids, logs
from bridge.delivery import claims, health, leases, results
from bridge.delivery.attempt import Claimed, Endpoint, Result, attempt

log = logging.getLogger(__name__)

BATCH_SECONDS = 0.5  # results are written this often, which bounds what a kill can duplicate
TRUST_SECONDS = 1.5  # nothing is sent on an older view of the subscription, so a pause takes effect within this time
LINGER_SECONDS = 0.05  # a job that has run dry waits this long for more, so a steady stream needs one turn per event
CROWDED_SECONDS = 0.25  # a job that waited this long for its first turn finds the worker busy
SHARE_SECONDS = 1.0  # it then sends a few deliveries over one connection for this long, as a handshake costs five sends
MOST_AHEAD = 256  # deliveries claimed beyond the free slots

# Jobs queue here in order, and leave one connection to the sweep, which renews their leases.
_turns = Semaphore(db.POOL_SIZE - 1)
# Endpoints that hang also time out together. Their jobs come through here one by one, so that others keep their pace.
_back_lane, BACK_LANE_SECONDS = Semaphore(), 0.15


class Job:
    def __init__(self, subscription_id: str) -> None:
        self.subscription_id, self.holder = subscription_id, ids.new()
        self._endpoint: Endpoint | None = None
        self._in_hand: set[str] = set()  # claimed and not yet recorded: waiting, in flight or among the results
        self._waiting: deque[Claimed] = deque()
        self._results: list[Result] = []
        self._senders = 0
        self._more_may_be_due = True
        self._stopping = False
        self._rate = 0.0  # deliveries a second in the last batch
        self._recorded_at = self._trusted_until = self._shares_until = 0.0
        self._changed = Event()

    def run(self) -> bool:
        """Returns whether a wake-up came too late for this job."""
        asked_at = time.monotonic()
        goes_on = self._take_turn()
        if time.monotonic() - asked_at > CROWDED_SECONDS and not self._more_may_be_due:
            self._shares_until = time.monotonic() + SHARE_SECONDS
        while goes_on:
            self._start_senders()
            self._wait_for_next_turn()
            self._give_way()
            goes_on = self._take_turn()
        return self._more_may_be_due

    def wake(self) -> None:
        self._more_may_be_due = True
        self._changed.set()

    def stop(self) -> None:
        """Open requests finish and are recorded. The rest goes back for another worker."""
        self._stopping = True
        self._changed.set()

    # Sending

    def _start_senders(self) -> None:
        for _ in range(min(self._free_slots(), len(self._waiting))):
            self._senders += 1
            gevent.spawn(self._send)

    def _send(self) -> None:
        try:
            while self._waiting and self._endpoint and self._free_slots() >= 0 and self._may_send():
                result = attempt(self._endpoint, self._waiting.popleft())
                if health.stops_sending(result):
                    self._trusted_until = 0.0
                self._results.append(result)
                if len(self._results) == 1:
                    self._changed.set()
                if self._endpoint.pause:
                    gevent.sleep(self._endpoint.pause)  # under the lease, so the next job keeps to the rate too
        finally:
            self._senders -= 1
            self._changed.set()

    def _may_send(self) -> bool:
        return not self._stopping and time.monotonic() < self._trusted_until

    def _free_slots(self) -> int:
        slots = self._endpoint.slots if self._endpoint and time.monotonic() >= self._shares_until else 1
        return slots - self._senders

    def _wait_for_next_turn(self) -> None:
        while True:
            self._changed.clear()
            if not self._stopping and self._free_slots() > 0 and (self._waiting or self._more_may_be_due):
                return
            if not self._senders:
                if not self._stopping:
                    self._changed.wait(LINGER_SECONDS)
                return
            now = time.monotonic()
            if now < self._shares_until:
                self._changed.wait(self._shares_until - now)
            elif not self._results:
                self._changed.wait()
            elif now < self._recorded_at + BATCH_SECONDS:
                self._changed.wait(self._recorded_at + BATCH_SECONDS - now)
            else:
                return

    def _give_way(self) -> None:
        if self._results and all(result.timed_out for result in self._results):
            with _back_lane:
                gevent.sleep(0 if self._stopping else BACK_LANE_SECONDS)

    # Turns

    def _take_turn(self) -> bool:
        """Returns whether the job goes on. Results are kept through any outage, so that nothing is sent twice."""
        in_doubt = False
        while True:
            try:
                with _turns:
                    return self._turn(in_doubt)
            except db.UNAVAILABLE as error:
                if not in_doubt:
                    log.warning(logs.line("job_waits", subscription=self.subscription_id, error=db.cause(error)))
                in_doubt = True
                gevent.sleep(0.5)

    def _turn(self, in_doubt: bool) -> bool:
        began, done = time.monotonic(), self._results_to_record()
        self._more_may_be_due = False
        if done:
            self._rate = len(done) / (began - self._recorded_at)
        with db.transaction() as session:
            endpoint, leased = leases.look(session, self.subscription_id, self.holder)
            if not endpoint:
                self._waiting.clear()
                return False
            if not (leased or self._endpoint):
                leased = leases.take(session, endpoint.id, self.holder)
            if done:
                results.record(session, done)
                endpoint = health.judge(session, endpoint, done)
            if not leased:
                self._drop_waiting()
            claimed = self._restock(session, endpoint, in_doubt) if leased else []
            goes_on = bool(claimed or self._waiting or self._senders or len(self._results) > len(done))
            if leased and not goes_on:
                leases.release(session, endpoint.id, self.holder)
        del self._results[: len(done)]
        self._in_hand.difference_update(result.delivery.id for result in done)
        self._in_hand.update(delivery.id for delivery in claimed)
        self._waiting.extend(claimed)
        if done or not self._endpoint:
            self._recorded_at = began
        self._endpoint = endpoint
        if not any(map(health.stops_sending, self._results)):
            self._trusted_until = time.monotonic() + TRUST_SECONDS
        return goes_on

    def _results_to_record(self) -> list[Result]:
        """While work keeps coming, successes wait for their batch."""
        can_wait = self._more_may_be_due and self._rate and time.monotonic() < self._recorded_at + BATCH_SECONDS
        return [] if can_wait and all(result.succeeded for result in self._results) else list(self._results)

    def _restock(self, session: Session, endpoint: Endpoint, in_doubt: bool) -> list[Claimed]:
        """Claims for the free slots, and as many more as the endpoint takes in two batches at its present rate."""
        paused = bool(self._endpoint and self._endpoint.active) and not endpoint.active
        ends = self._stopping or endpoint.deleted
        # After a commit of unknown fate, rows may be claimed that this job never received.
        if in_doubt or (self._waiting and (paused or ends)):
            self._drop_waiting()
            claims.return_all(session, endpoint.id, keeping=self._in_hand)
        if ends:
            return []
        ahead = min(int(self._rate * 2 * BATCH_SECONDS), MOST_AHEAD)
        wanted = endpoint.slots - self._senders + ahead - len(self._waiting)
        claimed = claims.claim(session, endpoint, wanted) if wanted > 0 else []
        if len(claimed) >= wanted:
            self._more_may_be_due = True
        return claimed

    def _drop_waiting(self) -> None:
        self._in_hand.difference_update(delivery.id for delivery in self._waiting)
        self._waiting.clear()
