"""How sites have changed of late. Advice and dismissed barriers are in none of these figures."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, case, func, select
from sqlalchemy.orm import Session

from bridge.barriers.history import FIXED, OPEN, OPENINGS, REMOVED
from bridge.barriers.model import IS_COUNTED, Barrier, Change
from bridge.sites.sites import Site

WEEK = timedelta(days=7)
TREND_DAYS = 30


class Movement(NamedTuple):
    new: int = 0  # and still open
    fixed: int = 0
    found: int = 0  # opened without an alarm, and still open
    removed: int = 0


def is_new_since(since: datetime) -> ColumnElement[bool]:
    return (Barrier.status == OPEN) & Barrier.was_new & (Barrier.open_since >= since)


def is_fixed_since(since: datetime) -> ColumnElement[bool]:
    return (Barrier.status == FIXED) & (Barrier.fixed_at >= since)


def movements(session: Session, site_ids: Select[str] | list[str], mode: str, since: datetime) -> dict[str, Movement]:
    """By site, for those that have any. It starts from the changes, so its cost does not grow with what is open."""
    changed = select(Change.barrier_id).where(Change.site_id.in_(site_ids), Change.mode == mode, Change.at >= since)
    is_found = (Barrier.status == OPEN) & ~Barrier.was_new & (Barrier.open_since >= since)
    is_removed = (Barrier.status == REMOVED) & (Barrier.removed_at >= since)
    counts = (func.count().filter(one) for one in (is_new_since(since), is_fixed_since(since), is_found, is_removed))
    query = select(Barrier.site_id, *counts).where(Barrier.id.in_(changed), IS_COUNTED).group_by(Barrier.site_id)
    return {site_id: Movement(*figures) for site_id, *figures in session.execute(query)}


def trends(session: Session, open_now: dict[Site, int], mode: str, now: datetime) -> dict[str, dict[date, int]]:
    """By site: its open barriers on each of the last days, but on none before the site was known."""
    rises, found = steps(session, [site.id for site in open_now], mode, now - timedelta(days=TREND_DAYS + 1)), {}
    for site, count in open_now.items():
        zone = site.zone
        today = now.astimezone(zone).date()
        since = datetime.combine(today - timedelta(days=TREND_DAYS - 1), time.min, zone)
        of_site = {at: step for at, step in rises.get(site.id, {}).items() if at >= since}
        was_open = count > sum(of_site.values())
        first = since if was_open else max(since, min([site.created_at, now, *of_site]))
        found[site.id] = trend(count, of_site, first.astimezone(zone).date(), today, zone)
    return found


def steps(
    session: Session, site_ids: Select[str] | list[str], mode: str, since: datetime
) -> dict[str, dict[datetime, int]]:
    """By site and time: by how much the number of open barriers rose."""
    query = (
        select(Change.site_id, Change.at, func.sum(case((Change.kind.in_(OPENINGS), 1), else_=-1)))
        .join(Barrier, Barrier.id == Change.barrier_id)
        .where(Change.site_id.in_(site_ids), Change.mode == mode, Change.at >= since, IS_COUNTED)
        .group_by(Change.site_id, Change.at)
    )
    found: dict[str, dict[datetime, int]] = defaultdict(dict)
    for site_id, at, step in session.execute(query):
        found[site_id][at] = step
    return found


def trend(open_now: int, rises: dict[datetime, int], first: date, last: date, zone: tzinfo) -> dict[date, int]:
    """The open barriers at the end of each day, counted back from now. `rises` reach from the first day to now."""
    by_day: dict[date, int] = defaultdict(int)
    for at, step in rises.items():
        by_day[at.astimezone(zone).date()] += step
    count, counts = open_now - sum(step for day, step in by_day.items() if day > last), {}
    for back in range((last - first).days + 1):
        counts[day := last - timedelta(days=back)] = count
        count -= by_day[day]
    return dict(reversed(counts.items()))
