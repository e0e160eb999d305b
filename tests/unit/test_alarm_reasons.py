"""Each reason why a barrier that opens is not new."""

import pytest

from bridge.barriers import alarm
from bridge.barriers.alarm import DAY, Look, Opening
from bridge.barriers.history import Turn
from bridge.barriers.pages import Result

NOW = 1000 * DAY


def opening(*history, **more):
    """`history` has each turn's kind and its age in days."""
    return Opening("a", NOW, [Turn(kind, NOW - int(days * DAY), None) for kind, days in history], **more)


def look(has="a", lost="", generation=0):
    earlier = Result("/", 1, None, 1, lost=list(lost))
    return Look(Result("/", 2, None, 2, generation, barrier_ids=list(has)), earlier)


FIRST_LOOK = Look(look().result, None)
WAS_FIXED = (("found", 90), ("fixed", 1))


def flickering(*returns):
    return opening(
        ("found", 90), *(turn for days in returns for turn in (("fixed", days + 1), ("new", days))), ("fixed", 1)
    )


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        (opening(), None),
        (opening(*WAS_FIXED), None),
        (opening(("new", 90), ("removed", 30)), alarm.is_back_with_its_page),
        (opening(("new", 90), ("removed", 30.1)), None),
        (opening(("new", 9), ("removed", 8), ("back", 7), ("fixed", 6)), None),
        (opening(*WAS_FIXED, looks=[look("ab", lost="abc")]), alarm.was_behind_a_maintenance_page),
        (opening(*WAS_FIXED, looks=[look("ab", lost="ab")]), alarm.was_behind_a_maintenance_page),
        (opening(*WAS_FIXED, looks=[look("a", lost="a")]), None),
        (opening(*WAS_FIXED, looks=[look("a", lost="ab")]), None),
        (opening(*WAS_FIXED, looks=[look("abc", lost="bc")]), None),
        (opening(was_part_of_another=True), alarm.is_split_off),
        (opening(looks=[FIRST_LOOK], scan_takes_stock=True), alarm.is_stock),
        (opening(looks=[FIRST_LOOK]), None),
        (opening(looks=[FIRST_LOOK, look()], scan_takes_stock=True), None),
        (opening(looks=[FIRST_LOOK, look(generation=1)]), alarm.is_stock),
        (opening(looks=[look(), look(generation=1)]), None),
        (flickering(30, 5), alarm.is_intermittent),
        (flickering(31, 5), None),
        (flickering(5), None),
    ],
)
def test_why_it_is_not_new(case, reason):
    assert alarm.why_not_new(case) is reason
