"""Writes what has changed in a `State`, once, however many entries were applied to it or undone."""

from collections import defaultdict
from collections.abc import Iterable, Set
from itertools import takewhile
from typing import Any

from sqlalchemy import Executable, bindparam, delete, insert, select, update

from bridge import clock, db, ids
from bridge.barriers import assignments, diff
from bridge.barriers.history import DISMISSED, NO_BARRIER, BarrierState
from bridge.barriers.model import Barrier, Change, Key, Page, Place, SiteState, Tombstone
from bridge.barriers.pages import NO_PAGE, PageState
from bridge.barriers.state import State

Values = dict[str, Any]

_TIMES = ("first_seen_at", "last_seen_at", "open_since", "fixed_at", "removed_at")
_DELETE_PLACE = delete(Place).where(Place.barrier_id == bindparam("barrier"), Place.page_id == bindparam("page"))
_UPDATE_BARRIER = update(Barrier).where(Barrier.id == bindparam("barrier"))
_UPDATE_BARRIERS = update(Barrier).where(Barrier.id.in_(bindparam("ids", expanding=True)))


def save(state: State) -> SiteState:
    """The state must not be used afterwards."""
    totals = state.totals(state.standing_answers)
    for write in (_write_pages, _write_barriers, _write_histories, _write_keys):
        write(state)
    row = state.row or SiteState(**_owner(state))
    for name, value in state.survey.document().items():
        setattr(row, name, value)
    row.last_scan_at, row.totals = state.survey.last_scan_at, totals
    state.session.add(row)
    return row


def save_totals(state: State) -> None:
    """After a barrier was dismissed, confirmed or reopened."""
    assert state.row
    state.row.totals = diff.totals(state.stored_figures)


def _write_pages(state: State) -> None:
    changes, places, cleared = state.pages.changes_since(state.pages.stored), [], []
    for page_id, (before, after) in changes.items():
        for barrier_id, weight in diff.changed_places(before, after).items():
            if weight:
                places.append(
                    {"barrier_id": barrier_id, "page_id": page_id, "site_id": state.site.id, **weight._asdict()}
                )
            else:
                cleared.append({"barrier": barrier_id, "page": page_id})
    _execute(state, db.insert_or_replace(Place), places)
    _execute(state, _DELETE_PLACE, cleared)
    confirmed = state.standing_answers.confirmed
    for table in (Page, Tombstone):
        now_here = {page_id: after for page_id, (_, after) in changes.items() if _table_of(after) is table}
        rows = [_owner(state) | _page_row(page_id, page, confirmed) for page_id, page in now_here.items()]
        _execute(state, db.insert_or_replace(table), rows)
        _delete(
            state, table, {one for one, (before, _) in changes.items() if _table_of(before) is table} - set(now_here)
        )


def _table_of(page: PageState) -> type[Page | Tombstone] | None:
    return Page if page.results else None if page == NO_PAGE else Tombstone


def _page_row(page_id: str, page: PageState, confirmed: Set[str]) -> Values:
    if not page.results:
        return {"id": page_id, "packed": page.pack()}
    (scanner, newest), results = page.newest, page.results.values()
    assessed_at = max(one.assessed_at or 0 for one in results)
    return {
        "id": page_id,
        "packed": page.pack(),
        "path": newest.path,
        "open_findings": sum(
            not one.advisory or barrier_id in confirmed
            for barrier_id in page.findings
            for one in page.elements(barrier_id)
        ),
        "assessed_at": clock.at(assessed_at) if assessed_at else None,
        "failed_scan_id": max((one.scan_id for one in results if one.failed and one.scan_id), default=None),
        "scanner": scanner,
        "scan_id": newest.scan_id,
        "scanned_at": clock.at(newest.as_of),
        "failed": newest.failed,
        "error": newest.error,
    }


def _write_barriers(state: State) -> None:
    def values(barrier_id: str, barrier: BarrierState) -> Values:
        times = {name: None if (at := getattr(barrier, name)) is None else clock.at(at) for name in _TIMES}
        status = DISMISSED if barrier_id in answers.dismissed else barrier.status
        advisory = barrier.advisory and barrier_id not in answers.confirmed
        return barrier._asdict() | times | {"status": status, "advisory": advisory}

    answers, added, changed, only_seen = state.standing_answers, [], [], defaultdict(list)
    changes = state.barriers.changes_since(state.barriers.stored)
    merged = {one: now.merged_into for one, (was, now) in changes.items() if now.merged_into and not was.merged_into}
    assignments.pass_on(state.session, merged)
    for barrier_id, (before, after) in changes.items():
        if before == NO_BARRIER:
            added.append({"id": barrier_id, **_owner(state), **values(barrier_id, after)})
        elif before._replace(last_seen_at=after.last_seen_at) == after:
            only_seen[after.last_seen_at].append(barrier_id)
        else:
            changed.append({"barrier": barrier_id, **values(barrier_id, after)})
    _execute(state, insert(Barrier), added)
    _execute(state, _UPDATE_BARRIER, changed)
    # Most barriers change in nothing else from night to night, so they share one statement.
    for at, barrier_ids in only_seen.items():
        for part in db.in_parts(barrier_ids):
            state.session.connection().execute(_UPDATE_BARRIERS, {"ids": part, "last_seen_at": clock.at(at)})


def _write_histories(state: State) -> None:
    """Turns that stay keep their rows, whose ids say when they became known."""
    changes, stored_ids = state.histories.changes_since(state.histories.stored), defaultdict(list)
    for part in db.in_parts(barrier_id for barrier_id, (before, _) in changes.items() if before):
        rows = select(Change.barrier_id, Change.id).where(Change.barrier_id.in_(part)).order_by(Change.id)
        for barrier_id, change_id in state.session.connection().execute(rows):
            stored_ids[barrier_id].append(change_id)
    dropped, added = [], []
    for barrier_id, (before, after) in changes.items():
        same = len(list(takewhile(lambda turns: turns[0] == turns[1], zip(before, after, strict=False))))
        dropped += stored_ids[barrier_id][same:]
        last_id = max(stored_ids[barrier_id], default=None)
        for turn in after[same:]:
            last_id = ids.after(last_id)
            added.append(
                _owner(state) | turn._asdict() | {"id": last_id, "barrier_id": barrier_id, "at": clock.at(turn.at)}
            )
    _delete(state, Change, dropped)
    _execute(state, insert(Change), added)


def _write_keys(state: State) -> None:
    rows = [
        _owner(state) | {"key": key, "barrier_ids": now, "former_ids": sorted(set(state.former_ids[key]) - set(now))}
        for key, (_, now) in state.keys.changes_since(state.keys.stored).items()
    ]
    _execute(state, db.insert_or_replace(Key), rows)


def _owner(state: State) -> Values:
    return {"site_id": state.site.id, "mode": state.mode}


def _execute(state: State, statement: Executable, rows: list[Values]) -> None:
    if rows:
        state.session.connection().execute(statement, rows)


def _delete(state: State, table: type[Page | Tombstone | Change], row_ids: Iterable[str]) -> None:
    for part in db.in_parts(row_ids):
        state.session.connection().execute(delete(table).where(table.id.in_(part)))
