"""Which scan is next."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session, aliased

from bridge import clock, db
from bridge.scheduling.model import ScanRequest, Turn


def note_turn(session: Session, request: ScanRequest) -> None:
    turn = {"org_id": request.org_id, "lane": request.lane, "at": clock.now()}
    session.connection().execute(db.insert_or_replace(Turn), turn)


def next_in(session: Session, lane: str) -> ScanRequest | None:
    """Organisations take turns, those with the fewest running scans first.

    Within one, an interrupted scan goes on first. Then pages go before whole sites, and requests before schedules.
    A site has one scan a lane at a time, however many scanners there are.
    """
    other = aliased(ScanRequest)
    last_turn = select(Turn.at).where(Turn.org_id == ScanRequest.org_id, Turn.lane == lane)
    busy_sites = select(other.site_id).where(other.lane == lane, other.lease_ends_at.is_not(None))
    waiting = select(ScanRequest).where(
        ScanRequest.waiting, ScanRequest.lane == lane, ScanRequest.site_id.not_in(busy_sites)
    )
    running = busy_sites.with_only_columns(func.count()).where(other.org_id == ScanRequest.org_id)
    order = (
        running.scalar_subquery(),
        last_turn.scalar_subquery().asc().nulls_first(),
        ScanRequest.started_at.is_(None),
        ScanRequest.paths.is_(None),
        ScanRequest.scheduled,
        ScanRequest.scan_id,
    )
    return session.scalar(waiting.order_by(*order).limit(1))
