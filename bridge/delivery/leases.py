"""Leases give each subscription one sender at a time, across all workers."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import Executable, bindparam, delete, false, select, update
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.delivery import claims
from bridge.delivery.attempt import SubscriptionSnapshot
from bridge.delivery.model import Lease
from bridge.subscriptions.model import Subscription

LENGTH = timedelta(seconds=15)

_MINE = (Lease.subscription_id == bindparam("of"), Lease.holder == bindparam("by"))
_RELEASE = delete(Lease).where(*_MINE)
_CHECK = select(Subscription, select(Lease.holder).where(*_MINE).with_for_update().label("leased")).where(
    Subscription.id == bindparam("of")
)


def check(session: Session, subscription_id: str, holder: str) -> tuple[SubscriptionSnapshot | None, bool]:
    """Reads the subscription and whether `holder` has its lease, which then stays locked until the commit."""
    row = session.connection().execute(_CHECK, {"of": subscription_id, "by": holder}).first()
    return (SubscriptionSnapshot.of(row), bool(row.leased)) if row else (None, False)


def take(session: Session, subscription_id: str, holder: str) -> bool:
    """Takes the lease if it is free. Waits for a holder who is just letting go, so that no wake-up is lost."""
    values = {"subscription_id": subscription_id, "holder": holder, "expires_at": _until()}
    return session.connection().scalar(_take(), values) is not None


def release(session: Session, subscription_id: str, holder: str) -> None:
    session.connection().execute(_RELEASE, {"of": subscription_id, "by": holder})


def renew(session: Session, holders: Collection[str]) -> None:
    """Extends the leases of all of a worker's jobs at once, which therefore need no database while they wait."""
    session.execute(update(Lease).where(Lease.holder.in_(holders)).values(expires_at=_until()))


def reclaim(session: Session) -> None:
    """Frees the subscriptions and deliveries of jobs that died."""
    expired = select(Lease).where(Lease.expires_at < clock.now()).limit(db.BATCH).with_for_update(skip_locked=True)
    for lease in session.scalars(expired).all():
        claims.return_all(session, lease.subscription_id)
        session.delete(lease)


@db.built_once
def _take() -> Executable:
    # An update that never applies. Unlike DO NOTHING, it waits for the row's lock.
    insert = db.upsert(Lease.__table__)
    waiting = insert.on_conflict_do_update(index_elements=["subscription_id"], set_=insert.excluded, where=false())
    return waiting.returning(Lease.holder)


def _until() -> datetime:
    return clock.now() + LENGTH
