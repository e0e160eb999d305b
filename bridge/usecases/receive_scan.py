"""Receiving a scan: store it, take it into its site's state or only compare it, and tell the organisation."""

from dataclasses import replace
from datetime import datetime
from typing import Any, TypedDict, Unpack

from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts.actor import Actor
from bridge.barriers import editor_links, limit, outcome, queries, state
from bridge.barriers.model import SiteState
from bridge.barriers.store import Store
from bridge.declarations import validity
from bridge.delivery import fanout
from bridge.errors import Invalid
from bridge.scans import events, intake, placement, readers
from bridge.scans.model import Scan
from bridge.scans.outcome import ASKED, FOREIGN_HOST, PAGES_LEFT_OUT, SAMPLE, STAND_IN, Notice
from bridge.scans.placement import Placement
from bridge.scans.record import Content, Entry
from bridge.scans.report import COMPLETED, FAILED, RUNNING, Report
from bridge.scheduling import attempts
from bridge.sites import samples, sites
from bridge.usecases.change_pages import without_pages_gone_since

MOST_FAILED_PAGES = 20


class ReportOptions(TypedDict, total=False):
    """What a sender says about a report that its scanner's JSON does not."""

    page_url: str
    external_id: str
    scanner: str
    whole_site: bool
    pages_left_out: int


def receive_scan(
    session: Session, actor: Actor, site_id: str, report: Report, preview: bool = False
) -> tuple[Scan, bool]:
    """Stores a report as a scan. The flag is false if the scan was there before: repeated, running or requested."""
    site = sites.receive_from(session, actor, site_id)
    if actor.kind == "scanner":
        return _receive_requested(session, actor, report), False
    scan, previous_status, is_repeat = intake.open_scan(session, site, actor.mode, report)
    if is_repeat:
        return scan, False
    session.add(scan)
    if scan.scanner == samples.SCANNER:
        scan.preview, scan.notice = True, Notice(SAMPLE)
    elif preview:
        scan.preview, scan.notice = True, Notice(ASKED)
    if scan.status != RUNNING:
        if previous_status and not scan.preview:
            report = without_pages_gone_since(session, scan, report, scan.created_at)
        _finish(session, scan, report, previous_status, scan.finished_at)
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


def _receive_requested(session: Session, actor: Actor, report: Report) -> Scan:
    if report.status == RUNNING:
        raise Invalid.field("status", "A scan that has started needs a result.")
    request = attempts.finish(session, actor)
    scan, previous_status = request.scan, request.scan.status
    scan.status, scan.error, scan.finished_at = report.status, report.error, clock.now()
    report = without_pages_gone_since(session, scan, report, request.started_at or scan.created_at)
    # It counts as of its start. Else a long scan would undo what a page's own scan has found in the meantime.
    _finish(session, scan, report, previous_status, request.started_at, aims_at_site=request.paths is None)
    session.flush()
    return scan


def _finish(
    session: Session,
    scan: Scan,
    report: Report,
    previous_status: str | None,
    as_of: datetime | None,
    *,
    aims_at_site: bool = False,
) -> None:
    placed = placement.place(report, scan.site.url, scan.site.other_hosts)
    content, site_state = placed.content, state.of(session, scan.site_id, scan.mode)
    limit.check(content)
    content.ends_stocktaking = aims_at_site or bool(report.pages_left_out)
    if report.pages_left_out and not scan.notice:
        scan.notice = Notice(PAGES_LEFT_OUT, pages=report.pages_left_out)
    if placed.foreign_host and not scan.preview:
        scan.preview = site_state.at_own_address
        scan.notice = Notice(FOREIGN_HOST if scan.preview else STAND_IN, placed.foreign_host)
    if (
        scan.status == COMPLETED
        and placed.failed_pages
        and not (content.assessed or content.gone or content.whole_site)
    ):
        scan.status, scan.error = FAILED, placed.failed_pages[0].error or "No page could be assessed."
    scan.pages_failed, scan.failed_pages = len(placed.failed_pages), placed.failed_pages[:MOST_FAILED_PAGES]

    entry = _entry(scan, placed, as_of)
    effect = None
    if scan.preview:
        _compare(session, scan, site_state, entry, placed)
    elif entry.completed or content.failed:
        with session.no_autoflush:
            effect = state.take(session, site_state, entry, content)
        if entry.completed:
            outcome.describe(scan, content, effect)
            _link_editors(session, scan, content)
    intake.count(scan, content)
    scan.site_totals, scan.site_scanned_at = site_state.totals, site_state.last_scan_at
    session.flush()
    entry.packed = content.pack()
    session.add(entry)

    if not (scan.notice and scan.notice.code == ASKED):
        fanout.emit(session, events.finished(scan, previous_status))
    if effect and entry.completed:
        validity.hold_against_barriers(session, scan.site, scan.mode, effect)


def _link_editors(session: Session, scan: Scan, content: Content) -> None:
    editor_links.drop(session, scan.site, scan.mode, content.gone, unless_known=True)
    if scan.diff:
        scan.new_barriers = [
            replace(one, edit_url=editor_links.of_page(session, scan.site, scan.mode, content.assessed[one.page_url]))
            for one in scan.new_barriers
        ]


def _compare(session: Session, scan: Scan, site_state: SiteState, entry: Entry, placed: Placement) -> None:
    """A preview takes the way of any scan, and is then rolled back."""
    if entry.completed and not scan.is_sample:
        with session.begin_nested() as trial:
            effect = state.take(session, site_state, entry, placed.content, as_preview=True)
            described = outcome.of_preview(placed.content, effect)
            trial.rollback()
        scan.diff, scan.new_barriers = described


def _entry(scan: Scan, placed: Placement, as_of: datetime | None) -> Entry:
    # Whole seconds, as some senders have no finer ones; and a clock that runs ahead must not outrank later scans.
    now = clock.now()
    return Entry(
        id=ids.new(),
        site_id=scan.site_id,
        mode=scan.mode,
        scan_id=scan.id,
        scanner=scan.scanner,
        as_of=(now if scan.preview else min(as_of or now, now)).replace(microsecond=0),
        completed=scan.status == COMPLETED,
        counts=not scan.preview,
        at_own_address=placed.at_own_address and not scan.preview,
        stand_in=placed.foreign_host,
    )


def _last_array_scanner(session: Session, actor: Actor, site_id: str, page_url: str) -> str | None:
    """Two scanners write `[]` for a clean page. It belongs to the one that reported that page last."""
    site = sites.get(session, actor, site_id)
    pages = Store(session, site.id, actor.mode).pages([queries.page_id_of(site, actor.mode, page_url)])
    results = {name: one for page in pages.values() for name, one in page.results.items() if one.assessed_at}
    names = [name for name in readers.ARRAY_SCANNERS if name in results]
    return max(names, key=lambda name: (results[name].assessed_at, results[name].scan_id), default=None)
