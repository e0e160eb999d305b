"""The statements by which a `State` reads its rows. They are built once, since every scan runs most of them."""

from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, select, union_all

from bridge.barriers.history import DISMISSED, OPEN, BarrierState
from bridge.barriers.model import Barrier, Change, Confirmation, Dismissal, Key, Page, Place, Tombstone


def _of_site(table: Any) -> ColumnElement[bool]:
    is_own: ColumnElement[bool] = (table.site_id == bindparam("site")) & (table.mode == bindparam("mode"))
    return is_own


_IDS = bindparam("ids", expanding=True)  # type: ignore[var-annotated]

PAGES = union_all(*(select(table.id, table.packed).where(table.id.in_(_IDS)) for table in (Page, Tombstone)))
ALL_PAGES = select(Page.id, Page.packed).where(_of_site(Page))
ALL_TOMBSTONES = select(Tombstone.id, Tombstone.packed).where(_of_site(Tombstone))

_BY_SCANS = {name: getattr(Barrier, name) for name in BarrierState._fields} | {
    "advisory": Barrier.advisory | Barrier.asks
}
_BARRIERS = select(Barrier.id, *_BY_SCANS.values())
BARRIERS = _BARRIERS.where(Barrier.id.in_(_IDS))
ALL_BARRIERS = _BARRIERS.where(_of_site(Barrier))
BARRIERS_ON_PAGES = ALL_BARRIERS.where(Barrier.status.in_((OPEN, DISMISSED)))
REMOVED_BARRIERS = ALL_BARRIERS.where(Barrier.removed_at >= bindparam("since"))

_FIGURES = (Barrier.occurrences, Barrier.severity_rank, Barrier.criteria, Barrier.advisory)
OPEN_BARRIERS = (
    select(*_FIGURES, func.count())
    .where(_of_site(Barrier), Barrier.status == OPEN, ~Barrier.advisory | Barrier.asks)
    .group_by(*_FIGURES)
)

_KIND = (Place.barrier_id, Place.severity_rank, Place.criteria, Place.held_by)
PLACES_ELSEWHERE = (
    select(*_KIND, func.sum(Place.occurrences), func.count(), func.min(Place.page_id))
    .where(Place.barrier_id.in_(_IDS), Place.page_id.not_in(bindparam("pages", expanding=True)))
    .group_by(*_KIND)
)

HISTORIES = (
    select(Change.barrier_id, Change.kind, Change.at, Change.scan_id)
    .where(Change.barrier_id.in_(_IDS))
    .order_by(Change.id)
)
ALL_KEYS = select(Key.key, Key.barrier_ids, Key.former_ids).where(_of_site(Key))
KEYS = ALL_KEYS.where(Key.key.in_(_IDS))
DISMISSALS = (
    select(Dismissal.barrier_id, Dismissal.reason, Dismissal.created_at, Dismissal.reopened_at, Barrier.asks)
    .join(Barrier, Barrier.id == Dismissal.barrier_id, isouter=True)
    .where(_of_site(Dismissal))
)
CONFIRMATIONS = select(Confirmation.barrier_id, Confirmation.created_at, Confirmation.reopened_at).where(
    _of_site(Confirmation)
)
