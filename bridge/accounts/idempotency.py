"""Answers that are remembered under a caller's Idempotency-Key, or for a form that may be sent again."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import select, update
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock, db, vault
from bridge.db.model import Model
from bridge.errors import Conflict

KEPT = timedelta(hours=24)


class Remembered(Model):
    __tablename__ = "remembered_answers"

    id: Mapped[str] = mapped_column(primary_key=True)
    fingerprint: Mapped[str]
    status: Mapped[int]
    sealed_body: Mapped[str]  # an answer can hold a new token or secret
    expires_at: Mapped[datetime] = mapped_column(index=True)


class Attempt(NamedTuple):
    id: str  # of the credential and its key
    fingerprint: str  # of the request's address and body


def recall(session: Session, attempt: Attempt) -> tuple[int, str] | None:
    known = session.get(Remembered, attempt.id)
    if not known or known.expires_at <= clock.now():
        return None
    if known.fingerprint != attempt.fingerprint:
        raise Conflict("This Idempotency-Key was used for another request.", code="idempotency_key_reused")
    return known.status, vault.unseal(known.sealed_body)


def remember(session: Session, attempt: Attempt, status: int, body: str) -> None:
    """The last step of the request's own transaction. Of two requests at once, one commits and the other raises."""
    now = clock.now()
    values = {**attempt._asdict(), "status": status, "sealed_body": vault.seal(body), "expires_at": now + KEPT}
    statement = db.upsert(Remembered.__table__).values(values)
    statement = statement.on_conflict_do_update(index_elements=["id"], set_=values, where=Remembered.expires_at <= now)
    if not session.scalar(statement.returning(Remembered.id)):
        raise Conflict("Another request with this Idempotency-Key came first.", code="idempotency_key_reused")


def claim(session: Session, attempt: Attempt) -> tuple[int, str] | None:
    """The first step of a transaction that ends with `complete`. A twin waits here, and then gets the answer."""
    with db.patiently(session):
        try:
            remember(session, attempt, 0, "")
        except Conflict:
            return recall(session, attempt)
    return None


def complete(session: Session, attempt: Attempt, status: int, body: str) -> None:
    session.execute(update(Remembered).filter_by(id=attempt.id).values(status=status, sealed_body=vault.seal(body)))


def forget_old(session: Session) -> bool:
    return db.delete_batch(session, Remembered, select(Remembered.id).where(Remembered.expires_at <= clock.now()))
