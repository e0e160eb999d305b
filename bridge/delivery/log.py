"""Reading the delivery log. An actor sees only the families that it could subscribe to."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, case, func, select, true
from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts.actor import Actor
from bridge.delivery import due
from bridge.delivery.model import FAILED, HELD, PENDING, Delivery
from bridge.errors import NotFound
from bridge.events import catalogue
from bridge.subscriptions.model import ACTIVE, DELETED, Subscription


def search(
    actor: Actor,
    subscription: Subscription,
    status: str | None = None,
    event_type: str | None = None,
    event_id: str | None = None,
    since: datetime | None = None,
) -> Select[Delivery]:
    query = select(Delivery).where(Delivery.subscription_id == subscription.id)
    if event_type:
        actor.require(catalogue.scope_for(event_type))
        query = query.where(Delivery.event_type == event_type)
    elif unreadable := catalogue.TYPES.keys() - catalogue.readable(actor.scopes):
        query = query.where(Delivery.event_type.not_in(unreadable))
    if status in (PENDING, HELD):
        held: ColumnElement[bool] = ~true() if subscription.state == ACTIVE else Delivery.event_type != catalogue.TEST
        query = query.where(Delivery.progress == PENDING, held if status == HELD else ~held)
    elif status:
        query = query.where(Delivery.progress == status)
    if event_id:
        query = query.where(Delivery.event_id == event_id)
    return query.where(Delivery.id >= ids.first_at(since)) if since else query


def get(session: Session, actor: Actor, delivery_id: str) -> Delivery:
    delivery = session.get(Delivery, delivery_id)
    owner = delivery and delivery.subscription
    if not (delivery and owner) or owner.state == DELETED or not actor.reaches(owner.org_id, owner.mode):
        raise NotFound("delivery")
    actor.require(catalogue.scope_for(delivery.event_type))
    return delivery


class Unsent(NamedTuple):
    """Events that a subscription has not had."""

    waiting: int  # pending or held
    failed: int
    missed: int  # those of the failed that came after its last success


def unsent(session: Session, subscription_id: str) -> Unsent:
    counts = select(
        func.count().filter(Delivery.progress == PENDING),
        func.count().filter(Delivery.progress == FAILED),
        func.count(Delivery.missed_at),
    ).where(
        Delivery.subscription_id == subscription_id,
        Delivery.progress.in_((PENDING, FAILED)),
        Delivery.event_type != catalogue.TEST,
    )
    return Unsent._make(session.execute(counts).one())


def missed(session: Session, subscription_ids: list[str]) -> dict[str, int]:
    """`Unsent.missed` of those that have any."""
    theirs = (Delivery.subscription_id.in_(subscription_ids), Delivery.missed_at.is_not(None))
    counts = select(Delivery.subscription_id, func.count()).where(*theirs).group_by(Delivery.subscription_id)
    return {row[0]: row[1] for row in session.execute(counts)}


class Backlog(NamedTuple):
    pending: int
    held: int
    due_since: datetime | None


def backlog(session: Session) -> Backlog:
    """Counts the unfinished deliveries of all organisations, for the operator."""
    active = Subscription.state == ACTIVE
    waits = Subscription.waits_until.is_not(None) & (Subscription.waits_until > clock.now())
    due_since = case((due.IS_FIRST, Delivery.created_at), else_=Delivery.due_at)
    totals = select(
        func.count().filter(active),
        func.count().filter(~active),
        func.min(due_since).filter(active, Delivery.due_at <= clock.now(), ~waits),
    )
    unfinished = (Delivery.expires_at.is_not(None), Subscription.state != DELETED)
    return Backlog._make(session.execute(totals.join_from(Delivery, Subscription).where(*unfinished)).one())
