"""Stores an event with one delivery per subscription that wants it, in the caller's transaction."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import bindparam, insert
from sqlalchemy.orm import Session, joinedload

from bridge import db, ids, queue
from bridge.config import settings
from bridge.delivery import due, followers
from bridge.delivery.model import PENDING, Delivery
from bridge.events import catalogue, store
from bridge.events.draft import EventDraft
from bridge.subscriptions import filters, model
from bridge.subscriptions.model import ACTIVE, Subscription

_CANDIDATES = model.of(bindparam("org_id"), bindparam("mode")).options(joinedload(Subscription.key))
_INSERT = insert(Delivery)


def emit(session: Session, draft: EventDraft) -> store.Event:
    event = store.build(draft)
    candidates = session.scalars(_CANDIDATES, {"org_id": draft.org_id, "mode": draft.mode})
    address(session, event, [one for one in candidates if filters.wants(one, draft)])
    followers.tell(session, draft, event)
    return event


def address(session: Session, event: store.Event, subscriptions: Sequence[Subscription]) -> list[str]:
    """Stores the event with a delivery for each of these subscriptions, and returns the deliveries' ids."""
    is_test = event.type == catalogue.TEST
    common = {
        "created_at": event.created_at,
        "event_id": event.id,
        "event_type": event.type,
        "progress": PENDING,
        "due_at": due.FIRST if is_test else event.created_at,
        "expires_at": event.created_at + timedelta(seconds=settings().retry_window),
    }
    store.save(session, event)
    deliveries = {ids.new(): one for one in subscriptions}
    if deliveries:
        rows = [{"id": key, "subscription_id": one.id, **common} for key, one in deliveries.items()]
        session.connection().execute(_INSERT, rows)
    wake_after_commit(session, [one.id for one in subscriptions if is_test or one.state == ACTIVE])
    return list(deliveries)


def wake_after_commit(session: Session, subscription_ids: list[str]) -> None:
    db.after_commit(session, lambda: queue.wake(subscription_ids))
