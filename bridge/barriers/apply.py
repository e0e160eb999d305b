"""The only writer of a site's barriers. It applies one entry of the record to a `State`, and notes the way back.

Entries are applied in the order of arrival, and what comes of one depends only on it, on the state before and on which
barriers are dismissed. So a discard can go back to just before its scan, and apply the later entries again.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bridge.barriers import alarm, diff, history, keys, manual, undo
from bridge.barriers.alarm import Look, Opening, Reason
from bridge.barriers.history import FIXED, REMOVED, Turn
from bridge.barriers.observation import Observation
from bridge.barriers.pages import PageState, Result
from bridge.barriers.rekey import rekey
from bridge.barriers.scan import Intake, Seen
from bridge.barriers.state import State
from bridge.scans.record import Content, Entry


@dataclass
class Effect:
    """Of an entry, on all barriers: advice and the dismissed are among them."""

    at: int
    scan_id: str | None
    seen: Seen = field(default_factory=Seen)
    opened: dict[str, Reason | None] = field(default_factory=dict)  # each with why it is not new
    fixed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


def apply(state: State, entry: Entry, content: Content, dismissed: Collection[str]) -> Effect:
    """An entry that does not count is a preview: it is never late, and takes no stock. Follow it with `finish`."""
    undo.begin(state)
    at = int((entry.as_of if entry.counts else entry.created_at).timestamp())
    effect = Effect(at, entry.scan_id)
    if state.survey.keys_version != keys.VERSION:
        effect.seen.split_off = rekey(state, at)
        state.survey = state.survey._replace(keys_version=keys.VERSION)
        _note_turns(state, effect, _sum_up(state, state.pages.before))
    rekeyed = {page_id: state.pages[page_id] for page_id in state.pages.before}

    if entry.at_own_address and not state.survey.at_own_address:
        state.survey = state.survey._replace(at_own_address=True)
        if entry.scanner:
            manual.forget_scanners(state, manual.drop_results(state, _is_of_a_stand_in))
    if entry.scanner:
        facts = (entry.scanner, entry.scanner_version, at, entry.scan_id)
        intake = Intake(state, Observation(content, state.page_id, *facts, is_preview=not entry.counts), dismissed)
        if entry.completed:
            intake.take_results()
        intake.take_failures()
        effect.seen = intake.seen
    else:
        manual.apply(state, content, entry.created_at.timestamp())
    _note_turns(state, effect, _sum_up(state, state.pages.before | rekeyed))
    _note_last_seen(state, effect)
    return effect


def finish(state: State, entry: Entry) -> None:
    """Keeps the way back with an entry that counts, and takes a preview back at once."""
    entry.undo = undo.pack(state) if entry.counts else None
    if not entry.counts:
        undo.roll_back(state)


def _is_of_a_stand_in(_scanner: str, result: Result) -> bool:
    """Until the site is scanned at its own address, no other host's results can be at these paths."""
    return result.assessed_at is not None and result.path.startswith("/") and not result.path.startswith("//")


def _sum_up(state: State, before: Mapping[str, PageState]) -> diff.Sums:
    """Gives barriers their figures and examples, from the pages that have changed since `before`."""
    changed = [pair for pair in state.pages.changes_since(before).values() if not diff.is_unchanged(*pair)]
    displaced = {barrier_id for pair in changed for barrier_id in diff.changed_places(*pair)}
    concerned = displaced.union(*(after.barrier_ids for _, after in changed))
    state.barriers.load(concerned)
    spreads = state.spreads(displaced) if displaced else {}
    sums = {one: (state.barriers[one], diff.summed_up(state.barriers[one], spreads.get(one, ()))) for one in displaced}
    barriers = {one: sums[one][1] if one in sums else state.barriers[one] for one in concerned}
    state.pages.load(barrier.page_id for barrier in barriers.values() if barrier.pages)
    for barrier_id, barrier in barriers.items():
        page = state.pages[barrier.page_id] if barrier.pages else None
        state.barriers[barrier_id] = barrier.with_example(page.path, page.example(barrier_id)) if page else barrier
    return sums


def _note_turns(state: State, effect: Effect, sums: diff.Sums) -> None:
    seen, at = effect.seen, effect.at
    turned = diff.turned(sums, {one.barrier_id for one in seen.mended})
    state.histories.load([*turned.opened, *turned.fixed, *turned.removed])
    for barrier_id, looks in _looks_by_barrier(seen, turned.opened).items():
        turns, was_part_of_another = state.histories[barrier_id], barrier_id in seen.split_off
        opening = Opening(barrier_id, at, turns, looks, seen.takes_stock, was_part_of_another)
        effect.opened[barrier_id] = reason = alarm.why_not_new(opening)
        _set_history(state, barrier_id, alarm.history_after(opening, reason, effect.scan_id))
    for kind, closed, listed in ((FIXED, turned.fixed, effect.fixed), (REMOVED, turned.removed, effect.removed)):
        for barrier_id in closed:
            if barrier_id in seen.merged:
                _set_history(state, barrier_id, [])
                state.barriers[barrier_id] = state.barriers[barrier_id]._replace(merged_into=seen.merged[barrier_id])
            else:
                _set_history(state, barrier_id, history.extended(state.histories[barrier_id], kind, at, effect.scan_id))
                listed.append(barrier_id)


def _note_last_seen(state: State, effect: Effect) -> None:
    state.barriers.load(barrier_ids := set(effect.seen.barrier_ids.values()))
    for barrier_id in barrier_ids:
        if state.barriers[barrier_id].last_seen_at < effect.at:
            state.barriers[barrier_id] = state.barriers[barrier_id]._replace(last_seen_at=effect.at)


def _set_history(state: State, barrier_id: str, turns: list[Turn]) -> None:
    state.histories[barrier_id] = turns
    state.barriers[barrier_id] = state.barriers[barrier_id].with_history(turns)


def _looks_by_barrier(seen: Seen, barrier_ids: list[str]) -> dict[str, list[Look]]:
    looks: dict[str, list[Look]] = {barrier_id: [] for barrier_id in barrier_ids}
    for look in seen.looks.values() if looks else ():
        for barrier_id in looks.keys() & look.result.barrier_ids:
            looks[barrier_id].append(look)
    return looks
