"""An organisation owns sites, keys and subscriptions."""

from datetime import tzinfo

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock
from bridge.accounts.actor import ROLES, STAFF
from bridge.db.model import Record
from bridge.errors import NotFound

DEFAULT_ZONE = "Europe/Berlin"
SECOND_FACTOR_FOR: dict[str, tuple[str, ...]] = {"nobody": (), "staff": STAFF, "everyone": ROLES}


class Organisation(Record):
    __tablename__ = "organisations"

    name: Mapped[str]  # empty for that of `a11y-bridge run`, until its first owner joins
    first_owner: Mapped[str | None]  # the address that was invited first
    timezone: Mapped[str] = mapped_column(default=DEFAULT_ZONE, server_default=DEFAULT_ZONE)
    second_factor_for: Mapped[str] = mapped_column(default="nobody", server_default="nobody")

    @property
    def zone(self) -> tzinfo:
        return clock.zone(self.timezone)


def create(session: Session, name: str, first_owner: str | None = None) -> Organisation:
    organisation = Organisation(name=name, first_owner=first_owner)
    session.add(organisation)
    session.flush()
    return organisation


def get(session: Session, org_id: str, *, lock: bool = False) -> Organisation:
    """With `lock`, changes that count the organisation's rows take turns."""
    query = select(Organisation).where(Organisation.id == org_id)
    organisation = session.scalar(query.with_for_update(key_share=True) if lock else query)
    if not organisation:
        raise NotFound("organisation")
    return organisation
