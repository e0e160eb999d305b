"""The only writer of a site's barriers. It applies one entry of the record to a `State`, and notes the way back.

Entries are applied in the order of arrival, and what comes of one depends only on it, on the state before and on which
barriers are dismissed. So a discard can go back to just before its scan, and apply the later entries again.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bridge.barriers import alarm, diff, history, keys, manual, scan, undo
from bridge.barriers.alarm import Look, Opening, Reason
from bridge.barriers.history import FIXED, REMOVED, Turn
from bridge.barriers.observation import Observation
from bridge.barriers.pages import PageState, Result
from bridge.barriers.rekey import rekey
from bridge.barriers.scan import Seen
from bridge.barriers.state import State
from bridge.scans.record import Content, Entry


@dataclass
class Effect:
    """Of an entry, on all barriers: advice and the dismissed are among them."""

    seen: Seen = field(default_factory=Seen)
    opened: dict[str, Reason | None] = field(default_factory=dict)  # each with why it is not new
    fixed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


def apply(state: State, entry: Entry, content: Content, dismissed: Collection[str]) -> Effect:
    """An entry that does not count is a preview: it is never late, and takes no stock. Follow it with `finish`."""
    undo.begin(state)
    effect, at = Effect(), int((entry.as_of if entry.counts else entry.created_at).timestamp())
    if state.survey.keys_version != keys.VERSION:
        rekey(state, at)
        state.survey = state.survey._replace(keys_version=keys.VERSION)
        _settle(state, state.pages.before, effect, Turn("", at, entry.scan_id), has_new_keys=True)
    rekeyed = {page_id: state.pages[page_id] for page_id in state.pages.before}

    if entry.at_own_address and not state.survey.at_own_address:
        state.survey = state.survey._replace(at_own_address=True)
        if entry.scanner:
            manual.forget_scanners(state, manual.drop_results(state, _is_of_a_stand_in))
    if entry.scanner:
        observation = Observation(
            content, state.page_id, entry.scanner, entry.scanner_version, at, entry.scan_id, not entry.counts
        )
        if entry.completed:
            effect.seen = scan.apply(state, observation, dismissed)
        scan.note_failures(state, observation)
    else:
        manual.apply(state, content, entry.created_at.timestamp())
    _settle(state, state.pages.before | rekeyed, effect, Turn("", at, entry.scan_id))
    return effect


def finish(state: State, entry: Entry) -> None:
    """Keeps the way back with an entry that counts, and takes a preview back at once."""
    entry.undo = undo.pack(state) if entry.counts else None
    if not entry.counts:
        undo.roll_back(state)


def _is_of_a_stand_in(_scanner: str, result: Result) -> bool:
    """Until the site is scanned at its own address, no other host's results can be at these paths."""
    return result.assessed_at is not None and result.path.startswith("/") and not result.path.startswith("//")


def _settle(
    state: State, before: Mapping[str, PageState], effect: Effect, when: Turn, has_new_keys: bool = False
) -> None:
    """Brings the barriers in line with the pages that have changed since `before`."""
    changes, seen = state.pages.changes_since(before).values(), effect.seen
    changed = [(old, new) for old, new in changes if not diff.is_unchanged(old, new)]
    displaced = {barrier_id for old, new in changed for barrier_id in diff.changed_places(old, new)}
    reworded = {barrier_id for _, new in changed for barrier_id in new.barrier_ids}
    state.barriers.load([*displaced, *reworded, *seen.barrier_ids.values()])

    spreads = state.spreads(displaced) if displaced else {}
    sums = {one: (state.barriers[one], diff.summed_up(state.barriers[one], spreads.get(one, ()))) for one in displaced}
    for barrier_id, (_, summed_up) in sums.items():
        state.barriers[barrier_id] = summed_up
    _set_examples(state, displaced | reworded)
    for barrier_id in set(seen.barrier_ids.values()):
        if state.barriers[barrier_id].last_seen_at < when.at:
            state.barriers[barrier_id] = state.barriers[barrier_id]._replace(last_seen_at=when.at)

    turned = diff.turned(sums, {one.barrier_id for one in seen.mended})
    state.histories.load([*turned.opened, *turned.fixed, *turned.removed])
    looks = _looks_by_barrier(seen, set(turned.opened))
    for barrier_id in turned.opened:
        opening = Opening(
            barrier_id, when.at, state.histories[barrier_id], looks[barrier_id], seen.takes_stock, has_new_keys
        )
        effect.opened[barrier_id] = reason = alarm.why_not_new(opening)
        _set_history(state, barrier_id, alarm.history_after(opening, reason, when.scan_id))
    for kind, closed, listed in ((FIXED, turned.fixed, effect.fixed), (REMOVED, turned.removed, effect.removed)):
        for barrier_id in closed:
            if successor := seen.merged.get(barrier_id):
                _set_history(state, barrier_id, [])
                state.barriers[barrier_id] = state.barriers[barrier_id]._replace(merged_into=successor)
            else:
                _set_history(
                    state, barrier_id, history.extended(state.histories[barrier_id], kind, when.at, when.scan_id)
                )
                listed.append(barrier_id)


def _set_examples(state: State, barrier_ids: set[str]) -> None:
    barriers = {
        barrier_id: state.barriers[barrier_id] for barrier_id in barrier_ids if state.barriers[barrier_id].pages
    }
    state.pages.load(barrier.page_id for barrier in barriers.values())
    for barrier_id, barrier in barriers.items():
        page = state.pages[barrier.page_id]
        state.barriers[barrier_id] = barrier.with_example(page.path, page.example(barrier_id))


def _set_history(state: State, barrier_id: str, turns: list[Turn]) -> None:
    state.histories[barrier_id] = turns
    state.barriers[barrier_id] = state.barriers[barrier_id].with_history(turns)


def _looks_by_barrier(seen: Seen, barrier_ids: set[str]) -> dict[str, list[Look]]:
    looks = defaultdict(list)
    for look in seen.looks.values() if barrier_ids else ():
        for barrier_id in barrier_ids.intersection(look.result.barrier_ids):
            looks[barrier_id].append(look)
    return looks
