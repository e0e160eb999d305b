"""When a job syncs with the database, and how much it claims. Pure: counts and the time go in, a decision comes out.

Times are those of `time.monotonic`.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

BATCH_SECONDS = 0.5  # results are written this often, which bounds what a kill can duplicate
FRESH_SECONDS = 1.5  # nothing is sent on an older snapshot, so a pause takes effect within this time
LINGER_SECONDS = 0.05  # an idle job waits this long for more, so a steady stream needs one sync per event

MAX_PREFETCH = 256  # deliveries claimed beyond the free slots
FIRST_PREFETCH_PER_SLOT = 8  # no rate is known yet, and each sync is slow while the connections shake hands
FEW_JOBS = 50  # more jobs than this fill the core without a first prefetch, which would only take memory

BUSY_SECONDS = 0.25  # a first sync that takes this long shows a busy worker
ONE_CONNECTION_SECONDS = 1.0  # a few deliveries then share a connection for this long, as a handshake costs four sends
STAGGER_SECONDS = 0.15


class Load(NamedTuple):
    """What a job holds at one moment."""

    slots: int
    senders: int = 0
    queued: int = 0  # claimed, and not yet sent
    unrecorded: int = 0  # results
    more_due: bool = False  # woken, or the last claim was full
    stopping: bool = False


@dataclass(frozen=True, slots=True)
class Pace:
    """What a job remembers of its syncs."""

    started_at: float = 0.0
    recorded_at: float = 0.0
    rate: float = 0.0  # deliveries a second in the last batch
    one_connection_until: float = 0.0


class Wait(NamedTuple):
    """A change in the job's load ends any wait early."""

    seconds: float | None  # None: until the load changes
    then_sync: bool = False  # otherwise, decide again


SYNC_NOW = Wait(0, then_sync=True)


def first_pace(load: Load, *, asked_at: float, now: float) -> Pace:
    """The pace after the first sync, for which the job asked at `asked_at`."""
    shares = now - asked_at > BUSY_SECONDS and load.queued < load.slots
    return Pace(now, now, one_connection_until=now + ONE_CONNECTION_SECONDS if shares else 0.0)


def measured(pace: Pace, *, recorded: int, now: float) -> Pace:
    """The pace after a sync that records so many results."""
    elapsed = now - pace.recorded_at
    if recorded:
        return replace(pace, recorded_at=now, rate=recorded / max(elapsed, 0.001))
    return replace(pace, rate=0.0) if elapsed >= FRESH_SECONDS else pace


def free_slots(load: Load, pace: Pace, now: float) -> int:
    """Negative when the slots have become fewer than the senders."""
    return (1 if now < pace.one_connection_until else load.slots) - load.senders


def next_wait(load: Load, pace: Pace, *, now: float, fresh_until: float) -> Wait:
    """How long to leave the database alone."""
    if not load.stopping and free_slots(load, pace, now) > 0 and (load.queued or load.more_due):
        return SYNC_NOW
    if not load.senders:
        return SYNC_NOW if load.stopping else Wait(LINGER_SECONDS, then_sync=True)
    if now < pace.one_connection_until:
        deadline = pace.one_connection_until
    elif load.unrecorded:
        deadline = pace.recorded_at + BATCH_SECONDS
    elif load.queued > load.slots:
        deadline = fresh_until  # the receiver has stalled by then, and the sync returns the surplus
    else:
        return Wait(None)
    return Wait(deadline - now) if now < deadline else SYNC_NOW


def stagger(load: Load, *, timeouts: int) -> float:
    """Endpoints that hang also time out together. Their jobs go on one by one, so that the others keep their pace."""
    return STAGGER_SECONDS if 0 < timeouts == load.unrecorded and not load.stopping else 0


def defers_results(load: Load, pace: Pace, *, now: float, all_succeeded: bool) -> bool:
    """While work keeps coming, successes wait for their batch."""
    return all_succeeded and load.more_due and pace.rate > 0 and now < pace.recorded_at + BATCH_SECONDS


def first_prefetch(slots: int, *, other_jobs: int) -> int:
    return min(slots * FIRST_PREFETCH_PER_SLOT, MAX_PREFETCH) if other_jobs < FEW_JOBS else 0


def prefetch(pace: Pace) -> int:
    """As many deliveries as the receiver takes in two batches."""
    return min(int(pace.rate * 2 * BATCH_SECONDS), MAX_PREFETCH)


def claim_size(load: Load, prefetch: int) -> int:
    return max(0, load.slots - load.senders + prefetch - load.queued)


def has_surplus(load: Load, pace: Pace, now: float) -> bool:
    """A surplus is far more claimed than will soon be sent. A test delivery would have to wait behind it."""
    return now >= pace.started_at + FRESH_SECONDS and load.queued > load.slots + 3 * prefetch(pace)
