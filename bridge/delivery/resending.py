"""Sending on request: a test event, one delivery again, or all that failed."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, case, literal, update
from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.config import settings
from bridge.db.model import Moment
from bridge.delivery import fanout, log
from bridge.delivery.model import AT_ONCE, FAILED, PENDING, Delivery
from bridge.events import catalogue, store
from bridge.subscriptions import events, model


def send_waiting_now(session: Session, subscription_id: str) -> None:
    now = clock.now()
    waiting = (Delivery.subscription_id == subscription_id, Delivery.due_at > now)
    session.execute(update(Delivery).where(*waiting).values(due_at=now))
    fanout.wake_after_commit(session, [subscription_id])


def send_test(session: Session, actor: Actor, subscription_id: str) -> Delivery:
    subscription = model.get(session, actor, subscription_id)
    event = store.build(events.test(subscription))
    audit.note(session, actor, "webhook.tested", subscription.name)
    (delivery_id,) = fanout.address(session, event, [subscription])
    return session.get_one(Delivery, delivery_id)


def retry(session: Session, actor: Actor, delivery_id: str) -> Delivery:
    delivery = log.get(session, actor, delivery_id)
    # One that a job has claimed is being tried right now.
    unclaimed = (Delivery.progress != PENDING) | Delivery.due_at.is_not(None)
    _queue_again(session, delivery.subscription_id, Delivery.id == delivery.id, unclaimed)
    audit.note(session, actor, "webhook.retried", delivery.subscription.name, delivery=delivery.id)
    session.refresh(delivery)
    return delivery


def replay(session: Session, actor: Actor, subscription_id: str, since: datetime) -> int:
    subscription = model.get(session, actor, subscription_id)
    types = set(catalogue.readable(actor.scopes)) - {catalogue.TEST}
    chosen = (Delivery.progress == FAILED, Delivery.id >= ids.first_at(since), Delivery.event_type.in_(types))
    count = _queue_again(session, subscription.id, *chosen)
    audit.note(session, actor, "webhook.replayed", subscription.name, since=clock.iso(since), count=count)
    return count


def _queue_again(session: Session, subscription_id: str, *conditions: ColumnElement[bool]) -> int:
    """Each gets a whole new window, and starts the schedule again."""
    now = clock.now()
    due_at = case((Delivery.event_type == catalogue.TEST, literal(AT_ONCE, Moment)), else_=literal(now, Moment))
    statement = (
        update(Delivery)
        .where(Delivery.subscription_id == subscription_id, *conditions)
        .values(progress=PENDING, step=0, due_at=due_at, expires_at=now + timedelta(seconds=settings().retry_window))
    )
    fanout.wake_after_commit(session, [subscription_id])
    return session.connection().execute(statement).rowcount
