"""The rules by which a declaration turns outdated without anyone saying so."""

from sqlalchemy import BigInteger, bindparam, cast, select
from sqlalchemy.orm import Session

from bridge import clock
from bridge.declarations import model, versions
from bridge.declarations.model import Declaration
from bridge.scans.model import Scan
from bridge.scans.report import in_order
from bridge.sites import sites
from bridge.sites.sites import Site

DAY = 86400
_IN_FORCE = select(Declaration).where(model.IN_FORCE).filter_by(site_id=bindparam("site"), mode=bindparam("mode"))


def hold_against_scan(session: Session, scan: Scan, criteria: set[str]) -> None:
    """`criteria` are the failed ones that the scan put into its site's state."""
    day = (scan.finished_at or clock.now()).astimezone(scan.site.zone).date()
    for declaration in session.scalars(_IN_FORCE, {"site": scan.site_id, "mode": scan.mode}).all():
        if declaration.baseline is None:
            declaration.baseline = in_order(criteria)
        unknown = in_order(criteria - set(declaration.baseline))
        if unknown and day >= (declaration.assessed_at or day):
            versions.outdate(session, declaration, "findings_changed", unknown)


def outdate_unreviewed(session: Session) -> bool:
    """Handles one declaration, and says whether there was one."""
    interval = cast(Site.review_interval_days, BigInteger) * DAY
    due = (
        select(Declaration)
        .join(Site)
        .where(model.IN_FORCE, Declaration.outdated_at.is_(None), Site.deleted_at.is_(None))
        .where(Declaration.review_from + interval <= int(clock.now().timestamp()))
    )
    if not (found := session.scalar(due.limit(1))):
        return False
    sites.lock(session, found.site_id)
    # Another worker, a review or a new version may have come first.
    if session.scalar(due.where(Declaration.id == found.id).execution_options(populate_existing=True)):
        versions.outdate(session, found, "review_due")
    return True
