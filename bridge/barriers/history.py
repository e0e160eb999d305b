"""When each barrier opened and closed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from bridge import db, ids
from bridge.barriers.model import FIXED, FOUND, NEW, OPENINGS, Barrier, Change


class Histories:
    """Those of some barriers. `save` writes what was changed in them."""

    def __init__(self, session: Session, barrier_ids: Iterable[str]) -> None:
        self._session = session
        self._changes: dict[str, list[Change]] = defaultdict(list)
        for part in db.in_parts(barrier_ids):
            for change in session.scalars(select(Change).where(Change.barrier_id.in_(part)).order_by(Change.id)):
                self._changes[change.barrier_id].append(change)
        self._stored = {change.id for changes in self._changes.values() for change in changes}

    def of(self, barrier: Barrier) -> Sequence[Change]:
        return self._changes[barrier.id]

    def add(self, barrier: Barrier, kind: str, at: datetime, scan_id: str | None) -> None:
        owner = {"site_id": barrier.site_id, "mode": barrier.mode, "barrier_id": barrier.id}
        self.replace(barrier, [*self.of(barrier), Change(id=ids.new(), kind=kind, at=at, scan_id=scan_id, **owner)])

    def inherit(self, barrier: Barrier, predecessor: Barrier) -> None:
        for change in self.of(predecessor):
            self.add(barrier, change.kind, change.at, change.scan_id)

    def replace(self, barrier: Barrier, changes: Sequence[Change]) -> None:
        """Also sets the barrier's times, which follow from its history."""
        self._changes[barrier.id] = list(changes)
        if changes:
            opening = next(change for change in reversed(changes) if change.kind in OPENINGS)
            barrier.first_seen_at, barrier.open_since, barrier.was_new = changes[0].at, opening.at, opening.kind == NEW
            barrier.fixed_at = None if opening is changes[-1] else changes[-1].at

    def mend(self, barrier: Barrier, void_scan_ids: frozenset[str]) -> None:
        """Takes out what scans that no longer count did, so that the rest again leads to the barrier's state."""
        changes: list[Change] = []
        for change in self.of(barrier):
            if change.scan_id not in void_scan_ids and (change.kind in OPENINGS) != _is_open(changes):
                changes.append(change)
        first_seen_at = barrier.first_seen_at
        self.replace(barrier, changes[:-1] if barrier.pages and not _is_open(changes) else changes)
        if barrier.pages and not changes:
            self.add(barrier, FOUND, min(first_seen_at, barrier.last_seen_at), None)
        elif not barrier.pages and _is_open(changes):
            self.add(barrier, FIXED, max(barrier.last_seen_at, changes[-1].at), None)

    def save(self) -> None:
        changes = {change.id: change for changes in self._changes.values() for change in changes}
        for part in db.in_parts(self._stored - changes.keys()):
            self._session.execute(delete(Change).where(Change.id.in_(part)))
        if added := [change for key, change in changes.items() if key not in self._stored]:
            rows = [{column.name: getattr(change, column.name) for column in Change.__table__.c} for change in added]
            self._session.connection().execute(insert(Change), rows)


def _is_open(changes: Sequence[Change]) -> bool:
    return bool(changes) and changes[-1].kind in OPENINGS
