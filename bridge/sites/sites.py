"""A site belongs to an organisation. It is the one thing that live and test mode share."""

from datetime import datetime, timedelta, tzinfo
from typing import TypedDict, TypeVar

from sqlalchemy import Select, bindparam, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from bridge import clock, db
from bridge.accounts import audit
from bridge.accounts.actor import LIVE, TEST, Actor
from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Model, Record, belongs_to
from bridge.errors import Invalid, NotFound
from bridge.language import Phrase
from bridge.sites import addresses, schedule

Owned = TypeVar("Owned", bound=Model)


class SiteSettings(TypedDict, total=False):
    """What a caller sets. One that is left out keeps its value, or gets its default."""

    name: str
    url: str
    timezone: str | None
    review_interval_days: int | None
    silence_days: int | None
    other_hosts: list[str]
    scan_schedule: str
    max_pages: int
    exclude: list[str]


class Site(Record):
    __tablename__ = "sites"

    org_id: Mapped[Id] = belongs_to(Organisation, index=True)
    organisation: Mapped[Organisation] = relationship()
    name: Mapped[str]
    url: Mapped[str]
    timezone: Mapped[str | None]
    review_interval_days: Mapped[int | None]
    silence_days: Mapped[int | None]
    other_hosts: Mapped[list[str]] = mapped_column(default=list)  # whose pages count as the site's too
    scan_schedule: Mapped[str] = mapped_column(default=schedule.OFF)
    max_pages: Mapped[int] = mapped_column(default=200)
    exclude: Mapped[list[str]] = mapped_column(default=list)  # patterns of paths that our scanner leaves alone
    next_scan_at: Mapped[datetime | None] = mapped_column(index=True)
    deleted_at: Mapped[datetime | None]  # invisible from then on, until its rows have been removed in small batches
    live_contact_at: Mapped[datetime | None]
    test_contact_at: Mapped[datetime | None]

    @property
    def zone_name(self) -> str:
        return self.timezone or self.organisation.timezone

    @property
    def zone(self) -> tzinfo:
        """Its nights, days and months are this zone's, wherever they are shown."""
        return clock.zone(self.zone_name)

    def plan_next_scan(self) -> None:
        self.next_scan_at = schedule.next_scan_at(self.id, self.scan_schedule, self.zone, clock.now())

    def has_host_of(self, url: str) -> bool:
        return addresses.host_of(url) in (addresses.host_of(self.url), *self.other_hosts)

    def is_silent(self, last_scan_at: datetime | None, now: datetime) -> bool:
        return bool(last_scan_at and self.silence_days and now - last_scan_at > timedelta(days=self.silence_days))

    def last_contact_at(self, mode: str) -> datetime | None:
        return self.live_contact_at if mode == LIVE else self.test_contact_at


_IF_FREE = (
    select(Site.id)
    .where(Site.id == bindparam("site"), Site.org_id == bindparam("org"), Site.deleted_at.is_(None))
    .with_for_update(key_share=True, skip_locked=True)
)
_CONTACT = {
    mode: update(Site)
    .where(Site.id == _IF_FREE.scalar_subquery().correlate(None))
    .values({column: bindparam("now")})
    .returning(Site)
    .execution_options(synchronize_session=False)
    for mode, column in ((LIVE, Site.live_contact_at), (TEST, Site.test_contact_at))
}


def visible(actor: Actor) -> Select[Site]:
    """The one rule for which sites an actor reaches, and thus which scans, barriers and declarations."""
    query = select(Site).where(Site.org_id == actor.org_id, Site.deleted_at.is_(None))
    return query if actor.site_ids is None else query.where(Site.id.in_(actor.site_ids))


def ids_visible(actor: Actor) -> Select[str]:
    return visible(actor).with_only_columns(Site.id)


def get(session: Session, actor: Actor, site_id: str, *, lock: bool = False) -> Site:
    """With `lock`, a site's scans and declarations change one after the other."""
    query = visible(actor).where(Site.id == _named(actor, site_id))
    site = _locked(session, query.execution_options(populate_existing=True)) if lock else session.scalar(query)
    if not site:
        raise NotFound("site")
    return site


def get_owned(
    session: Session, actor: Actor, model: type[Owned], row_id: str, noun: str, *, lock: bool = False
) -> Owned:
    """A row that belongs to a site and a mode. With `lock`, it is read under its site's lock."""
    reached = ids_visible(actor)
    table = model.__table__.c
    query = select(model).where(table.id == row_id, table.mode == actor.mode, table.site_id.in_(reached))
    if lock and (site_id := session.scalar(query.with_only_columns(table.site_id))):
        get(session, actor, site_id, lock=True)
    if not (row := session.scalar(query.execution_options(populate_existing=lock))):
        raise NotFound(noun)
    return row


def lock(session: Session, site_id: str) -> None:
    """For the timed rules, which act for nobody."""
    _locked(session, select(Site).where(Site.id == site_id))


def receive_from(session: Session, actor: Actor, site_id: str) -> Site:
    """Locks the site for an update that it reports, and notes the contact. For a free site, that is one statement."""
    values = {"site": _named(actor, site_id), "org": actor.org_id, "now": clock.now()}
    reached = actor.site_ids is None or values["site"] in actor.site_ids
    if not (site := session.scalar(_CONTACT[actor.mode], values) if reached else None):
        site = get(session, actor, site_id, lock=True)
        session.execute(_CONTACT[actor.mode], values)
    return site


def _named(actor: Actor, site_id: str) -> str | None:
    return actor.own_site_id if site_id == "current" else site_id


def _locked(session: Session, query: Select[Site]) -> Site | None:
    """Raises `db.Locked` if someone else holds the site for longer than `db.waiting_at_most` allows."""
    if site := session.scalar(query.with_for_update(key_share=True, skip_locked=True)):
        return site
    if not (site_id := session.scalar(query.with_only_columns(Site.id))):
        return None
    with db.patiently(session, site_id):
        return session.scalar(query.with_for_update(key_share=True))


def check_schedule(actor: Actor, scan_schedule: str) -> None:
    """Scheduled scans are live data, which test mode must not cause."""
    if actor.mode != LIVE and scan_schedule != schedule.OFF:
        raise Invalid.field("scan_schedule", Phrase("Scheduled scans run in live mode. Set the schedule there."))


def create_site(session: Session, actor: Actor, settings: SiteSettings) -> Site:
    check_schedule(actor, settings.get("scan_schedule", schedule.OFF))
    site = Site(org_id=actor.org_id, **settings)
    session.add(site)
    session.flush()
    site.plan_next_scan()
    audit.note(session, actor, "site.created", site.name, url=site.url)
    return site
