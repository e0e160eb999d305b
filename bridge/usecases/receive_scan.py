"""Receiving a scan: store it, take it into its site's state or only compare it, and tell the organisation."""

from datetime import datetime
from typing import Any, TypedDict, Unpack

from sqlalchemy.orm import Session

from bridge import ids
from bridge.accounts.actor import Actor
from bridge.barriers import limit, pictures, queries, store
from bridge.barriers.state import State
from bridge.declarations import validity
from bridge.delivery import fanout
from bridge.scans import events, intake, notes, placement, readers, record
from bridge.scans.model import Scan
from bridge.scans.outcome import ASKED, SAMPLE, Notice
from bridge.scans.record import Content, Entry
from bridge.scans.report import COMPLETED, FAILED, OWN_SCANNER, RUNNING, Report
from bridge.sites import addresses, samples, sites
from bridge.usecases.take_in import take_in

MOST_FAILED_PAGES = 20


class ReportOptions(TypedDict, total=False):
    """What a sender says about a report that its scanner's JSON does not."""

    page_url: str
    external_id: str
    scanner: str
    scanner_version: str
    whole_site: bool
    pages_left_out: int
    notes: list[str]


def receive_scan(
    session: Session, actor: Actor, site_id: str, report: Report, preview: bool = False
) -> tuple[Scan, bool]:
    """Stores a report as a scan. The flag is false if the scan was there before: repeated or running."""
    site = sites.receive_from(session, actor, site_id)
    scan, previous_status, is_repeat = intake.open_scan(session, site, actor.mode, report)
    if is_repeat:
        return scan, False
    session.add(scan)
    if scan.scanner == samples.SCANNER:
        scan.preview, scan.notice = True, Notice(SAMPLE)
    elif preview:
        scan.preview, scan.notice = True, Notice(ASKED)
    if scan.status != RUNNING:
        entry, content = to_entry(session, scan, report, scan.finished_at, scan.created_at if previous_status else None)
        limit.check(content)
        conclude(session, scan, entry, content, previous_status)
        pictures.keep(session, scan, report.pictures)
    session.flush()
    return scan, previous_status is None


def receive_report(
    session: Session, actor: Actor, site_id: str, document: Any, preview: bool = False, **options: Unpack[ReportOptions]
) -> tuple[Scan, bool]:
    """Reads a scanner's own JSON, and receives it as a scan."""
    empty_array_from = None
    if document == [] and "page_url" in options:
        empty_array_from = _last_array_scanner(session, actor, site_id, options["page_url"])
    report = readers.read(document, empty_array_from=empty_array_from, **options)
    return receive_scan(session, actor, site_id, report, preview)


def to_entry(
    session: Session, scan: Scan, report: Report, as_of: datetime | None, started_at: datetime | None
) -> tuple[Entry, Content]:
    """Also fails a scan that has nothing but failed pages."""
    placed = placement.place(report, scan.site.url, scan.site.other_hosts)
    content = placed.content
    content.ends_stocktaking, content.scope = bool(report.pages_left_out), _scope(scan)
    content.started_at = started_at.timestamp() if started_at and not scan.preview else None
    has_result = content.assessed or content.gone or content.skipped or content.whole_site
    if scan.status == COMPLETED and placed.failed_pages and not has_result:
        scan.status, scan.error = FAILED, placed.failed_pages[0].error or "No page could be assessed."
    scan.notes = [*report.notes, *notes.on_untested(report.untested)][: notes.MOST]
    scan.pages_failed, scan.failed_pages = len(placed.failed_pages), placed.failed_pages[:MOST_FAILED_PAGES]

    entry = record.next_entry(session, scan.site_id, scan.mode, as_of)
    entry.scan_id, entry.scanner, entry.scanner_version = scan.id, scan.scanner, report.scanner_version
    entry.completed, entry.at_own_address = scan.status == COMPLETED, placed.at_own_address
    entry.stand_in = placed.foreign_host
    return entry, content


def _scope(scan: Scan) -> str:
    site = scan.site
    excluded = sorted(site.exclude) if scan.scanner == OWN_SCANNER else []
    return ids.digest(repr((addresses.folder_of(site.url), sorted(site.other_hosts), excluded)))[:8]


def conclude(session: Session, scan: Scan, entry: Entry, content: Content, previous_status: str | None) -> None:
    """Takes the scan in, stores its entry, and tells the organisation."""
    with session.no_autoflush:  # the scan is written once, with all its figures
        state, in_force = State(session, scan.site, scan.mode), validity.in_force(session, scan.site, scan.mode)
        has_first_sights = take_in(state, scan, entry, content, state.standing_answers, in_force)
        if entry.counts:
            store.save(state)
    session.flush()
    entry.packed = content.pack()
    session.add(entry)
    if not (scan.notice and scan.notice.code == ASKED):
        fanout.emit(session, events.finished(scan, previous_status, has_first_sights=has_first_sights))
    if in_force and entry.counts and entry.completed:
        validity.recheck_declarations(session, scan.site, scan.mode)


def _last_array_scanner(session: Session, actor: Actor, site_id: str, page_url: str) -> str | None:
    """Two scanners write `[]` for a clean page. It belongs to the one that reported that page last."""
    site = sites.get(session, actor, site_id)
    page = queries.page_state(session, queries.page_id_of(site, actor.mode, page_url))
    results = {name: one for name in readers.ARRAY_SCANNERS if (one := page.assessed_by(name))}
    return max(results, key=lambda name: (results[name].assessed_at, results[name].scan_id), default=None)
