"""Sending on request: a test event, one delivery again, or all that failed."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, exists, false, literal, select, update
from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.config import settings
from bridge.db.model import Moment
from bridge.delivery import due, fanout, log
from bridge.delivery.model import FAILED, PENDING, Delivery
from bridge.events import catalogue, store
from bridge.subscriptions import events, model
from bridge.subscriptions.model import Subscription

_MISSED = Delivery.missed_at.is_not(None)


def send_to_new_address(session: Session, subscription: Subscription, *conditions: ColumnElement[bool]) -> None:
    """Queues what waits, and what has failed since the last success: the old address may have been the cause."""
    _queue_again(session, subscription, _backlog(held=True), *conditions)


def send_backlog(session: Session, subscription: Subscription, *, held: bool) -> None:
    """Queues what has failed or expired since the last success; with `held`, also what waits."""
    if held or session.scalar(select(exists().where(Delivery.subscription_id == subscription.id, _MISSED))):
        _queue_again(session, subscription, _backlog(held))


def skip_backlog(session: Session, subscription: Subscription, *, held: bool) -> None:
    """Gives up on the backlog. It stays in the log as failed, where a replay finds it."""
    backlog = update(Delivery).where(Delivery.subscription_id == subscription.id, _backlog(held))
    session.execute(backlog.values(progress=FAILED, due_at=due.FINISHED, expires_at=None, missed_at=None))
    if held:
        subscription.waits_until = None


def send_test(session: Session, actor: Actor, subscription_id: str) -> Delivery:
    subscription = model.get(session, actor, subscription_id)
    event = store.build(events.test(subscription))
    audit.note(session, actor, "webhook.tested", subscription.name)
    (delivery_id,) = fanout.address(session, event, [subscription])
    return session.get_one(Delivery, delivery_id)


def retry(session: Session, actor: Actor, delivery_id: str) -> Delivery:
    delivery = log.get(session, actor, delivery_id)
    subscription = model.get(session, actor, delivery.subscription_id, lock=True)
    _queue_again(session, subscription, Delivery.id == delivery.id, ~due.IS_CLAIMED)
    audit.note(session, actor, "webhook.retried", subscription.name, delivery=delivery.id)
    session.refresh(delivery)
    return delivery


def replay(session: Session, actor: Actor, subscription_id: str, since: datetime) -> int:
    """Queues what has failed, and what waits for its next attempt."""
    subscription = model.get(session, actor, subscription_id, lock=True)
    unsent = (Delivery.progress == FAILED) | _postponed(subscription)
    types = set(catalogue.readable(actor.scopes)) - {catalogue.TEST}
    chosen = (unsent, Delivery.id >= ids.first_at(since), Delivery.event_type.in_(types))
    count = _queue_again(session, subscription, *chosen)
    audit.note(session, actor, "webhook.replayed", subscription.name, since=clock.iso(since), count=count)
    return count


def _postponed(subscription: Subscription) -> ColumnElement[bool]:
    """Matches the deliveries that only the clock keeps back."""
    now = clock.now()
    if subscription.state != model.ACTIVE:
        return false()
    return due.IS_SCHEDULED if subscription.waits_until and subscription.waits_until > now else Delivery.due_at > now


def _backlog(held: bool) -> ColumnElement[bool]:
    return _MISSED | due.IS_SCHEDULED if held else _MISSED


def _queue_again(session: Session, subscription: Subscription, *conditions: ColumnElement[bool]) -> int:
    """Gives each matching delivery a new retry window and schedule, and ends the subscription's wait."""
    subscription.waits_until = None
    now = clock.now()
    due_at = due.first_if_test(literal(now, Moment))
    statement = (
        update(Delivery)
        .where(Delivery.subscription_id == subscription.id, *conditions)
        .values(progress=PENDING, step=0, due_at=due_at, expires_at=now + timedelta(seconds=settings().retry_window))
        .values(missed_at=None)
    )
    fanout.wake_after_commit(session, [subscription.id])
    return session.connection().execute(statement).rowcount
