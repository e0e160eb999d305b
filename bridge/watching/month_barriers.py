"""What became of a site's barriers in a month, read from their histories."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge.barriers.model import (
    ACCEPTED,
    FALSE_POSITIVE,
    FIXED,
    MOST_URGENT_FIRST,
    NEW,
    OPEN,
    OPENINGS,
    Barrier,
    Change,
    Dismissal,
)
from bridge.sites.sites import Site


@dataclass(frozen=True)
class Item:
    barrier: Barrier
    state: str  # at the month's end: OPEN, ACCEPTED, FIXED or GONE
    at: datetime  # of the change that its list is about


@dataclass
class Ledger:
    """Each list has the most urgent first. A barrier that came and went is in `new` and in `fixed`."""

    new: list[Item] = field(default_factory=list)
    fixed: list[Item] = field(default_factory=list)
    gone: list[Item] = field(default_factory=list)  # with their last page, so nobody fixed them
    open: list[Item] = field(default_factory=list)
    accepted: list[Item] = field(default_factory=list)
    found: int = 0  # opened without being new, as at a first scan
    false_positives: int = 0
    rises: dict[datetime, int] = field(default_factory=lambda: defaultdict(int))

    def open_before(self, moment: datetime) -> int:
        """Without the accepted ones at any time, so that accepting a barrier does not look like progress."""
        return sum(step for at, step in self.rises.items() if at < moment)

    def enter(self, barrier: Barrier, history: list[tuple[str, datetime]], start: datetime, is_accepted: bool) -> None:
        kind, at = history[-1]
        state = kind if kind not in OPENINGS else ACCEPTED if is_accepted else OPEN
        if kind in OPENINGS:
            (self.accepted if is_accepted else self.open).append(Item(barrier, state, at))
        elif at >= start:
            (self.fixed if kind == FIXED else self.gone).append(Item(barrier, state, at))
        openings = {kind: at for kind, at in history if kind in OPENINGS and at >= start}
        if NEW in openings:
            self.new.append(Item(barrier, state, openings[NEW]))
        elif openings:
            self.found += 1
        if state != ACCEPTED:
            for kind, at in history:
                self.rises[at] += 1 if kind in OPENINGS else -1


def ledger(session: Session, site: Site, mode: str, start: datetime, end: datetime) -> Ledger:
    """A false positive never was a barrier, so it also leaves the months before its dismissal."""
    owner = {"site_id": site.id, "mode": mode}
    histories = defaultdict(list)
    changes = select(Change.barrier_id, Change.kind, Change.at).filter_by(**owner).where(Change.at < end)
    for barrier_id, kind, at in session.execute(changes.order_by(Change.id)):
        histories[barrier_id].append((kind, at))
    dismissed = select(Dismissal.barrier_id).filter_by(**owner)
    mistaken = set(session.scalars(dismissed.filter_by(reason=FALSE_POSITIVE, reopened_at=None)))
    stood = (Dismissal.created_at < end) & (Dismissal.reopened_at.is_(None) | (Dismissal.reopened_at >= end))
    accepted = set(session.scalars(dismissed.filter_by(reason=ACCEPTED).where(stood)))

    entered = Ledger()
    for barrier in session.scalars(select(Barrier).filter_by(**owner, advisory=False).order_by(*MOST_URGENT_FIRST)):
        if not (history := histories.get(barrier.id)):
            continue
        if barrier.id in mistaken:
            entered.false_positives += history[-1][0] in OPENINGS
        else:
            entered.enter(barrier, history, start, barrier.id in accepted)
    return entered


def by_rule(items: list[Item]) -> list[list[Item]]:
    """Barriers of one rule are mended in the same way. The group with the most urgent one comes first."""
    groups = defaultdict(list)
    for item in items:
        groups[item.barrier.rule].append(item)
    return list(groups.values())
