"""Barriers that people enter. They are on no page's result and have no key, so only a person's entry changes one."""

import json
from collections.abc import Iterable

from bridge.barriers import history
from bridge.barriers.history import FIXED, FOUND, NEW, BarrierState
from bridge.barriers.state import State
from bridge.scans.record import Entered
from bridge.scans.report import SEVERITIES
from bridge.wcag import criteria


def apply(state: State, entered: Entered, at: int) -> None:
    before, turns = state.barriers[entered.id], state.histories[entered.id]
    if entered.is_open != bool(before.pages):
        kind = FIXED if before.pages else FOUND if turns else NEW
        state.histories[entered.id] = turns = history.extended(turns, kind, at, None)
    binding = list(filter(criteria.is_binding, entered.success_criteria))
    count = len(entered.paths) if entered.is_open else 0
    barrier = BarrierState(
        entered.rule,
        advisory=criteria.are_advisory(entered.success_criteria),
        severity_rank=SEVERITIES.index(entered.severity),
        criteria=" ".join(binding or entered.success_criteria),
        scanner_title=entered.title,
        description=entered.description,
        help=entered.remedy,
        pages=count,
        occurrences=count,
        last_seen_at=at if entered.is_open else before.last_seen_at,
    )
    state.barriers[entered.id] = on_pages(state, barrier, entered.paths).with_history(turns)


def on_pages(state: State, barrier: BarrierState, paths: Iterable[str]) -> BarrierState:
    by_id = dict(sorted((state.page_id(path), path) for path in paths))
    first = next(iter(by_id))
    return barrier._replace(entered_pages=json.dumps(by_id), page_id=first, path=by_id[first])
