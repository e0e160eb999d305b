"""The results of a site's manual checks. A step's newest one stands; the earlier ones are kept for past reports."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Mapped, Session, relationship, selectinload

from bridge import clock
from bridge.barriers.model import Barrier
from bridge.db.model import Id, Record, belongs_to
from bridge.errors import NotFound
from bridge.sites.sites import Site
from bridge.wcag.manual_checks import Step, steps

PASSED, FAILED, NOT_APPLICABLE = RESULTS = ("passed", "failed", "not_applicable")


class ManualResult(Record):
    __tablename__ = "manual_results"

    site_id: Mapped[Id] = belongs_to(Site, index=True)
    mode: Mapped[str]
    key: Mapped[str]  # the step's
    result: Mapped[str]
    note: Mapped[str]
    by: Mapped[str]
    barrier_id: Mapped[Id | None]  # that a failure has led to
    barrier: Mapped[Barrier | None] = relationship(primaryjoin="foreign(ManualResult.barrier_id) == Barrier.id")


@dataclass(frozen=True)
class ManualCheck:
    """A step, as it stands on a site."""

    step: Step
    last: ManualResult | None
    stale: bool  # the site's review interval has passed since

    @property
    def is_settled(self) -> bool:
        """Nothing here speaks against full conformance."""
        return bool(self.last and self.last.result != FAILED and not self.stale)


def of(site: Site, mode: str) -> Select[ManualResult]:
    return select(ManualResult).filter_by(site_id=site.id, mode=mode)


def checks(session: Session, site: Site, mode: str, at: datetime | None = None) -> list[ManualCheck]:
    """All steps in their order, as they stand now or stood before that time."""
    results = of(site, mode).where(ManualResult.created_at < at) if at else of(site, mode)
    newest = results.with_only_columns(func.max(ManualResult.id)).group_by(ManualResult.key)
    standing = select(ManualResult).where(ManualResult.id.in_(newest)).options(selectinload(ManualResult.barrier))
    last = {one.key: one for one in session.scalars(standing)}

    def is_stale(result: ManualResult | None) -> bool:
        days = site.review_interval_days
        return bool(result and days and result.created_at + timedelta(days=days) <= (at or clock.now()))

    return [ManualCheck(step, last.get(key), is_stale(last.get(key))) for key, step in steps().items()]


def check(session: Session, site: Site, mode: str, key: str) -> ManualCheck:
    if not (found := next((one for one in checks(session, site, mode) if one.step.key == key), None)):
        raise NotFound("manual check")
    return found
