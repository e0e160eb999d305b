"""Reading and writing one site's pages and places."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select
from sqlalchemy.orm import Session

from bridge import db
from bridge.barriers import matching, model
from bridge.barriers.comparison import NO_PAGE, Comparison
from bridge.barriers.matching import Identity, Sighting
from bridge.barriers.model import Page, Place
from bridge.barriers.pages import PageState
from bridge.scans.report import SEVERITIES, in_order
from bridge.sites.addresses import page_key
from bridge.wcag import criteria

_PACKED = select(Page.path, Page.packed)
_BY_ID = _PACKED.where(Page.id.in_(bindparam("ids", expanding=True)))
_OF_SITE = _PACKED.where(Page.site_id == bindparam("site"), Page.mode == bindparam("mode"))
_DELETE_PLACE = delete(Place).where(Place.barrier_id == bindparam("barrier"), Place.page_id == bindparam("page"))


class Weight(NamedTuple):
    """Of a barrier, on one page or on several."""

    occurrences: int
    severity_rank: int
    criteria: str


class Spread(NamedTuple):
    weight: Weight
    pages: int
    first_page_id: str


@dataclass
class Store:
    session: Session
    site_id: str
    mode: str
    _barrier_ids: dict[Identity, str] = field(default_factory=dict)

    def barrier_id(self, identity: Identity) -> str:
        if identity not in self._barrier_ids:
            self._barrier_ids[identity] = model.barrier_id(self.site_id, self.mode, identity)
        return self._barrier_ids[identity]

    def page_id(self, key: str) -> str:
        return model.page_id(self.site_id, self.mode, key)

    def all_pages(self) -> dict[str, PageState]:
        rows = self.session.connection().execute(_OF_SITE, {"site": self.site_id, "mode": self.mode})
        return {page_key(path): PageState.unpack(packed) for path, packed in rows}

    def pages(self, page_ids: Iterable[str]) -> dict[str, PageState]:
        parts = (self.session.connection().execute(_BY_ID, {"ids": part}) for part in db.in_parts(page_ids))
        return {page_key(path): PageState.unpack(packed) for rows in parts for path, packed in rows}

    def write(self, comparison: Comparison) -> set[Identity]:
        """Stores the pages that changed, and returns the barriers whose places did."""
        changed, pages, removed, places, cleared = set(), [], [], [], []
        for key in comparison.changed_keys:
            page_id, page = self.page_id(key), comparison.after.get(key, NO_PAGE)
            old, new = _weights(comparison.before.get(key, NO_PAGE)), _weights(page)
            if page.results:
                pages.append(self._page_row(page_id, page, new))
            else:
                removed.append(page_id)
            for identity in old.keys() | new.keys():
                if old.get(identity) == new.get(identity):
                    continue
                changed.add(identity)
                if identity in new:
                    owner = {"barrier_id": self.barrier_id(identity), "page_id": page_id, "site_id": self.site_id}
                    places.append(owner | new[identity]._asdict())
                else:
                    cleared.append({"barrier": self.barrier_id(identity), "page": page_id})
        writes = ((db.insert_or_replace(Page), pages), (db.insert_or_replace(Place), places), (_DELETE_PLACE, cleared))
        for statement, rows in writes:
            if rows:
                self.session.connection().execute(statement, rows)
        for part in db.in_parts(removed):
            self.session.connection().execute(delete(Page).where(Page.id.in_(part)))
        return changed

    def spreads(self, barrier_ids: Collection[str]) -> dict[str, Spread]:
        """Of those barriers that are on any page."""
        kind = (Place.barrier_id, Place.severity_rank, Place.criteria)
        sums = select(*kind, func.sum(Place.occurrences), func.count(), func.min(Place.page_id)).group_by(*kind)
        groups = defaultdict(list)
        for part in db.in_parts(barrier_ids):
            for barrier_id, rank, failed, count, pages, first in self.session.execute(sums.where(kind[0].in_(part))):
                groups[barrier_id].append(Spread(Weight(count, rank, failed), pages, first))
        return {
            barrier_id: Spread(
                _together([one.weight for one in parts]),
                sum(one.pages for one in parts),
                min(one.first_page_id for one in parts),
            )
            for barrier_id, parts in groups.items()
        }

    def _page_row(self, page_id: str, page: PageState, weights: dict[Identity, Weight]) -> dict[str, object]:
        newest = page.newest
        assessed_at = max(result.assessed_at or 0 for result in page.results.values())
        return {
            "id": page_id,
            "site_id": self.site_id,
            "mode": self.mode,
            "path": page.path,
            "open_findings": sum(one.occurrences for identity, one in weights.items() if not identity.advisory),
            "assessed_at": moment(assessed_at) if assessed_at else None,
            "scanner": next(name for name, result in page.results.items() if result is newest),
            "scan_id": newest.scan_id,
            "scanned_at": moment(newest.as_of),
            "failed_scan_id": max(
                (one.scan_id for one in page.results.values() if one.failed and one.scan_id), default=None
            ),
            "failed": newest.failed,
            "error": newest.error,
            "packed": page.pack(),
        }


def moment(unix_time: int) -> datetime:
    return datetime.fromtimestamp(unix_time, UTC)


def _weights(page: PageState) -> dict[Identity, Weight]:
    counted = {(one.scanner, one.number) for one in matching.once_each(page.sightings)}
    weights = defaultdict(list)
    for sighting in page.sightings:
        weights[sighting.barrier].append(_weight(sighting, (sighting.scanner, sighting.number) in counted))
    return {identity: _together(parts) for identity, parts in weights.items()}


def _weight(sighting: Sighting, counts: bool) -> Weight:
    finding = sighting.finding
    failed = (one for one in finding.success_criteria if finding.advisory or criteria.is_binding(one))
    return Weight(int(counts), SEVERITIES.index(finding.severity), " ".join(failed))


def _together(parts: list[Weight]) -> Weight:
    if len(parts) == 1:
        return parts[0]
    failed = in_order(criterion for written in {one.criteria for one in parts} for criterion in written.split())
    return Weight(sum(one.occurrences for one in parts), min(one.severity_rank for one in parts), " ".join(failed))
