"""Applying a site's record again: from a discarded scan on, or from its start. Barriers keep their ids."""

from collections.abc import Iterator, Mapping

from sqlalchemy import Select
from sqlalchemy.orm import Session

from bridge.barriers import apply, keys, store, undo
from bridge.barriers.history import DISCARDED, NO_BARRIER
from bridge.barriers.rekey import rekey
from bridge.barriers.state import State
from bridge.declarations import baselines
from bridge.declarations.relearning import Relearning
from bridge.scans import record
from bridge.scans.model import Scan
from bridge.scans.record import Content, Entry
from bridge.sites.sites import Site
from bridge.usecases.take_in import take_in

FormerIds = Mapping[str, list[str]]  # by key


def without(session: Session, site: Site, discarded: Entry) -> None:
    """Afterwards the site is as if it had never got that scan. The caller deletes it."""
    former_ids = _ids_by_present_keys(State(session, site, discarded.mode))
    with session.begin_nested() as first_try:
        state = _replay_without(State(session, site, discarded.mode), discarded, former_ids)
        if lost := _lost_ids(state):
            first_try.rollback()
    if lost:
        state = _replay_without(State(session, site, discarded.mode), discarded, {**former_ids, **lost})
    store.save(state)


def from_start(session: Session, site: Site, mode: str) -> None:
    """For entries that a migration has written. Their scans keep their figures."""
    state = State(session, site, mode)
    undo.revert_all(state)
    for entry in _one_by_one(session, record.of(site.id, mode).where(Entry.counts).order_by(Entry.id)):
        apply.apply(state, entry, Content.unpack(entry.packed), state.answers(entry.created_at).dismissed)
        apply.finish(state, entry)
    store.save(state).needs_replay = False


def _replay_without(state: State, discarded: Entry, former_ids: FormerIds) -> State:
    session, entries = state.session, record.of(state.site.id, state.mode)
    state.former_ids.update(former_ids)
    is_from_start = not _go_back(state, discarded, entries)
    relearning = Relearning(state, None if is_from_start else discarded.created_at)
    others = Entry.id != discarded.id if is_from_start else Entry.id > discarded.id
    for entry in _one_by_one(session, entries.where(others).order_by(Entry.id)):
        relearning.catch_up(entry.created_at)
        scan = session.get(Scan, entry.scan_id) if entry.scan_id and entry.id > discarded.id else None
        answers, in_force = state.answers(entry.created_at), relearning.in_force.values()
        if scan and (entry.counts or scan.preview):
            content = Content.unpack(entry.packed)
            marks = content.marks
            take_in(state, scan, entry, content, answers, in_force)
            if content.marks != marks:
                entry.packed = content.pack()
        elif entry.counts:
            survey, content = state.survey, Content.unpack(entry.packed)
            baselines.after_scan(
                in_force, survey, entry, content, apply.apply(state, entry, content, answers.dismissed)
            )
            apply.finish(state, entry)
        else:
            entry.undo = None
    relearning.catch_up()
    return state


def _go_back(state: State, discarded: Entry, entries: Select[Entry]) -> bool:
    """To just before that scan. False if it had to go back to the start instead.

    That is so for a scan that was stored without a way back, and in the first stocktaking, which teaches declarations.
    """
    if discarded.undo:
        applied = entries.where(Entry.id >= discarded.id, Entry.undo.is_not(None)).order_by(Entry.id.desc())
        for entry in _one_by_one(state.session, applied):
            assert entry.undo
            undo.revert(state, entry.undo)
        if not state.survey.is_first_stocktaking(discarded.as_of):
            return True
    undo.revert_all(state)
    return False


def _one_by_one(session: Session, entries: Select[Entry]) -> Iterator[Entry]:
    """Only one is in memory at a time."""
    for entry_id in session.scalars(entries.with_only_columns(Entry.id)).all():
        yield session.get_one(Entry, entry_id)


def _ids_by_present_keys(state: State) -> FormerIds:
    """Entries are applied with today's keys, which a site gets only with its next scan."""
    if state.survey.keys_version != keys.VERSION:
        rekey(state, 0)
    return state.keys.now


def _lost_ids(state: State) -> FormerIds:
    """A barrier that was first seen under a key which is no longer on record has got a new id. These are its keys."""
    stored, now = state.barriers.stored, state.barriers.now
    lost = {one for one, barrier in now.items() if barrier.status == DISCARDED and stored[one].status != DISCARDED}
    former = {
        new: old
        for key, barrier_ids in state.keys.now.items()
        for old in lost.intersection(state.former_ids[key])
        for new in barrier_ids
        if stored.get(new) == NO_BARRIER
    }
    by_key = {key: [former[one] for one in barrier_ids if one in former] for key, barrier_ids in state.keys.now.items()}
    return {key: [*old_ids, *state.former_ids[key]] for key, old_ids in by_key.items() if old_ids}
