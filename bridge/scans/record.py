"""The record: what each scan said, and what people said of a site's pages. All else about a site is derived from it."""

import json
import lzma
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Self

from sqlalchemy import Index, LargeBinary, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge.db.model import Id, Record, belongs_to
from bridge.scans.model import Scan
from bridge.scans.report import Finding, Untested
from bridge.sites.sites import Site

# A small dictionary: the default one takes 94 MB to compress with.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 4, "dict_size": 2**20}]


@dataclass
class Content:
    """Pages are named by their paths; findings keep the address that was reported."""

    findings: list[Finding] = field(default_factory=list)
    assessed: dict[str, str] = field(default_factory=dict)  # by reported address: the page's path
    untested: list[Untested] = field(default_factory=list)
    failed: dict[str, str | None] = field(default_factory=dict)  # each with its error
    gone: list[str] = field(default_factory=list)
    whole_site: bool = False
    omits_clean_pages: bool = False
    moved: list[str] = field(default_factory=list)  # the site's old and new folder, if that changed
    ends_stocktaking: bool = False  # without being about the whole site, as when a limit cut it short

    # Only in scans from before the upgrade to barriers.
    repeats: list[int] = field(default_factory=list)  # findings that another spelling of their page has too
    undercounted: bool = False  # see `barriers.overlooked`

    # What came of it when it arrived. Findings are named by their positions.
    new: list[int] = field(default_factory=list)
    dismissed: list[int] = field(default_factory=list)
    new_barriers: list[int] = field(default_factory=list)  # a finding of each, the most urgent first

    def pack(self) -> bytes:
        """Findings repeat most of their texts, so each column holds its distinct values once, and points at them."""
        columns = []
        for column in zip(*self.findings, strict=True):
            distinct: dict[Any, int] = {}
            pointers = [distinct.setdefault(value, len(distinct)) for value in column]
            # A value's first use is 0, so that a column of distinct values compresses to nothing.
            columns.append([list(distinct), _without_first_uses(pointers)])
        document = json.dumps(vars(self) | {"findings": columns}, ensure_ascii=False, separators=(",", ":"))
        return lzma.compress(document.encode(), filters=_FILTERS)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        members = json.loads(lzma.decompress(packed))
        columns = [_values(*column) for column in members.pop("findings")]
        untested = [Untested(*one) for one in members.pop("untested")]
        return cls([Finding(*row) for row in zip(*columns, strict=True)], untested=untested, **members)


class Entry(Record):
    """Its id is the order of arrival."""

    __tablename__ = "record_entries"
    __table_args__ = (Index(None, "site_id", "mode", "id"),)

    site_id: Mapped[Id] = belongs_to(Site)
    mode: Mapped[str]
    scan_id: Mapped[Id | None] = belongs_to(Scan, unique=True)  # None: a person's word
    scanner: Mapped[str | None]
    as_of: Mapped[datetime]
    completed: Mapped[bool]
    counts: Mapped[bool]  # a preview does not, nor do a retired scanner's scans
    at_own_address: Mapped[bool] = mapped_column(default=False)
    stand_in: Mapped[str | None]  # the host that stood for the site; it counts until an entry is at the own address
    packed: Mapped[bytes] = mapped_column(LargeBinary)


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
    distinct = [tuple(value) if isinstance(value, list) else value for value in distinct]
    unused = iter(distinct)
    return [distinct[pointer - 1] if pointer else next(unused) for pointer in written]
