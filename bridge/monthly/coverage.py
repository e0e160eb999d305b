"""Which of a site's pages were checked in a month, read from the record."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, func, select, true
from sqlalchemy.orm import Session

from bridge import db
from bridge.barriers.model import SiteState
from bridge.scans.model import Scan
from bridge.scans.record import Content, Entry
from bridge.sites.addresses import page_key
from bridge.sites.sites import Site


@dataclass(frozen=True)
class Coverage:
    scans: int
    late_scans: int  # they arrived after those of a later month, which had settled the barriers' histories by then
    failed_scans: int
    last_scan_at: datetime | None  # before the month's end, so perhaps in an earlier month
    checked: list[str]  # paths
    failed: list[str]  # those that did not load at the month's last try


def counted(session: Session, site: Site, mode: str) -> ColumnElement[bool]:
    """The entries of the completed scans that make up the site's state."""
    scans = (Entry.site_id == site.id) & (Entry.mode == mode) & Entry.scan_id.is_not(None)
    state = session.get(SiteState, (site.id, mode))
    counts = scans & Entry.counts & Entry.completed
    return counts & Entry.stand_in.is_(None) if state and state.at_own_address else counts


def coverage_of(session: Session, site: Site, mode: str, start: datetime, end: datetime) -> Coverage:
    """It holds one entry in memory at a time."""
    scans = counted(session, site, mode)
    overtaken_by = session.scalar(select(func.min(Entry.id)).where(scans, Entry.as_of >= end))
    is_timely = Entry.id < overtaken_by if overtaken_by else true()
    until_end = scans & (Entry.as_of < end) & is_timely
    entry_ids = session.scalars(
        select(Entry.id).where(until_end, Entry.as_of >= start).order_by(Entry.as_of, Entry.id)
    ).all()
    checked: dict[str, str] = {}
    failed: dict[str, str] = {}
    for entry_id in entry_ids:
        packed = session.scalar(select(Entry.packed).filter_by(id=entry_id))
        content = Content.unpack(packed) if packed else Content()  # it may have been discarded just now
        failed |= {page_key(path): path for path in content.failed}
        assessed = {page_key(path): path for path in content.assessed.values()}
        checked |= assessed
        for key in (*assessed, *map(page_key, (*content.gone, *content.skipped))):
            failed.pop(key, None)
    failures = select(func.count()).select_from(Scan).filter_by(site_id=site.id, mode=mode, status="failed")
    return Coverage(
        scans=len(entry_ids),
        late_scans=db.count(
            session, select(Entry.id).where(scans, Entry.as_of >= start, Entry.as_of < end, ~is_timely)
        ),
        failed_scans=session.scalar(failures.where(~Scan.preview, Scan.finished_at >= start, Scan.finished_at < end))
        or 0,
        last_scan_at=session.scalar(select(func.max(Entry.as_of)).where(until_end)),
        checked=sorted(checked.values()),
        failed=sorted(failed.values()),
    )
