"""A scanner's attempt at a queued scan. It holds a lease, which each word of progress renews.

A scan whose lease runs out waits again. Its silent scanner may still go on, until another has started.
"""

from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.db import picking
from bridge.delivery import fanout
from bridge.errors import Conflict
from bridge.scans import events
from bridge.scans.outcome import Progress
from bridge.scans.report import FAILED, QUEUED, RUNNING
from bridge.scheduling.model import ScanRequest
from bridge.sites import sites

LEASE = timedelta(seconds=30)
MOST_ATTEMPTS = 5
LONGEST = timedelta(hours=3)  # so that one slow site cannot hold a scanner all day
INTERRUPTED = f"The scan was interrupted {MOST_ATTEMPTS} times. The operator can find the cause in the scanner's log."
TOO_LONG = "The scan took more than 3 hours. Lower the site's max_pages, or exclude its slow pages."


def start(session: Session, actor: Actor) -> ScanRequest:
    request = _locked(session, actor.id, str(actor.own_site_id))
    if not request or not request.waiting or actor.attempt != request.attempts + 1:
        raise _not_yours()
    request.attempts, request.started_at = request.attempts + 1, clock.now()
    _run(request, Progress(0, len(request.paths or ())))
    return request


def note_progress(session: Session, actor: Actor, progress: Progress) -> None:
    _run(_held(session, actor), progress)


def hand_back(session: Session, actor: Actor) -> None:
    """A scanner that is told to stop spares the next one the wait for its lease."""
    _interrupt(session, _held(session, actor))


def finish(session: Session, actor: Actor) -> ScanRequest:
    """The caller gives the scan its result."""
    request = _held(session, actor)
    _close(request)
    return request


def reclaim(session: Session) -> bool:
    """Takes one scan from a scanner that fell silent or takes too long, and says whether there was one."""
    too_old = ScanRequest.started_at <= clock.now() - LONGEST
    overdue = select(ScanRequest.scan_id, ScanRequest.site_id).where(
        ScanRequest.lease_ends_at.is_not(None), (ScanRequest.lease_ends_at <= clock.now()) | too_old
    )
    if not (found := picking.several(session, overdue, 1)):
        return False
    scan_id, site_id = found[0]
    request = _locked(session, scan_id, site_id)
    # Another worker, or the scanner itself, may have come first.
    if request and session.scalar(overdue.where(ScanRequest.scan_id == scan_id)):
        if session.scalar(select(too_old).where(ScanRequest.scan_id == scan_id)):
            _fail(session, request, TOO_LONG)
        else:
            _interrupt(session, request)
    return True


def _locked(session: Session, scan_id: str, site_id: str) -> ScanRequest | None:
    sites.lock(session, site_id)
    return session.get(ScanRequest, scan_id, populate_existing=True)


def _held(session: Session, actor: Actor) -> ScanRequest:
    request = _locked(session, actor.id, str(actor.own_site_id))
    if not request or request.scan.finished_at or actor.attempt != request.attempts:
        raise _not_yours()
    return request


def _not_yours() -> Conflict:
    return Conflict("This scan has ended, or another scanner has it.", code="scan_taken")


def _run(request: ScanRequest, progress: Progress) -> None:
    request.waiting, request.lease_ends_at = False, clock.now() + LEASE
    request.scan.status, request.scan.progress = RUNNING, progress


def _close(request: ScanRequest) -> None:
    request.waiting, request.lease_ends_at, request.scan.progress = False, None, None


def _interrupt(session: Session, request: ScanRequest) -> None:
    if request.attempts >= MOST_ATTEMPTS:
        _fail(session, request, INTERRUPTED)
    else:
        _close(request)
        request.waiting, request.scan.status = True, QUEUED


def _fail(session: Session, request: ScanRequest, error: str) -> None:
    _close(request)
    scan, previous_status = request.scan, request.scan.status
    scan.status, scan.error, scan.finished_at = FAILED, error, clock.now()
    fanout.emit(session, events.finished(scan, previous_status))
