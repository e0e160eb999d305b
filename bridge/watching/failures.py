"""Failures that still stand. Only the scanner that failed can clear one, since another may look at other things."""

from dataclasses import dataclass

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session, aliased

from bridge.barriers.model import Page, SiteState
from bridge.scans.model import Scan
from bridge.scans.record import Entry
from bridge.scans.report import COMPLETED, FAILED


@dataclass(frozen=True)
class FailedScan:
    id: str
    scanner: str


@dataclass(frozen=True)
class FailedPages:
    count: int
    scan_id: str  # the newest in which one of them failed


def scans(session: Session, site_ids: Select[str] | list[str], mode: str) -> dict[str, list[FailedScan]]:
    """By site: the scanners' last scans that failed, newest first. A retired scanner has none."""
    newest = (
        select(func.max(Scan.id))
        .where(Scan.site_id.in_(site_ids), Scan.mode == mode, Scan.status == FAILED, ~Scan.preview)
        .group_by(Scan.site_id, Scan.scanner)
    )
    later = aliased(Scan)
    followed = select(later.id).where(later.site_id == Scan.site_id, later.mode == mode, later.id > Scan.id)
    followed = followed.where(later.scanner == Scan.scanner, later.status == COMPLETED, ~later.preview)
    failed_at = func.coalesce(Entry.as_of, Scan.finished_at, Scan.created_at)  # an abandoned scan has no entry
    query = (
        select(Scan.site_id, Scan.id, Scan.scanner, failed_at, followed.exists(), SiteState.scanners)
        .outerjoin(Entry, Entry.scan_id == Scan.id)
        .outerjoin(SiteState, (SiteState.site_id == Scan.site_id) & (SiteState.mode == mode))
        .where(Scan.id.in_(newest), Entry.counts.is_not(False))
        .order_by(Scan.id.desc())
    )
    found: dict[str, list[FailedScan]] = {}
    for site_id, scan_id, scanner, at, is_followed, scanners in session.execute(query):
        succeeded_at = (scanners or {}).get(scanner, {}).get("latest_at", 0)
        # Scans may arrive late, so their times decide. Within one second, the later arrival does.
        if (succeeded_at, is_followed) <= (int(at.timestamp()), False):
            found.setdefault(site_id, []).append(FailedScan(scan_id, scanner))
    return found


def pages(session: Session, site_ids: Select[str] | list[str], mode: str) -> dict[str, FailedPages]:
    """By site: the pages that some scanner could not load when it last tried."""
    query = (
        select(Page.site_id, func.count(), func.max(Page.failed_scan_id))
        .where(Page.site_id.in_(site_ids), Page.mode == mode, Page.failed_scan_id.is_not(None))
        .group_by(Page.site_id)
    )
    return {site_id: FailedPages(count, str(scan_id)) for site_id, count, scan_id in session.execute(query)}
