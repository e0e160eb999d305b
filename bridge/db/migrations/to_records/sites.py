"""Each site's state, in the new tables. It holds one site's pages at a time."""

import json
import lzma
from collections import defaultdict
from typing import Any

import sqlalchemy as sa

from bridge.db.migrations.to_records import pages

OWN_SCANNER, OWN_VERSION = "a11y-bridge", "0.2.0"
# Version 0.1 counted too little of pa11y's reports. That makes its reading an older version of that scanner.
UNDERCOUNTED, COUNTED_IN_FULL = "1", "2"


def _table(name: str, *columns: str, **typed: Any) -> sa.TableClause:
    return sa.table(name, *map(sa.column, columns), *(sa.column(column, kind) for column, kind in typed.items()))


_states = _table(
    "scanned_sites",
    "site_id",
    "mode",
    "keys_version",
    "needs_replay",
    "at_own_address",
    scanners=sa.JSON,
    totals=sa.JSON,
)
_pages = _table("scanned_pages", "id", "site_id", "mode", packed=sa.LargeBinary)
_places = _table("places", "barrier_id", "page_id", "held_by")
_barriers = _table("barriers", "id", "site_id", "mode", "held_by", "first_seen_at", "pages", advisory=sa.Boolean)
_changes = _table("barrier_changes", "id", "site_id", "mode", "barrier_id", "kind", "at")
_entries = _table(
    "record_entries",
    "id",
    "site_id",
    "mode",
    "counts",
    "completed",
    "scan_id",
    "scanner",
    "scanner_version",
    packed=sa.LargeBinary,
)
_scans = _table("scans", "id", "site_totals")


def convert(connection: sa.Connection) -> None:
    for site_id, mode, scanners in connection.execute(
        sa.select(_states.c.site_id, _states.c.mode, _states.c.scanners)
    ).all():
        _convert_pages(connection, site_id, mode, {name: one["undercounted_at"] for name, one in scanners.items()})
        converted = {name: _scanner(name, one) for name, one in scanners.items()}
        connection.execute(sa.update(_states).filter_by(site_id=site_id, mode=mode).values(scanners=converted))
    _mark_unbuilt(connection)
    _give_advice_a_history(connection)
    _name_versions(connection)


def _convert_pages(connection: sa.Connection, site_id: str, mode: str, undercounted_at: dict[str, int]) -> None:
    packed_pages, places, barriers = [], [], defaultdict[str, set[str]](set)
    for page_id, old in connection.execute(
        sa.select(_pages.c.id, _pages.c.packed).filter_by(site_id=site_id, mode=mode)
    ):
        packed, held_by = pages.convert(old, site_id, mode, undercounted_at)
        packed_pages.append({"page": page_id, "packed": packed})
        for barrier_id, scanners in held_by.items():
            places.append({"barrier": barrier_id, "page": page_id, "held_by": json.dumps(scanners)})
            barriers[barrier_id].update(scanners)
    barrier, page = sa.bindparam("barrier"), sa.bindparam("page")  # type: ignore[var-annotated]
    for statement, rows in (
        (sa.update(_pages).filter_by(id=page), packed_pages),
        (sa.update(_places).filter_by(barrier_id=barrier, page_id=page), places),
        (
            sa.update(_barriers).filter_by(id=barrier),
            [{"barrier": one, "held_by": json.dumps(sorted(scanners))} for one, scanners in barriers.items()],
        ),
    ):
        if rows:
            connection.execute(statement, rows)


def _scanner(name: str, old: dict[str, Any]) -> dict[str, Any]:
    versions = [OWN_VERSION] if name == OWN_SCANNER else []
    if old["undercounted_at"]:
        versions = [UNDERCOUNTED, COUNTED_IN_FULL] if old["latest_at"] > old["undercounted_at"] else [UNDERCOUNTED]
    times = {member: old[member] for member in ("first_at", "latest_at", "whole_site_at")}
    return times | {"stock_since": old["first_at"] if old["taking_stock"] else None, "versions": versions}


def _mark_unbuilt(connection: sa.Connection) -> None:
    """The states of sites whose entries migration 0002 has written."""
    recorded = sa.select(_entries.c.site_id, _entries.c.mode).where(_entries.c.counts, _entries.c.completed)
    for site_id, mode in connection.execute(recorded.except_(sa.select(_states.c.site_id, _states.c.mode))).all():
        empty = {"keys_version": 0, "scanners": {}, "at_own_address": False, "totals": {"open_barriers": 0}}
        connection.execute(sa.insert(_states).values(site_id=site_id, mode=mode, **empty))
    connection.execute(sa.update(_states).filter_by(keys_version=0).values(needs_replay=True))


def _give_advice_a_history(connection: sa.Connection) -> None:
    """The row's id is the barrier's, but begins with 00, so that it sorts before those of all later turns."""
    barrier = _barriers.c
    early_id = sa.literal("00").concat(sa.func.substr(barrier.id, 3))
    found = sa.select(early_id, barrier.site_id, barrier.mode, barrier.id, sa.literal("found"), barrier.first_seen_at)
    connection.execute(
        sa.insert(_changes).from_select(list(_changes.c), found.where(barrier.advisory, barrier.pages > 0))
    )


def _name_versions(connection: sa.Connection) -> None:
    connection.execute(sa.update(_entries).filter_by(scanner=OWN_SCANNER).values(scanner_version=OWN_VERSION))
    of_0_1 = sa.select(_entries.c.id).outerjoin(_scans, _scans.c.id == _entries.c.scan_id)
    for entry_id in connection.scalars(
        of_0_1.where(_scans.c.site_totals.is_(None), _entries.c.scanner.is_not(None))
    ).all():
        packed = connection.execute(sa.select(_entries.c.packed).filter_by(id=entry_id)).scalar_one()
        if json.loads(lzma.decompress(packed)).get("undercounted"):
            connection.execute(sa.update(_entries).filter_by(id=entry_id).values(scanner_version=UNDERCOUNTED))
