"""A scan of our own scanner's ends, with the pages that it has done: because all are, or because it cannot go on."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import limit, pictures
from bridge.scans import notes as reasons
from bridge.scans import readers
from bridge.scans.model import Scan
from bridge.scans.report import COMPLETED, FAILED, OWN_SCANNER, Report
from bridge.scheduling import attempts, checkpoints
from bridge.scheduling.model import ScanRequest
from bridge.sites import sites
from bridge.usecases.receive_scan import conclude, to_entry


def finish_scan(session: Session, actor: Actor, whole_site: bool, pages_left_out: int, notes: Sequence[str]) -> Scan:
    sites.receive_from(session, actor, "current")
    return _finish(session, attempts.held(session, actor), list(notes), whole_site, pages_left_out)


def reclaim(session: Session) -> bool:
    """Takes one scan from a scanner that fell silent or takes too long, and says whether there was one."""
    if not (request := attempts.next_overdue(session)):
        return False
    request.lapses += 1
    if not attempts.seconds_left(request):
        _finish(session, request, [reasons.OUT_OF_TIME])
    elif request.lapses >= attempts.MOST_LAPSES:
        _finish(session, request, [reasons.INTERRUPTED])
    else:
        attempts.wait_again(request)
    return True


def _finish(
    session: Session, request: ScanRequest, notes: list[str], whole_site: bool = False, pages_left_out: int = 0
) -> Scan:
    scan, previous_status = request.scan, request.scan.status
    attempts.close(request)
    report, scan.pages_unchanged = _report(session, request, notes)
    report = replace(report, whole_site=whole_site, pages_left_out=pages_left_out)
    scan.status, scan.error, scan.finished_at = report.status, report.error, clock.now()
    # It counts as of its start. Else a long scan would undo what a page's own scan has found in the meantime.
    entry, content = to_entry(session, scan, report, request.started_at, request.started_at)
    content.ends_stocktaking |= request.paths is None
    conclude(session, scan, entry, content, previous_status)
    pictures.keep(session, scan, checkpoints.take_pictures(session, request))
    checkpoints.tidy(session, request, is_whole_site=whole_site and scan.status == COMPLETED)
    session.flush()
    return scan


def _report(session: Session, request: ScanRequest, notes: list[str]) -> tuple[Report, int]:
    """Also gives the number of unchanged pages."""
    done = sorted(checkpoints.results(session, request), key=lambda one: one[0].url)
    if not done:
        return Report(FAILED, error=reasons.text(notes[0]) if notes else "No page was assessed.", notes=notes), 0
    results = limit.fit([result for result, _ in done])
    if any(result.error == limit.NO_ROOM for result in results):
        notes = [*notes, reasons.TOO_MANY_BARRIERS]
    unchanged = sum(is_unchanged and not result.error for result, (_, is_unchanged) in zip(results, done, strict=True))
    report = readers.combine(OWN_SCANNER, results, whole_site=request.paths is None)
    return replace(report, scanner_version=request.scanner_version, notes=notes), unchanged
