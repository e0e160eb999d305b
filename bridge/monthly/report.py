"""The report for a site and a calendar month, as that month ended in the site's zone."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.accounts.actor import Actor
from bridge.barriers import queries
from bridge.barriers.model import IS_ENTERED, Barrier
from bridge.errors import NotFound
from bridge.events.message import page_path
from bridge.manual_checks import model as manual_checks
from bridge.manual_checks.model import ManualCheck, ManualResult
from bridge.monthly import comments, statements
from bridge.monthly.coverage import Coverage, counted, coverage_of
from bridge.monthly.ledger import Ledger, ledger_of
from bridge.monthly.statements import DeclarationState
from bridge.scans.record import Entry
from bridge.sites import sites
from bridge.sites.sites import Site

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
    is_stale: bool  # by its end, the site had gone too long without a scan
    comment: str
    months: list[date]  # all that have a report, the oldest first
    coverage: Coverage
    barriers: Ledger
    open_questions: int  # that were asked by its end, and still wait
    by_day: dict[date, int]  # open barriers at its end, in the last months, from the first scan on
    by_month: dict[date, int]
    declarations: list[DeclarationState] | None  # None for a reader without their scope
    manual_checks: list[ManualCheck]

    @property
    def path(self) -> str:
        return page_path(self.site.org_id, self.mode, f"sites/{self.site.id}/report?month={self.month:%Y-%m}")


def month_of(written: str) -> date:
    """The first day of a month that is written like 2026-12."""
    if not (parts := re.fullmatch(r"(2\d{3})-(0?[1-9]|1[0-2])", written, re.ASCII)):
        raise NotFound("report")
    return date(int(parts[1]), int(parts[2]), 1)


def preceding(month: date) -> date:
    return (month - timedelta(days=1)).replace(day=1)


def of(session: Session, actor: Actor, site_id: str, first: date) -> MonthReport:
    """Raises NotFound for a month that has not begun, or that lies before anything was known of the site."""
    site, now = sites.get(session, actor, site_id), clock.now()
    scans = select(Entry.as_of).where(counted(session, site, actor.mode))
    firsts = (
        scans.with_only_columns(func.min(Entry.as_of)),
        select(func.min(Barrier.first_seen_at)).filter_by(site_id=site.id, mode=actor.mode).where(IS_ENTERED),
        manual_checks.of(site, actor.mode).with_only_columns(func.min(ManualResult.created_at)),
    )
    # Older scans that came later lost to it page by page, so they do not say what was open before it.
    known_from = session.scalar(scans.order_by(Entry.id).limit(1)) or datetime.max.replace(tzinfo=UTC)
    today = now.astimezone(site.zone).date()
    months = _months(site, min(session.scalar(one) or now for one in firsts), today)
    if first not in months:
        raise NotFound("report")
    start, end = _midnight(site, first), _midnight(site, _following(first))
    last_day = min(today, _following(first) - timedelta(days=1))
    ledger = ledger_of(session, site, actor.mode, start, end, is_start_known=known_from < start)
    recent = {one: _midnight(site, _following(one)) for one in months[: months.index(first) + 1][-MONTHS_IN_TREND:]}
    days = (min(recent) + timedelta(days=count) for count in range((last_day - min(recent)).days + 1))
    ends = {day: _midnight(site, day + timedelta(days=1)) for day in days}
    questions = queries.search(site, actor.mode, needs_review=True)
    coverage = coverage_of(session, site, actor.mode, start, end)
    declarations = statements.states(
        session, site, actor.mode, end, ledger.failed_criteria, is_scanned=bool(coverage.last_scan_at)
    )
    return MonthReport(
        agency=site.organisation.name,
        site=site,
        mode=actor.mode,
        month=first,
        last_day=last_day,
        is_running=now < end,
        is_stale=site.is_silent(coverage.last_scan_at, min(now, end)),
        months=months,
        comment=comments.of(session, site, actor.mode, first),
        coverage=coverage,
        barriers=ledger,
        open_questions=db.count(session, questions.where(Barrier.open_since < end)),
        by_day={day: ledger.open_before(at) for day, at in ends.items() if known_from < at},
        by_month={one: ledger.open_before(at) for one, at in recent.items() if known_from < at},
        declarations=declarations if "declarations:read" in actor.scopes else None,
        manual_checks=manual_checks.checks(session, site, actor.mode, end if now >= end else None),
    )


def latest(session: Session, actor: Actor, site_id: str) -> MonthReport:
    """The running month's, but the month before as long as the running one has had no scan."""
    today = clock.now().astimezone(sites.get(session, actor, site_id).zone)
    running = of(session, actor, site_id, today.date().replace(day=1))
    if running.coverage.scans or not running.coverage.last_scan_at or len(running.months) == 1:
        return running
    return of(session, actor, site_id, running.months[-2])


def _months(site: Site, first_at: datetime, today: date) -> list[date]:
    months = [today.replace(day=1)]
    while first_at < _midnight(site, months[-1]) and len(months) < MOST_MONTHS:
        months.append(preceding(months[-1]))
    return months[::-1]


def _following(month: date) -> date:
    return (month + timedelta(days=31)).replace(day=1)


def _midnight(site: Site, day: date) -> datetime:
    return datetime.combine(day, time.min, site.zone)
