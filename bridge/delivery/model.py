"""Deliveries, their attempts, and the leases under which they are sent."""

from datetime import datetime

from sqlalchemy import Index, text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from bridge.db.model import Id, Model, Record, belongs_to
from bridge.events import catalogue
from bridge.events.store import Event
from bridge.language import Phrase
from bridge.outbound.outcome import explain
from bridge.subscriptions.model import ACTIVE, Subscription

PENDING, HELD, SUCCEEDED, FAILED = STATUSES = ("pending", "held", "succeeded", "failed")


def _while_set(column: str, *columns: str) -> Index:
    """An index of open deliveries only, which stays small however long the log grows."""
    condition = text(f"{column} IS NOT NULL")
    return Index(None, *columns, column, postgresql_where=condition, sqlite_where=condition)


class Delivery(Record):
    __tablename__ = "deliveries"
    __table_args__ = (
        Index(None, "subscription_id", "id"),
        Index(None, "subscription_id", "progress", "id"),
        _while_set("due_at", "subscription_id"),
        _while_set("expires_at"),
        _while_set("missed_at", "subscription_id"),
    )

    subscription_id: Mapped[Id] = belongs_to(Subscription)
    event_id: Mapped[Id] = belongs_to(Event, index=True)
    event_type: Mapped[str]
    progress: Mapped[str]  # PENDING, SUCCEEDED or FAILED
    attempt_count: Mapped[int] = mapped_column(default=0)
    step: Mapped[int] = mapped_column(default=0)  # its place in the retry schedule; a manual retry starts again
    due_at: Mapped[datetime | None]  # see the module `due`
    expires_at: Mapped[datetime | None]  # None once it is finished
    # When it failed, until the subscription's next success. That long it is kept, and switching on sends it again.
    missed_at: Mapped[datetime | None]

    subscription: Mapped[Subscription] = relationship()
    event: Mapped[Event] = relationship()
    attempts: Mapped[list["Attempt"]] = relationship(order_by="Attempt.number", viewonly=True)

    @property
    def status(self) -> str:
        """`held` is derived, so pausing touches one row and cannot race with new deliveries."""
        waits = self.progress == PENDING and self.event_type != catalogue.TEST
        return HELD if waits and self.subscription.state != ACTIVE else self.progress

    @property
    def next_attempt_at(self) -> datetime | None:
        if self.status != PENDING:
            return None
        waits_until = self.subscription.waits_until if self.event_type != catalogue.TEST else None
        return max(filter(None, (self.due_at, waits_until, self.created_at)))


class Attempt(Model):
    __tablename__ = "attempts"

    delivery_id: Mapped[Id] = belongs_to(Delivery, primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    started_at: Mapped[datetime]
    duration_ms: Mapped[int]
    status_code: Mapped[int | None]
    error_code: Mapped[str | None]
    response_excerpt: Mapped[str]
    # With the event, these give the request. Attempts of release 0.1 have none.
    url: Mapped[str | None]  # masked
    format: Mapped[str | None]
    language: Mapped[str | None]

    @property
    def error(self) -> Phrase | None:
        return explain(self.error_code, self.status_code)


class Lease(Model):
    """While this row exists, one job alone sends the subscription's deliveries."""

    __tablename__ = "leases"

    subscription_id: Mapped[Id] = belongs_to(Subscription, primary_key=True)
    holder: Mapped[Id]
    expires_at: Mapped[datetime]
