"""What became of a site's barriers in a month, read from their histories."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge.barriers.history import BACK, FIXED, FOUND, NEW, OPEN, OPENINGS, REMOVED
from bridge.barriers.model import ACCEPTED, FALSE_POSITIVE, MOST_URGENT_FIRST, Barrier, Change, Dismissal
from bridge.sites.sites import Site

History = list[tuple[str, datetime]]  # each opening and closing, with its time


class Item(NamedTuple):
    barrier_id: str
    rule: str
    state: str  # at the month's end: OPEN, ACCEPTED, FIXED or REMOVED
    at: datetime  # of the change that its list is about


@dataclass
class Ledger:
    """It adds up: `at_start` + `new` + `found` - `fixed` - `removed` = `open`. The accepted are in none of these.

    A barrier that came and went, or went and came back, counts once on each side. Each list has the most urgent first.
    """

    at_start: int | None  # None if the site had not been scanned by then
    new: list[Item] = field(default_factory=list)
    found: list[Item] = field(default_factory=list)  # opened without being new, as at a first scan
    fixed: list[Item] = field(default_factory=list)
    removed: list[Item] = field(default_factory=list)  # with their last page, so nobody fixed them
    open: list[Item] = field(default_factory=list)
    accepted: list[Item] = field(default_factory=list)
    false_positives: int = 0
    failed_criteria: set[str] = field(default_factory=set)  # by the open and the accepted
    rises: dict[datetime, int] = field(default_factory=lambda: defaultdict(int))

    def open_before(self, moment: datetime) -> int:
        """Without the accepted ones at any time, so that accepting a barrier does not look like progress."""
        return sum(step for at, step in self.rises.items() if at < moment)

    def enter(self, barrier: tuple[str, str], history: History, start: datetime, is_accepted: bool) -> None:
        """`barrier` is its id and its rule."""
        last_kind, last_at = history[-1]
        is_open = last_kind in OPENINGS
        state = (ACCEPTED if is_accepted else OPEN) if is_open else FIXED if last_kind == FIXED else REMOVED
        if is_open:
            since = next(at for kind, at in reversed(history) if kind in (NEW, FOUND))
            (self.accepted if is_accepted else self.open).append(Item(*barrier, state, since))
        if state == ACCEPTED:
            return
        for kind, at in history:
            self.rises[at] += 1 if kind in OPENINGS else -1

        earlier = [kind for kind, at in history if at < start]
        was_open, during = bool(earlier) and earlier[-1] in OPENINGS, _without_absences(history[len(earlier) :])
        if self.at_start is not None:
            self.at_start += was_open
        elif was_open:
            was_open, during = False, [(FOUND, start), *during]
        openings = {kind: at for kind, at in during if kind in OPENINGS}
        closings = [(kind, at) for kind, at in during if kind not in OPENINGS]
        if openings and (is_open or not was_open):
            (self.new if NEW in openings else self.found).append(Item(*barrier, state, openings.get(NEW, last_at)))
        if closings and (was_open or not is_open):
            (self.fixed if closings[-1][0] == FIXED else self.removed).append(Item(*barrier, state, closings[-1][1]))


def ledger_of(
    session: Session, site: Site, mode: str, start: datetime, end: datetime, *, is_start_known: bool
) -> Ledger:
    """A false positive never was a barrier, so it also leaves the months before its dismissal."""
    owner = {"site_id": site.id, "mode": mode}
    histories: dict[str, History] = defaultdict(list)
    changes = select(Change.barrier_id, Change.kind, Change.at).filter_by(**owner).order_by(Change.id)
    for barrier_id, kind, at in session.execute(changes):
        history = histories[barrier_id]
        history.append((kind, max(at, history[-1][1]) if history else at))
    dismissed = select(Dismissal.barrier_id).filter_by(**owner)
    mistaken = set(session.scalars(dismissed.filter_by(reason=FALSE_POSITIVE, reopened_at=None)))
    stood = (Dismissal.created_at < end) & (Dismissal.reopened_at.is_(None) | (Dismissal.reopened_at >= end))
    accepted = set(session.scalars(dismissed.filter_by(reason=ACCEPTED).where(stood)))

    entered = Ledger(at_start=0 if is_start_known else None)
    barriers = select(Barrier.id, Barrier.rule, Barrier.criteria).filter_by(**owner, advisory=False)
    for barrier_id, rule, criteria in session.execute(barriers.order_by(*MOST_URGENT_FIRST)):
        if not (history := [(kind, at) for kind, at in histories[barrier_id] if at < end]):
            continue
        is_open = history[-1][0] in OPENINGS
        if barrier_id in mistaken:
            entered.false_positives += is_open
        else:
            entered.enter((barrier_id, rule), history, start, barrier_id in accepted)
            entered.failed_criteria.update(criteria.split() if is_open else ())
    return entered


def _without_absences(history: History) -> History:
    """A page that was renamed, or was away for a while, has changed nothing."""
    kept: History = []
    for kind, at in history:
        kept = kept[:-1] if kind == BACK and kept else [*kept, (kind, at)]
    return kept
