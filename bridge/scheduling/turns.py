"""Which scan is next."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session, aliased

from bridge.scheduling.model import ScanRequest


def next_in(session: Session, lane: str) -> ScanRequest | None:
    """Organisations take turns. Within one, pages go before whole sites, and people's requests before schedules.

    A site has one scan a lane at a time, however many scanners there are.
    """
    other = aliased(ScanRequest)
    last_turn = select(func.max(other.started_at)).where(other.org_id == ScanRequest.org_id, other.lane == lane)
    busy_sites = select(other.site_id).where(other.lane == lane, other.lease_ends_at.is_not(None))
    waiting = select(ScanRequest).where(
        ScanRequest.waiting, ScanRequest.lane == lane, ScanRequest.site_id.not_in(busy_sites)
    )
    order = (
        last_turn.scalar_subquery().asc().nulls_first(),
        ScanRequest.paths.is_(None),
        ScanRequest.scheduled,
        ScanRequest.scan_id,
    )
    return session.scalar(waiting.order_by(*order).limit(1))
