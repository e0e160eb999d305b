"""The record: what each scan said, and what people said of a site's pages and barriers, in the order of arrival."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any, Self

from sqlalchemy import Index, LargeBinary, Select, bindparam, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock, ids
from bridge.db import packing
from bridge.db.model import Id, Record, belongs_to
from bridge.scans.model import Scan
from bridge.scans.report import Finding, Untested
from bridge.sites.sites import Site

_FORMAT = packing.Format(2, dense=True)
_COLUMNS_OF_FORMAT_1 = (
    "rule page_url severity success_criteria title selector html_snippet help help_url advisory needs_review"
)


@dataclass(frozen=True)
class Entered:
    """A barrier that a person has found, whole, as it is from this entry on."""

    id: str
    rule: str
    severity: str
    success_criteria: Sequence[str] = ()
    paths: Sequence[str] = ()
    title: str | None = None  # None: it has its rule's words
    description: str | None = None
    remedy: str | None = None
    is_open: bool = True


@dataclass
class Content:
    """Pages are named by their paths; findings keep the address that was reported."""

    findings: list[Finding] = field(default_factory=list)
    repeats: list[int] = field(default_factory=list)  # findings that another spelling of their page has too
    assessed: dict[str, str] = field(default_factory=dict)  # by reported address: the page's path
    untested: list[Untested] = field(default_factory=list)
    failed: dict[str, str | None] = field(default_factory=dict)  # each with its error
    gone: list[str] = field(default_factory=list)  # for all scanners
    skipped: dict[str, str] = field(default_factory=dict)  # gone for this scanner alone, each with its reason
    whole_site: bool = False
    omits_clean_pages: bool = False
    ends_stocktaking: bool = False  # it aimed at the whole site, even if it fell short
    pages_left_out: int = 0
    scope: str | None = None  # a digest of the site's settings that decide which pages the scan could find
    started_at: float | None = None  # Unix time, if the service saw the scan start

    # What only people say.
    moved: list[str] = field(default_factory=list)  # the site's old and new folder
    retired: str | None = None  # a scanner
    entered: Entered | None = None

    # What came of it. Findings are named by their positions.
    new: list[int] = field(default_factory=list)
    dismissed: list[int] = field(default_factory=list)
    confirmed: list[int] = field(default_factory=list)  # questions that count
    new_barriers: list[int] = field(default_factory=list)  # a finding of each, the most urgent first

    @property
    def marks(self) -> tuple[list[int], ...]:
        return self.new, self.dismissed, self.confirmed, self.new_barriers

    @property
    def as_answered(self) -> list[Finding]:
        findings = list(self.findings)
        for position in self.confirmed:
            findings[position] = findings[position]._replace(advisory=False, needs_review=False)
        return findings

    def pack(self) -> bytes:
        """Findings repeat most of their texts, so each column holds its distinct values once, and points at them."""
        columns = {}
        for name, column in columns_of(self.findings).items():
            distinct: dict[Any, int] = {}
            pointers = [distinct.setdefault(value, len(distinct)) for value in column]
            # A value's first use is 0, so that a column of distinct values compresses to nothing.
            columns[name] = [list(distinct), _without_first_uses(pointers)]
        return _FORMAT.pack(vars(self) | {"findings": columns, "entered": self.entered and asdict(self.entered)})

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        members = _FORMAT.unpack(packed)
        stored = members["findings"]
        if members["format"] == 1:
            stored = dict(zip(_COLUMNS_OF_FORMAT_1.split(), stored, strict=False))
        members["findings"] = findings_from({name: _values(*column) for name, column in stored.items()})
        members["untested"] = [Untested(*one) for one in members["untested"]]
        if entered := members.get("entered"):
            members["entered"] = packing.build(Entered, entered)
        return packing.build(cls, members)


class Entry(Record):
    """Its id is the order of arrival."""

    __tablename__ = "record_entries"
    __table_args__ = (Index(None, "site_id", "mode", "id"),)

    site_id: Mapped[Id] = belongs_to(Site)
    mode: Mapped[str]
    scan_id: Mapped[Id | None] = belongs_to(Scan, unique=True)  # None: a manual change
    scanner: Mapped[str | None]
    scanner_version: Mapped[str | None]
    as_of: Mapped[datetime]
    completed: Mapped[bool]
    counts: Mapped[bool]  # a preview does not
    at_own_address: Mapped[bool] = mapped_column(default=False)
    stand_in: Mapped[str | None]  # the host that stood for the site; it counts until an entry is at the own address
    packed: Mapped[bytes] = mapped_column(LargeBinary)
    undo: Mapped[bytes | None] = mapped_column(LargeBinary)  # see `barriers.undo`


_LAST_ID = select(func.max(Entry.id)).filter_by(site_id=bindparam("site"), mode=bindparam("mode"))


def of(site_id: str, mode: str) -> Select[Entry]:
    return select(Entry).filter_by(site_id=site_id, mode=mode)


def next_entry(session: Session, site_id: str, mode: str, as_of: datetime | None = None) -> Entry:
    """Under the site's lock. It sorts after all others, even if another machine's clock is ahead."""
    now, last_id = clock.now(), session.connection().scalar(_LAST_ID, {"site": site_id, "mode": mode})
    # Whole seconds, as some senders have no finer ones; and a clock that runs ahead must not outrank later scans.
    times = {"created_at": now, "as_of": min(as_of or now, now).replace(microsecond=0)}
    return Entry(id=ids.after(last_id), site_id=site_id, mode=mode, completed=True, counts=True, **times)


def columns_of(findings: Sequence[Finding]) -> dict[str, tuple[Any, ...]]:
    return dict(zip(Finding._fields, zip(*findings, strict=True), strict=False))


def findings_from(columns: dict[str, list[Any]]) -> list[Finding]:
    """From stored columns, by name. A field that has none gets its default."""
    count = len(columns.get("rule", ()))
    columns = columns | {"success_criteria": list(map(tuple, columns.get("success_criteria", ())))}
    ordered = [columns.get(name) or [Finding._field_defaults.get(name)] * count for name in Finding._fields]
    return list(map(Finding._make, zip(*ordered, strict=True)))


def content_of(session: Session, scan: Scan) -> Content:
    packed = session.scalar(select(Entry.packed).where(Entry.scan_id == scan.id))
    return Content.unpack(packed) if packed else Content()


def _without_first_uses(pointers: list[int]) -> list[int]:
    written, known = [], 0
    for pointer in pointers:
        written.append(0 if pointer == known else pointer + 1)
        known += pointer == known
    return written


def _values(distinct: list[Any], written: list[int]) -> list[Any]:
    unused = iter(distinct)
    return [distinct[pointer - 1] if pointer else next(unused) for pointer in written]
