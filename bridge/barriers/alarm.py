"""Decides which of the barriers that have opened count as new. Pure."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import Enum, auto

from bridge.barriers.model import GONE, OPENINGS, Change

INTERMITTENT_RETURNS, INTERMITTENT_WITHIN = 2, timedelta(days=30)
RENAMED_WITHIN = timedelta(days=8)  # a weekly scan may be the first to see the new address


class Verdict(Enum):
    NEW = auto()
    KNOWN = auto()  # it opens without an alarm
    NEVER_AWAY = auto()  # its closing was an error, and is taken back


def judge(history: Sequence[Change], at: datetime, *, is_stock: bool, is_restored: bool, has_moved: bool) -> Verdict:
    """`has_moved`: it is on another page than the one where it was last."""
    if history:
        closing = history[-1]
        # A page's old address may be reported gone before its new one is scanned.
        if is_restored or (closing.kind == GONE and has_moved and at - closing.at <= RENAMED_WITHIN):
            return Verdict.NEVER_AWAY
    returns = [one for one in history[1:] if one.kind in OPENINGS and at - one.at <= INTERMITTENT_WITHIN]
    return Verdict.KNOWN if is_stock or len(returns) >= INTERMITTENT_RETURNS else Verdict.NEW
