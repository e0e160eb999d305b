"""Writes a batch of results to the log."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import bindparam, update
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.delivery import due
from bridge.delivery.attempt import Result
from bridge.delivery.model import PENDING, Attempt, Delivery
from bridge.subscriptions import destinations

_UPDATE = update(Delivery).where(Delivery.progress == PENDING)
_FINISH = _UPDATE.where(Delivery.id.in_(bindparam("ids", expanding=True))).values(due_at=due.FINISHED, expires_at=None)
_POSTPONE = _UPDATE.where(Delivery.id == bindparam("one"))


def record(session: Session, results: Sequence[Result]) -> None:
    """Stores the attempts, and finishes or reschedules their deliveries. Safe to repeat after a commit in doubt."""
    attempts = [
        {
            "delivery_id": result.delivery.id,
            "number": result.attempt_count,
            "started_at": result.started_at,
            "duration_ms": result.duration_ms,
            "status_code": result.outcome.status_code,
            "error_code": result.outcome.error,
            "response_excerpt": result.outcome.excerpt,
            "url": destinations.without_secrets(result.subscription.url),
            "format": result.subscription.format,
            "language": result.subscription.language,
        }
        for result in results
        if result.outcome
    ]
    connection = session.connection()
    if attempts:
        connection.execute(db.insert_or_ignore(Attempt), attempts)

    postponed = [
        {
            "one": one.delivery.id,
            "attempt_count": one.attempt_count,
            "step": one.delivery.step + 1,
            "due_at": one.due_at,
        }
        for one in results
        if one.due_at
    ]
    if postponed:
        connection.execute(_POSTPONE, postponed)

    # Deliveries that ended alike, as most do, share one statement.
    alike: dict[tuple[str, int, bool], list[str]] = defaultdict(list)
    for result in results:
        if not result.due_at:
            alike[result.progress, result.attempt_count, result.missed].append(result.delivery.id)
    for (progress, attempt_count, missed), ids in alike.items():
        ended = {"progress": progress, "attempt_count": attempt_count, "missed_at": clock.now() if missed else None}
        connection.execute(_FINISH, {"ids": ids, **ended})
