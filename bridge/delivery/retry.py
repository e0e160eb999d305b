"""When to try again. Pure: the outcome, the time and a random number go in, the decision comes out."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus

from bridge.outbound.outcome import Outcome

LONGEST_WAIT = 7200.0


def next_attempt(
    outcome: Outcome, *, step: int, schedule: Sequence[float], now: datetime, expires_at: datetime, chance: float
) -> datetime | None:
    """None means that the delivery is finished. `chance`, from 0 to 1, picks a time in the step's second half."""
    if not outcome.retryable:
        return None
    length = min(schedule[min(step, len(schedule) - 1)], LONGEST_WAIT)
    wait = max(length * (1 + chance) / 2, min(requested_wait(outcome.retry_after, now), LONGEST_WAIT))
    due_at = now + timedelta(seconds=wait)
    return due_at if due_at < expires_at else None


def quiet_until(
    outcome: Outcome, *, now: datetime, due_at: datetime | None, schedule: Sequence[float]
) -> datetime | None:
    """How long the receiver wants no request at all. A 429 that names no time holds until its own retry, `due_at`."""
    if (wait := requested_wait(outcome.retry_after, now)) > 0:
        return now + timedelta(seconds=min(wait, LONGEST_WAIT))
    if outcome.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        return due_at or now + timedelta(seconds=min(schedule[0], LONGEST_WAIT))
    return None


def requested_wait(retry_after: str | None, now: datetime) -> float:
    """Reads both forms of Retry-After. Junk asks for nothing."""
    header = (retry_after or "").strip()
    try:
        if header.replace(".", "", 1).isdigit():
            return float(header)
        moment = parsedate_to_datetime(header)
        return (moment.replace(tzinfo=moment.tzinfo or UTC) - now).total_seconds()
    except (ValueError, OverflowError):
        return 0.0
