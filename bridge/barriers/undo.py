"""The way back from an entry: of all that it changed, the parts that were different before."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bridge.barriers.history import NO_BARRIER, BarrierState, Turn
from bridge.barriers.pages import PageState
from bridge.barriers.state import State, Survey
from bridge.db import packing

_FORMAT = packing.Format(1, dense=True)

# For each table, from a value to its JSON and back.
_CODECS: dict[str, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = {
    "pages": (PageState.document, PageState.of),
    "barriers": (BarrierState._asdict, partial(packing.build, BarrierState)),
    "histories": (
        lambda turns: list(map(Turn._asdict, turns)),
        lambda turns: [packing.build(Turn, one) for one in turns],
    ),
    "keys": (list, list),
}


def begin(state: State) -> None:
    """Call it before each entry."""
    state.survey_before = state.survey
    for rows in state.tables.values():
        rows.before.clear()


def roll_back(state: State) -> None:
    """Forgets what has happened since `begin`."""
    state.survey = state.survey_before
    for rows in state.tables.values():
        rows.now.update(rows.before)


def pack(state: State) -> bytes:
    """What `revert` needs to take back all that has happened since `begin`."""
    way_back = {"survey": _difference(state.survey.document(), state.survey_before.document())}
    for name, rows in state.tables.items():
        write, changes = _CODECS[name][0], rows.changes_since(rows.before)
        way_back[name] = {key: _difference(write(now), write(before)) for key, (before, now) in sorted(changes.items())}
    # Ids do not compress, and a night changes the time of every barrier. So those on its pages are listed without.
    way_back["on_pages"] = [way_back["barriers"].pop(one, {}) for one in _barriers_on(state, way_back["pages"])]
    return _FORMAT.pack(way_back)


def revert(state: State, packed: bytes) -> None:
    """Takes back the newest entry that is still applied."""
    way_back = _FORMAT.unpack(packed)
    state.pages.load(way_back["pages"])
    way_back["barriers"].update(zip(_barriers_on(state, way_back["pages"]), way_back["on_pages"], strict=True))
    state.survey = Survey.of(_reverted(state.survey.document(), way_back["survey"]))
    for name, rows in state.tables.items():
        write, read = _CODECS[name]
        rows.load(way_back[name])
        for key, difference in way_back[name].items():
            rows.now[key] = read(_reverted(write(rows[key]), difference))
    _keep_ids(state, way_back["barriers"])


def revert_all(state: State) -> None:
    """Goes back to before the first entry."""
    state.load_everything()
    state.survey = Survey()
    for rows in state.tables.values():
        rows.now.update(dict.fromkeys(rows.now, rows.absent))
    _keep_ids(state, state.barriers.now)


def _keep_ids(state: State, barrier_ids: dict[str, Any]) -> None:
    """A barrier that no scan has seen yet keeps its row, so that the first one that does can give it its id again."""
    for barrier_id in barrier_ids:
        if state.barriers[barrier_id] == NO_BARRIER:
            state.barriers.now[barrier_id] = state.barriers.stored[barrier_id].with_history([])


def _barriers_on(state: State, page_ids: dict[str, Any]) -> list[str]:
    return sorted({barrier_id for page_id in page_ids for barrier_id in state.pages[page_id].barrier_ids})


def _difference(now: Any, before: Any) -> Any:
    """An object with the members that differ, the length that a list had, or the former value in a list of its own."""
    if isinstance(now, dict) and isinstance(before, dict) and now.keys() == before.keys():
        return {name: _difference(now[name], value) for name, value in before.items() if value != now[name]}
    if isinstance(now, list | tuple) and isinstance(before, list | tuple):
        if len(now) == len(before):
            return _difference(dict(enumerate(now)), dict(enumerate(before)))
        if now[: len(before)] == before:
            return len(before)
    return [before]


def _reverted(now: Any, difference: Any) -> Any:
    if isinstance(difference, list):
        return difference[0]
    if isinstance(difference, int):
        return now[:difference]
    if isinstance(now, dict):
        return now | {name: _reverted(now[name], one) for name, one in difference.items() if name in now}
    return [_reverted(one, difference[str(at)]) if str(at) in difference else one for at, one in enumerate(now)]
