"""A site's barriers and pages in memory. Rows are read when they are needed, and written only by `store.save`."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache, cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Executable, Row
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.barriers import diff, keys, model, reading
from bridge.barriers.diff import Figures, Spread, Weight
from bridge.barriers.history import NO_BARRIER, Answers, BarrierState, Turn
from bridge.barriers.model import ACCEPTED, REASONS, SiteState
from bridge.barriers.pages import NO_PAGE, PageState
from bridge.barriers.scanners import Scanner
from bridge.db import packing
from bridge.errors import OutdatedProcess
from bridge.scans.outcome import Totals
from bridge.sites.sites import Site

Value = TypeVar("Value")


class Rows(Generic[Value]):
    """Immutable values by key, as they are stored, as they were before the present entry, and as they are now."""

    def __init__(self, read: Callable[[list[str]], Mapping[str, Value]], absent: Value) -> None:
        self._read, self.absent = read, absent
        self.stored: dict[str, Value] = {}
        self.before: dict[str, Value] = {}  # only those that the entry has set
        self.now: dict[str, Value] = {}

    def __getitem__(self, key: str) -> Value:
        if key not in self.now:
            self.load([key])
        return self.now[key]

    def __setitem__(self, key: str, value: Value) -> None:
        self.before.setdefault(key, self[key])
        self.now[key] = value

    def load(self, wanted: Iterable[str]) -> None:
        for part in db.in_parts(set(wanted) - self.now.keys()):
            self.take({**dict.fromkeys(part, self.absent), **self._read(part)})

    def take(self, stored: Mapping[str, Value]) -> None:
        for key in stored.keys() - self.now.keys():
            self.stored[key] = self.now[key] = stored[key]

    def changes_since(self, earlier: Mapping[str, Value]) -> dict[str, tuple[Value, Value]]:
        """Pass `before` or `stored`."""
        return {key: (value, self.now[key]) for key, value in earlier.items() if value != self.now[key]}


class Survey(NamedTuple):
    """What is known of the site as a whole."""

    keys_version: int = keys.VERSION
    at_own_address: bool = False
    scanners: Mapping[str, Scanner] = {}

    @property
    def first_scanner(self) -> str | None:
        return min(sorted(self.scanners), key=lambda name: self.scanners[name].first_at, default=None)

    @property
    def last_scan_at(self) -> datetime | None:
        return max((clock.at(one.latest_at) for one in self.scanners.values()), default=None)

    def is_first_stocktaking(self, at: datetime) -> bool:
        """Whether a scan of that time may belong to the site's very first look."""
        first = self.scanners.get(self.first_scanner or "")
        return not first or (first.stock_since == first.first_at and first.is_taking_stock(int(at.timestamp())))

    def document(self) -> packing.Document:
        return self._asdict() | {"scanners": {name: one._asdict() for name, one in self.scanners.items()}}

    @classmethod
    def of(cls, document: packing.Document) -> "Survey":
        scanners = {name: packing.build(Scanner, one) for name, one in document["scanners"].items()}
        return packing.build(cls, document | {"scanners": scanners})


class State:
    """The caller holds the site's lock."""

    def __init__(self, session: Session, site: Site, mode: str) -> None:
        self.session, self.site, self.mode = session, site, mode
        self.row = session.get(SiteState, (site.id, mode))
        self.survey = Survey.of(vars(self.row)) if self.row else Survey()
        if self.survey.keys_version > keys.VERSION:
            raise OutdatedProcess
        self.survey_before = self.survey
        self.page_id = cache(partial(model.id_of_path, site.id, mode))
        self.pages = Rows(partial(self._read_pages, reading.PAGES), NO_PAGE)
        self.barriers = Rows(partial(self._read_barriers, reading.BARRIERS), NO_BARRIER)
        self.histories: Rows[list[Turn]] = Rows(self._read_histories, [])
        self.keys: Rows[list[str]] = Rows(partial(self._read_keys, reading.KEYS), [])
        self.former_ids: dict[str, list[str]] = defaultdict(list)  # by loaded key: all that it has ever led to
        self._has_all_pages = False

    @property
    def tables(self) -> dict[str, Rows[Any]]:
        return {"pages": self.pages, "barriers": self.barriers, "histories": self.histories, "keys": self.keys}

    def all_pages(self) -> dict[str, PageState]:
        """Those that have results, and whichever others are loaded."""
        if not self._has_all_pages:
            self.pages.take(self._read_pages(reading.ALL_PAGES))
            self._has_all_pages = True
        return dict(self.pages.now)

    def all_barriers(self, *, only_on_pages: bool = False) -> dict[str, BarrierState]:
        """With `only_on_pages`, those and perhaps some others."""
        self.barriers.take(self._read_barriers(reading.BARRIERS_ON_PAGES if only_on_pages else reading.ALL_BARRIERS))
        return {barrier_id: one for barrier_id, one in self.barriers.now.items() if one != NO_BARRIER}

    def load_everything(self) -> None:
        self.all_pages()
        self.pages.take(self._read_pages(reading.ALL_TOMBSTONES))
        self.histories.load(self.all_barriers())
        self.keys.take(self._read_keys(reading.ALL_KEYS))

    def removed_since(self, at: int) -> dict[str, BarrierState]:
        self.barriers.take(self._read_barriers(reading.REMOVED_BARRIERS, since=clock.at(at)))
        return {barrier_id: one for barrier_id, one in self.barriers.now.items() if (one.removed_at or 0) >= at}

    def spreads(self, barrier_ids: set[str]) -> dict[str, list[Spread]]:
        """Where these barriers are: in the loaded pages, and by the stored places of the others."""
        if len(self.pages.now) > db.BATCH:
            self.all_pages()
        spreads = defaultdict(list)
        for part in () if self._has_all_pages else db.in_parts(barrier_ids):
            rows = self._rows(reading.PLACES_ELSEWHERE, ids=part, pages=list(self.pages.now))
            for barrier_id, rank, criteria, held_by, occurrences, pages, first_page_id in rows:
                spreads[barrier_id].append(Spread(Weight(occurrences, rank, criteria, held_by), pages, first_page_id))
        for page_id, page in self.pages.now.items():
            for barrier_id in page.barrier_ids & barrier_ids:
                spreads[barrier_id].append(Spread(diff.weight(page, barrier_id), 1, page_id))
        return spreads

    def totals(self, answers: Answers) -> Totals:
        """The stored ones, with what has changed in the loaded barriers."""
        standing = self.standing_answers
        self.barriers.load((standing.dismissed ^ answers.dismissed) | (standing.confirmed ^ answers.confirmed))
        stored, now = diff.figures(self.barriers.stored, standing), diff.figures(self.barriers.now, answers)
        return self.row.totals if self.row and stored == now else diff.totals(self.stored_figures - stored + now)

    @cached_property
    def stored_figures(self) -> Figures:
        return Counter({row[:-1]: row[-1] for row in self._rows(reading.OPEN_BARRIERS)})

    def answers(self, at: datetime | None = None, reasons: Collection[str] = REASONS) -> Answers:
        """As they stand now, or stood at that time. Who accepts a question has said that it is a barrier."""

        def stands(one: Row[Any]) -> bool:
            return (not at or one.created_at <= at) and (not one.reopened_at or bool(at and at < one.reopened_at))

        dismissals, confirmations = (list(filter(stands, rows)) for rows in self._answers)
        accepted = [one for one in dismissals if one.reason == ACCEPTED and one.asks]
        return Answers(
            dismissed={one.barrier_id for one in dismissals if one.reason in reasons},
            confirmed={one.barrier_id for one in (*accepted, *confirmations)},
        )

    @cached_property
    def standing_answers(self) -> Answers:
        return self.answers()

    @cached_property
    def _answers(self) -> tuple[Sequence[Row[Any]], Sequence[Row[Any]]]:
        return self._rows(reading.DISMISSALS), self._rows(reading.CONFIRMATIONS)

    def _read_pages(self, query: Executable, ids: Sequence[str] = ()) -> dict[str, PageState]:
        rows = self._rows(query, ids=ids)
        return {page_id: PageState.unpack(packed) for page_id, packed in rows if page_id not in self.pages.now}

    def _read_barriers(self, query: Executable, ids: Sequence[str] = (), **more: object) -> dict[str, BarrierState]:
        def read(values: Iterable[Any]) -> BarrierState:
            return BarrierState._make(int(one.timestamp()) if isinstance(one, datetime) else one for one in values)

        return {row[0]: read(row[1:]) for row in self._rows(query, ids=ids, **more)}

    def _read_histories(self, ids: Sequence[str]) -> dict[str, list[Turn]]:
        histories = defaultdict(list)
        for barrier_id, kind, at, scan_id in self._rows(reading.HISTORIES, ids=ids):
            histories[barrier_id].append(Turn(kind, int(at.timestamp()), scan_id))
        return histories

    def _read_keys(self, query: Executable, ids: Sequence[str] = ()) -> dict[str, list[str]]:
        rows = self._rows(query, ids=ids)
        for key, barrier_ids, former_ids in rows:
            self.former_ids[key] = list(dict.fromkeys([*barrier_ids, *former_ids, *self.former_ids[key]]))
        return {key: barrier_ids for key, barrier_ids, _ in rows}

    def _rows(self, query: Executable, **values: object) -> Sequence[Any]:
        return self.session.connection().execute(query, {"site": self.site.id, "mode": self.mode, **values}).all()
