"""A barrier that opens is new, unless one of these reasons holds. Pure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bridge.barriers import history
from bridge.barriers.history import BACK, FIXED, FOUND, GONE, NEW, REMOVED, Turn
from bridge.barriers.pages import Result

DAY = 24 * 3600
BACK_WITHIN = 30 * DAY
INTERMITTENT_RETURNS, INTERMITTENT_WITHIN = 2, 30 * DAY
FEWEST_LOST = 2  # one barrier that goes and comes back is an ordinary regression


@dataclass(frozen=True)
class Look:
    """A scanner's look at a page, with its last one before that."""

    result: Result
    earlier: Result | None

    @property
    def is_by_newer_version(self) -> bool:
        return self.earlier is not None and self.earlier.generation < self.result.generation

    @cached_property
    def restored(self) -> set[str]:
        lost = set(self.earlier.lost if self.earlier else ())
        back = lost.intersection(self.result.barrier_ids)
        return back if len(lost) >= FEWEST_LOST and len(back) > len(lost) / 2 else set()


@dataclass(frozen=True)
class Opening:
    barrier_id: str
    at: int
    history: Sequence[Turn] = ()
    looks: Sequence[Look] = ()  # at the pages where the scan has found it
    scan_takes_stock: bool = False
    was_part_of_another: bool = False


Reason = Callable[[Opening], bool]


def is_back_with_its_page(opening: Opening) -> bool:
    """Its page was restored, renamed or let in again."""
    return any(last.kind in (REMOVED, GONE) and opening.at - last.at <= BACK_WITHIN for last in opening.history[-1:])


def was_behind_a_maintenance_page(opening: Opening) -> bool:
    """A page lost all of its barriers for one scan, and most are back. A bot check does that too."""
    was_fixed = any(last.kind == FIXED for last in opening.history[-1:])
    return was_fixed and any(opening.barrier_id in look.restored for look in opening.looks)


def is_split_off(opening: Opening) -> bool:
    """Its findings were open already. Better keys or a fuller report have shown that they have a cause of their own."""
    return opening.was_part_of_another


def is_stock(opening: Opening) -> bool:
    """The scanner could not have seen it before: it is new itself, has become better, or reaches further."""
    seen_before = [look for look in opening.looks if look.earlier]
    return all(look.is_by_newer_version for look in seen_before) if seen_before else opening.scan_takes_stock


def is_intermittent(opening: Opening) -> bool:
    returns = [turn for turn in opening.history[1:] if turn.kind in (NEW, FOUND)]
    return sum(opening.at - turn.at <= INTERMITTENT_WITHIN for turn in returns) >= INTERMITTENT_RETURNS


REASONS: list[Reason] = [is_back_with_its_page, was_behind_a_maintenance_page, is_split_off, is_stock, is_intermittent]
# No alarm is raised for these either, but nobody has been told of the barrier yet.
FIRST_SIGHTS: list[Reason] = [is_split_off, is_stock]


def why_not_new(opening: Opening) -> Reason | None:
    return next((reason for reason in REASONS if reason(opening)), None)


def history_after(opening: Opening, reason: Reason | None, scan_id: str | None) -> list[Turn]:
    if reason is was_behind_a_maintenance_page:  # it was never fixed
        return list(opening.history[:-1])
    kind = BACK if reason is is_back_with_its_page else FOUND if reason else NEW
    return history.extended(opening.history, kind, opening.at, scan_id)
