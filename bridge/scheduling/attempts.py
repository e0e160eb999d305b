"""A scanner's attempt at a queued scan. It holds a lease, which each word of progress renews.

A scan whose lease runs out waits again. Its silent scanner may still go on, until another has started.
"""

from datetime import timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.db import picking
from bridge.errors import Conflict
from bridge.scans.outcome import Progress
from bridge.scans.report import QUEUED, RUNNING
from bridge.scheduling import checkpoints, turns
from bridge.scheduling.model import ScanRequest
from bridge.sites import sites

LEASE = timedelta(seconds=30)
MOST_LAPSES = 5  # of the lease, with no page done between them
LONGEST = timedelta(hours=3)  # from the first start; then its scanner opens no further page
GRACE = timedelta(minutes=10)  # for the pages that are open by then


def start(session: Session, actor: Actor) -> ScanRequest:
    request = _locked(session, actor.id, str(actor.own_site_id))
    if not request or not request.waiting or actor.attempt != request.attempts + 1:
        raise _not_yours()
    request.attempts += 1
    turns.note_turn(session, request)
    _run(request, Progress(0, len(request.paths or ())))
    return request


def seconds_left(request: ScanRequest) -> int:
    return max(0, round(((request.started_at or clock.now()) + LONGEST - clock.now()).total_seconds()))


def note_progress(session: Session, actor: Actor, progress: Progress, pages: list[dict[str, Any]]) -> None:
    _run(request := held(session, actor), progress)
    if pages:
        request.lapses = 0
        checkpoints.store(session, request, pages)


def hand_back(session: Session, actor: Actor) -> None:
    """A scanner that is told to stop spares the next one the wait for its lease."""
    wait_again(held(session, actor))


def held(session: Session, actor: Actor) -> ScanRequest:
    request = _locked(session, actor.id, str(actor.own_site_id))
    if not request or request.scan.finished_at or actor.attempt != request.attempts:
        raise _not_yours()
    return request


def next_overdue(session: Session) -> ScanRequest | None:
    """One whose scanner has fallen silent or does not come to an end, with its site locked."""
    too_old = ScanRequest.started_at <= clock.now() - LONGEST - GRACE
    overdue = select(ScanRequest.scan_id, ScanRequest.site_id).where(
        ScanRequest.lease_ends_at.is_not(None), (ScanRequest.lease_ends_at <= clock.now()) | too_old
    )
    for scan_id, site_id in picking.several(session, overdue, 1):
        request = _locked(session, scan_id, site_id)
        # Another worker, or the scanner itself, may have come first.
        return request if session.scalar(overdue.where(ScanRequest.scan_id == scan_id)) else None
    return None


def wait_again(request: ScanRequest) -> None:
    close(request)
    request.waiting, request.scan.status = True, QUEUED


def close(request: ScanRequest) -> None:
    request.waiting, request.lease_ends_at, request.scan.progress = False, None, None


def _locked(session: Session, scan_id: str, site_id: str) -> ScanRequest | None:
    sites.lock(session, site_id)
    return session.get(ScanRequest, scan_id, populate_existing=True)


def _not_yours() -> Conflict:
    return Conflict("This scan has ended, or another scanner has it.", code="scan_taken")


def _run(request: ScanRequest, progress: Progress) -> None:
    request.waiting, request.lease_ends_at = False, clock.now() + LEASE
    request.scan.status, request.scan.progress = RUNNING, progress
