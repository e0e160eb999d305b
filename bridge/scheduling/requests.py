"""Asking for a scan, by hand or by a site's schedule, and what waits."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bridge import clock, db, ids
from bridge.accounts.actor import LIVE, Actor
from bridge.db import picking
from bridge.errors import Conflict, TooManyRequests
from bridge.language import Phrase
from bridge.scan_queue import LONG, SHORT
from bridge.scans.model import Scan
from bridge.scans.report import OWN_SCANNER, QUEUED
from bridge.scheduling import scanners
from bridge.scheduling.model import ScanRequest
from bridge.scheduling.pages import paths_on
from bridge.sites import addresses, sites
from bridge.sites.sites import Site

MOST_WAITING = 20  # requests for pages, of one site
MOST_IN_SHORT_LANE = 10  # pages of one request
ALL_PAGES = ""  # in place of a path
LONGEST_CACHING = timedelta(days=7)
NO_SCANNER = Phrase("No scanner is running. Ask whoever operates this service to start the scanner process.")
_UNFINISHED = ScanRequest.waiting | ScanRequest.lease_ends_at.is_not(None)


@dataclass(frozen=True)
class Backlog:
    waiting: int
    running: int
    waiting_since: datetime | None


def request_scan(
    session: Session,
    actor: Actor,
    site_id: str,
    pages: Iterable[str] | None = None,
    changed_only: bool = False,
    changed_at: datetime | None = None,
) -> Scan:
    """Queues a scan of these pages or of the whole site, unless an equal one still waits."""
    site = sites.get(session, actor, site_id, lock=True)
    paths = None if pages is None else paths_on(site, pages)
    if not scanners.is_running(session):
        raise Conflict(NO_SCANNER, code="no_scanner")
    request = _queue(session, site, actor.mode, paths, scheduled=False, changed_only=changed_only)
    request.changed_at = max(filter(None, (request.changed_at, changed_at)), default=None)
    return request.scan


def queue_scheduled(session: Session) -> bool:
    """Queues one site's scan that is due, and says whether there was one."""
    due = select(Site.id).where(Site.next_scan_at <= clock.now(), Site.deleted_at.is_(None)).order_by(Site.next_scan_at)
    if not (site_id := picking.one(session, due.with_for_update(key_share=True, skip_locked=True))):
        return False
    site = session.get_one(Site, site_id)
    _queue(session, site, LIVE, None, scheduled=True, changed_only=True)
    site.plan_next_scan()
    return True


def unfinished(session: Session, actor: Actor, site_id: str | None = None) -> list[ScanRequest]:
    """What waits or runs, of one site or of all that the actor sees; the oldest first."""
    reached = sites.ids_visible(actor)
    query = select(ScanRequest).join(Scan).where(_UNFINISHED, Scan.mode == actor.mode, Scan.site_id.in_(reached))
    return list(session.scalars((query.where(Scan.site_id == site_id) if site_id else query).order_by(Scan.id)))


def is_requested(session: Session, actor: Actor, site: Site, path: str) -> bool:
    """Whether a scan that waits or runs is meant to cover the page."""
    key = addresses.page_key(path)
    return any(one.paths is None or key in _keys(one.paths) for one in unfinished(session, actor, site.id))


def recent_changes(session: Session, site: Site) -> dict[str, int]:
    """When pages last changed, as Unix time by path, and under ALL_PAGES for all. A cache may hold older copies."""
    query = select(ScanRequest.paths, ScanRequest.changed_at).join(Scan).order_by(ScanRequest.changed_at)
    rows = session.execute(query.where(Scan.site_id == site.id, Scan.created_at > clock.now() - LONGEST_CACHING))
    return {path: int(at.timestamp()) for paths, at in rows if at for path in paths or [ALL_PAGES]}


def backlog(session: Session) -> Backlog:
    """Of all organisations."""
    waiting = select(func.count(), func.min(Scan.created_at)).join_from(ScanRequest, Scan).where(ScanRequest.waiting)
    count, since = session.execute(waiting).one()
    running = db.count(session, select(ScanRequest.scan_id).where(ScanRequest.lease_ends_at.is_not(None)))
    return Backlog(count, running, since)


def _queue(
    session: Session, site: Site, mode: str, paths: list[str] | None, *, scheduled: bool, changed_only: bool
) -> ScanRequest:
    waiting = session.scalars(select(ScanRequest).filter_by(site_id=site.id, waiting=True)).all()
    for request in waiting:
        # One that was interrupted has seen some of its pages before this request.
        if request.scan.mode == mode and _keys(request.paths) == _keys(paths) and not request.started_at:
            request.scheduled &= scheduled
            request.changed_only &= changed_only
            return request
    if paths and sum(bool(one.paths) and one.scan.mode == mode for one in waiting) >= MOST_WAITING:
        raise TooManyRequests(60)
    scan = Scan(id=ids.new(), site=site, mode=mode, status=QUEUED, scanner=OWN_SCANNER)
    lane = SHORT if paths and len(paths) <= MOST_IN_SHORT_LANE else LONG
    how = {"paths": paths, "lane": lane, "scheduled": scheduled, "changed_only": changed_only}
    session.add(request := ScanRequest(scan=scan, org_id=site.org_id, site_id=site.id, **how))
    session.flush()
    return request


def _keys(paths: list[str] | None) -> set[str]:
    return set(map(addresses.page_key, paths or ()))
