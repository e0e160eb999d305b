"""The report for a site and a calendar month, as that month ended in the site's zone."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.accounts import organisations
from bridge.accounts.actor import Actor
from bridge.barriers import queries
from bridge.barriers.model import IS_ENTERED, Barrier
from bridge.errors import NotFound
from bridge.events.message import page_path
from bridge.manual_checks import model as manual_checks
from bridge.manual_checks.model import ManualCheck, ManualResult
from bridge.scans.record import Entry
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.watching import month_barriers, month_declarations, month_scans
from bridge.watching.month_barriers import Ledger
from bridge.watching.month_declarations import DeclarationState
from bridge.watching.month_scans import Coverage

MOST_MONTHS = 120
MONTHS_IN_TREND = 6


@dataclass(frozen=True)
class MonthReport:
    agency: str
    site: Site
    mode: str
    month: date  # its first day
    last_day: date  # today, while it runs
    is_running: bool
    months: list[date]  # all that have a report, the oldest first
    coverage: Coverage
    barriers: Ledger
    open_questions: int  # that were asked by its end, and still wait
    by_day: dict[date, int]  # open barriers at its end, from the first scan on
    by_month: dict[date, int]
    declarations: list[DeclarationState]
    manual_checks: list[ManualCheck]

    @property
    def path(self) -> str:
        return page_path(self.site.org_id, self.mode, f"sites/{self.site.id}/report?month={self.month:%Y-%m}")


def report(session: Session, actor: Actor, site_id: str, year: int, month: int) -> MonthReport:
    """Raises NotFound for a month that has not begun, or that lies before anything was known of the site."""
    site, now = sites.get(session, actor, site_id), clock.now()
    scans = select(Entry.as_of).where(month_scans.counted(session, site, actor.mode))
    firsts = (
        scans.with_only_columns(func.min(Entry.as_of)),
        select(func.min(Barrier.first_seen_at)).filter_by(site_id=site.id, mode=actor.mode).where(IS_ENTERED),
        manual_checks.of(site, actor.mode).with_only_columns(func.min(ManualResult.created_at)),
    )
    # Older scans that came later lost to it page by page, so they do not say what was open before it.
    known_from = session.scalar(scans.order_by(Entry.id).limit(1)) or datetime.max.replace(tzinfo=UTC)
    today = now.astimezone(site.zone).date()
    months = _months(site, min(session.scalar(first) or now for first in firsts), today)
    if not (first := next((one for one in months if (one.year, one.month) == (year, month)), None)):
        raise NotFound("report")
    start, end = _midnight(site, first), _midnight(site, _following(first))
    last_day = min(today, _following(first) - timedelta(days=1))
    ledger = month_barriers.ledger(session, site, actor.mode, start, end, is_start_known=known_from < start)
    ends = {first.replace(day=day + 1): _midnight(site, first + timedelta(days=day + 1)) for day in range(last_day.day)}
    recent = {one: _midnight(site, _following(one)) for one in months[: months.index(first) + 1][-MONTHS_IN_TREND:]}
    questions = queries.search(site, actor.mode, needs_review=True)
    coverage = month_scans.coverage(session, site, actor.mode, start, end)
    failed = {number for item in (*ledger.open, *ledger.accepted) for number in item.barrier.success_criteria}
    return MonthReport(
        agency=organisations.get(session, site.org_id).name,
        site=site,
        mode=actor.mode,
        month=first,
        last_day=last_day,
        is_running=now < end,
        months=months,
        coverage=coverage,
        barriers=ledger,
        open_questions=db.count(session, questions.where(Barrier.open_since < end)),
        by_day={day: ledger.open_before(at) for day, at in ends.items() if known_from < at},
        by_month={one: ledger.open_before(at) for one, at in recent.items() if known_from < at},
        declarations=month_declarations.states(
            session, site, actor.mode, end, failed, is_scanned=bool(coverage.last_scan_at)
        ),
        manual_checks=manual_checks.checks(session, site, actor.mode, end if now >= end else None),
    )


def latest(session: Session, actor: Actor, site_id: str) -> MonthReport:
    """The running month's, but the month before as long as the running one has had no scan."""
    today = clock.now().astimezone(sites.get(session, actor, site_id).zone)
    running = report(session, actor, site_id, today.year, today.month)
    if running.coverage.scans or not running.coverage.last_scan_at or len(running.months) == 1:
        return running
    return report(session, actor, site_id, running.months[-2].year, running.months[-2].month)


def _months(site: Site, first_at: datetime, today: date) -> list[date]:
    months = [today.replace(day=1)]
    while first_at < _midnight(site, months[-1]) and len(months) < MOST_MONTHS:
        months.append((months[-1] - timedelta(days=1)).replace(day=1))
    return months[::-1]


def _following(month: date) -> date:
    return (month + timedelta(days=31)).replace(day=1)


def _midnight(site: Site, day: date) -> datetime:
    return datetime.combine(day, time.min, site.zone)
