"""Ends and removes old deliveries. Each function does one small batch and says whether more may be left."""

from datetime import timedelta

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from bridge import clock, db, ids
from bridge.db import picking
from bridge.delivery import due
from bridge.delivery.model import FAILED, Delivery, Lease
from bridge.events.store import Event
from bridge.subscriptions.model import ACTIVE, DELETED, Subscription

KEPT = timedelta(days=30)


def fail_expired(session: Session) -> bool:
    """Fails held deliveries whose window has ended. An active subscription's job does that for its own."""
    held = exists().where(Subscription.id == Delivery.subscription_id, Subscription.state != ACTIVE)
    found = db.batch(session, select(Delivery.id).where(Delivery.expires_at <= clock.now(), due.IS_SCHEDULED, held))
    if found:
        expired = update(Delivery).where(Delivery.id.in_(found))
        session.execute(expired.values(progress=FAILED, due_at=due.FINISHED, expires_at=None, missed_at=clock.now()))
    return len(found) == db.BATCH


def prune_deliveries(session: Session) -> bool:
    """One that is still open, or that switching on would send, stays. Attempts go with their delivery."""
    old = select(Delivery.id).where(
        Delivery.id < _oldest_kept(), Delivery.expires_at.is_(None), Delivery.missed_at.is_(None)
    )
    return db.delete_batch(session, Delivery, old.order_by(Delivery.id))


def prune_events(session: Session) -> bool:
    old = select(Event.id).where(Event.id < _oldest_kept(), ~exists().where(Delivery.event_id == Event.id))
    return db.delete_batch(session, Event, old.order_by(Event.id))


def purge_deleted_subscriptions(session: Session) -> bool:
    unleased = ~exists().where(Lease.subscription_id == Subscription.id)
    if not (deleted := picking.one(session, select(Subscription.id).where(Subscription.state == DELETED, unleased))):
        return False
    if not db.delete_batch(session, Delivery, select(Delivery.id).filter_by(subscription_id=deleted)):
        session.execute(delete(Subscription).filter_by(id=deleted))
    return True


def _oldest_kept() -> str:
    return ids.first_at(clock.now() - KEPT)
