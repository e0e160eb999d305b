"""How far a site has been examined. Only what was examined can be called fully conformant."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import db
from bridge.barriers import queries
from bridge.barriers.model import Page
from bridge.manual_checks import model as manual_checks
from bridge.sites.sites import Site


@dataclass(frozen=True)
class Evidence:
    last_scan_at: datetime | None
    scan_overdue: bool
    failed_pages: int
    open_questions: int
    last_manual_check_at: datetime | None
    open_manual_checks: int  # without a result, with a stale one, or failed

    @property
    def is_complete(self) -> bool:
        gaps = (self.scan_overdue, self.failed_pages, self.open_questions, self.open_manual_checks)
        return bool(self.last_scan_at) and not any(gaps)


def of(session: Session, site: Site, mode: str) -> Evidence:
    summary, checks = queries.summary(session, site, mode), manual_checks.checks(session, site, mode)
    failed = select(Page.id).filter_by(site_id=site.id, mode=mode).where(Page.failed_scan_id.is_not(None))
    return Evidence(
        last_scan_at=summary.last_scan_at,
        scan_overdue=summary.silent,
        failed_pages=db.count(session, failed),
        open_questions=summary.open_questions,
        last_manual_check_at=max((one.last.created_at for one in checks if one.last), default=None),
        open_manual_checks=sum(not one.is_settled for one in checks),
    )
