"""Noticing that a site's scans have stopped, and saying so once."""

from datetime import datetime, timedelta

from sqlalchemy import BigInteger, cast, extract, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock
from bridge.barriers.model import SiteState
from bridge.db import picking
from bridge.db.model import Id, Model, belongs_to
from bridge.delivery import fanout
from bridge.events.draft import EventDraft
from bridge.events.message import Line, Message, page_path
from bridge.language import Phrase
from bridge.scans.model import Scan
from bridge.sites import sites
from bridge.sites.schemas import SiteOut, as_seen_in
from bridge.sites.sites import Site

DAY = 24 * 3600


class Silence(Model):
    """A site's last announced silence. A discard leaves it alone, and so does not repeat it."""

    __tablename__ = "silences"

    site_id: Mapped[Id] = belongs_to(Site, primary_key=True)
    mode: Mapped[str] = mapped_column(primary_key=True)
    last_scan_at: Mapped[datetime]
    silence_days: Mapped[int]  # as they were set then


def announce(session: Session) -> bool:
    """Handles one site that has fallen silent, and says whether there was one."""
    now = clock.now()
    silent_from = extract("epoch", SiteState.last_scan_at) + cast(Site.silence_days, BigInteger) * DAY
    due = (
        select(Site, SiteState.mode, SiteState.last_scan_at, Silence)
        .join(SiteState, SiteState.site_id == Site.id)
        .outerjoin(Silence, (Silence.site_id == Site.id) & (Silence.mode == SiteState.mode))
        .where(Site.deleted_at.is_(None), silent_from < int(now.timestamp()))
        .where(Silence.site_id.is_(None) | (Silence.last_scan_at < SiteState.last_scan_at))
    )
    if not (site_id := picking.one(session, due.with_only_columns(Site.id))):
        return False
    sites.lock(session, site_id)
    # Another worker, a scan or a change of the settings may have come first.
    for site, mode, last_scan_at, earlier in session.execute(due.where(Site.id == site_id)).all():
        assert last_scan_at and site.silence_days
        if not earlier or _has_ended(session, earlier, last_scan_at, site.silence_days):
            fanout.emit(session, event(site, mode, last_scan_at))
        session.merge(Silence(site_id=site.id, mode=mode, last_scan_at=last_scan_at, silence_days=site.silence_days))
    return True


def event(site: Site, mode: str, last_scan_at: datetime) -> EventDraft:
    day = last_scan_at.astimezone(site.zone).date().isoformat()
    lines = [
        Line(Phrase("No scan has completed since %(day)s, so new barriers go unnoticed.", day=day)),
        Line(Phrase("Check the site’s schedule, plugin or build job, or start a scan.")),
    ]
    path = page_path(site.org_id, mode, f"sites/{site.id}")
    return EventDraft(
        type="site.silent",
        org_id=site.org_id,
        mode=mode,
        data=SiteOut().dump(as_seen_in(mode, site)),
        message=Message(Line(Phrase("Scan overdue:"), site.name), lines, Phrase("Open the site"), path),
        site_id=site.id,
    )


def _has_ended(session: Session, earlier: Silence, last_scan_at: datetime, silence_days: int) -> bool:
    """Looks for a scan that broke that silence. One that was too old when it arrived did not."""
    allowed = timedelta(days=max(earlier.silence_days, silence_days))
    since = (
        select(Scan.created_at, Scan.site_scanned_at)
        .filter_by(site_id=earlier.site_id, mode=earlier.mode)
        .where(Scan.site_scanned_at > earlier.last_scan_at, Scan.site_scanned_at <= last_scan_at)
    )
    return any(as_of and arrived_at - as_of <= allowed for arrived_at, as_of in session.execute(since).all())
