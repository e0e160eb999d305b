"""Finding due deliveries and claiming them.

The statements that run for every event are built once: building one costs as much as running it.
"""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, case, exists, literal, select, update
from sqlalchemy.orm import Session

from bridge import clock
from bridge.db.model import Moment
from bridge.delivery import due
from bridge.delivery.attempt import Claimed, SubscriptionSnapshot
from bridge.delivery.model import Delivery, Lease
from bridge.events import catalogue
from bridge.events.store import Event
from bridge.subscriptions.model import ACTIVE, DELETED, Subscription

_FIRST_DUE = (
    select(Delivery.due_at)
    .where(Delivery.subscription_id == Subscription.id, due.IS_CLAIMABLE)
    .order_by(Delivery.due_at)
    .limit(1)
    .scalar_subquery()
)
_NOW = bindparam("now", type_=Moment)
_MAY_SEND = (Subscription.state == ACTIVE) & (Subscription.waits_until.is_(None) | (Subscription.waits_until <= _NOW))
_HORIZON = case((_MAY_SEND, _NOW), else_=literal(due.FIRST, Moment))
_WITH_WORK = select(Subscription.id, exists().where(Lease.subscription_id == Subscription.id)).where(
    Subscription.state != DELETED, _FIRST_DUE <= _HORIZON
)

_DUE = (
    select(Delivery.id)
    .where(Delivery.subscription_id == bindparam("of"), Delivery.due_at <= bindparam("by"))
    .order_by(Delivery.due_at)
    .limit(bindparam("count"))
    .with_for_update(skip_locked=True, key_share=True)
    .cte("due")
)
_CLAIM = (
    update(Delivery)
    .where(Delivery.id.in_(select(_DUE.c.id)))
    .values(due_at=due.CLAIMED)
    .returning(
        *(getattr(Delivery, name) for name in Claimed._fields[:-3]),
        *(
            select(column).where(Event.id == Delivery.event_id).correlate(Delivery).scalar_subquery()
            for column in (Event.site_id, Event.document, Event.message)
        ),
    )
)


def subscriptions_with_work(session: Session) -> Sequence[tuple[str, bool]]:
    """Lists those with a due delivery, and whether each is leased. One index probe each, whatever the backlog."""
    return [(one, is_leased) for one, is_leased in session.connection().execute(_WITH_WORK, {"now": clock.now()})]


def claim(session: Session, subscription: SubscriptionSnapshot, count: int) -> list[Claimed]:
    values = {"of": subscription.id, "by": clock.now() if subscription.active else due.FIRST, "count": count}
    claimed = map(Claimed._make, session.connection().execute(_CLAIM, values))
    return sorted(claimed, key=lambda one: (one.event_type != catalogue.TEST, one.id))


def return_all(session: Session, subscription_id: str, keeping: Collection[str] = ()) -> None:
    """Makes the subscription's claimed deliveries due again."""
    claimed = (Delivery.subscription_id == subscription_id, due.IS_CLAIMED, Delivery.id.not_in(keeping))
    session.execute(update(Delivery).where(*claimed).values(due_at=due.first_if_test(Delivery.created_at)))
