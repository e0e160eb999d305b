"""The pages that a scan has done, as its scanner sends them.

An interrupted scan goes on from them, and its result is put together from them. Those of a finished scan stay until a
later scan has the same page: with `changed_only`, that one takes them over for pages that have not changed.
"""

import sys
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Select, delete, insert, select, update
from sqlalchemy.orm import Session, aliased

from bridge import clock, db, ids, text
from bridge.db import packing
from bridge.errors import Invalid
from bridge.scans.model import Scan
from bridge.scans.readers import axe
from bridge.scans.readers.parts import PageResult
from bridge.scans.record import columns_of, findings_from
from bridge.scans.report import Picture, Untested
from bridge.scheduling.model import Checkpoint, ScanRequest

NIGHTS = 7
OPENED_EVERY = timedelta(days=NIGHTS, hours=-12)  # a night's scan may come some hours earlier than last week's
NOT_TWICE_WITHIN = timedelta(hours=20)

_FORMAT = packing.Format(1, dense=False)


@dataclass
class Memory:
    """What a scanner is told of earlier work. A fingerprint names its sources by their positions."""

    done: list[packing.Document] = field(default_factory=list)
    fingerprints: list[packing.Document] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)


def is_due(page_id: str, opened_at: datetime, now: datetime) -> bool:
    """Whether a page is opened even if it has not changed. Each has its night of the week. Pure."""
    is_its_night = now.toordinal() % NIGHTS == zlib.crc32(page_id.encode()) % NIGHTS
    return now - opened_at >= (NOT_TWICE_WITHIN if is_its_night else OPENED_EVERY)


def prepare(session: Session, request: ScanRequest, version: str) -> Memory:
    """At an attempt's start. What another version of the scanner saw is void."""
    own = Checkpoint.scan_id == request.scan_id
    session.execute(delete(Checkpoint).where(own, (Checkpoint.version != version) | ~Checkpoint.is_done))
    request.scanner_version = version
    if request.changed_only:
        _take_over(session, request)
    memory, positions = Memory(), dict[str, int]()
    for is_done, packed in session.execute(select(Checkpoint.is_done, Checkpoint.packed_memo).where(own)):
        memo = _FORMAT.unpack(packed)
        if is_done:
            memory.done.append({name: memo[name] for name in ("key", "entry", "trail")})
        else:
            sources = [positions.setdefault(url, len(positions)) for url in memo["fingerprint"]["sources"]]
            memory.fingerprints.append(memo["fingerprint"] | {"sources": sources})
    memory.sources = list(positions)
    return memory


def _take_over(session: Session, request: ScanRequest) -> None:
    """As copies, so that nothing is lost if the earlier scan is discarded meanwhile."""
    done = set(session.scalars(select(Checkpoint.page_id).filter_by(scan_id=request.scan_id)))
    earlier = select(Checkpoint.__table__).where(
        Checkpoint.scan_id.in_(_finished_scans(request)), Checkpoint.has_fingerprint
    )
    rows = [
        row._asdict() | {"scan_id": request.scan_id, "is_done": False, "is_unchanged": True}
        for row in session.execute(earlier.filter_by(version=request.scanner_version))
        if row.page_id not in done and not is_due(row.page_id, row.opened_at, clock.now())
    ]
    if rows:
        session.execute(insert(Checkpoint), rows)


def store(session: Session, request: ScanRequest, pages: Iterable[dict[str, Any]]) -> None:
    """A page that is sent again replaces itself."""
    for page in pages:
        page_id, entry = ids.derived(request.site_id, page["key"]), page["entry"]
        if entry.get("unchanged") and (kept := session.get(Checkpoint, (request.scan_id, page_id))):
            page = page | {"fingerprint": _FORMAT.unpack(kept.packed_memo)["fingerprint"]}
            kept.is_done, kept.packed_memo = True, _memo(page)
            session.flush()
            continue
        result = _read(entry)
        row = {
            "scan_id": request.scan_id,
            "page_id": page_id,
            "version": request.scanner_version,
            "opened_at": clock.now(),
            "is_done": True,
            "is_unchanged": False,
            "has_fingerprint": bool(page["fingerprint"] and not (result.error or result.gone)),
            "packed_memo": _memo(page),
            "packed_result": _FORMAT.pack(
                vars(result) | {"at": None, "findings": columns_of(result.findings), "pictures": []}
            ),
            "packed_pictures": _FORMAT.pack({"pictures": result.pictures}) if result.pictures else None,
        }
        session.connection().execute(db.insert_or_replace(Checkpoint), row)


def _read(entry: dict[str, Any]) -> PageResult:
    try:
        return axe.read(entry, None)[0]
    except Invalid:
        return PageResult(str(entry.get("url")), error="The scanner's result for this page could not be read.")


def _memo(page: dict[str, Any]) -> bytes:
    entry = {name: value for name, value in page["entry"].items() if name in ("url", "error", "gone", "reason")}
    entry |= {"error": text.clean(str(entry["error"]))} if "error" in entry else {}  # it may quote the page
    return _FORMAT.pack(page | {"entry": entry})


def results(session: Session, request: ScanRequest) -> Iterator[tuple[PageResult, bool]]:
    """Each with whether its page was unchanged. Pages share one copy of the texts that they repeat."""
    done = select(Checkpoint.packed_result, Checkpoint.is_unchanged).filter_by(scan_id=request.scan_id, is_done=True)
    for packed, is_unchanged in session.execute(done):
        members = _FORMAT.unpack(packed)
        columns = {name: list(map(_shared, column)) for name, column in members["findings"].items()}
        members |= {"findings": findings_from(columns), "untested": [Untested(*one) for one in members["untested"]]}
        yield packing.build(PageResult, members), is_unchanged


def take_pictures(session: Session, request: ScanRequest) -> Iterator[Picture]:
    own = (Checkpoint.scan_id == request.scan_id) & Checkpoint.packed_pictures.is_not(None)
    packed = session.scalars(select(Checkpoint.packed_pictures).where(own)).all()
    session.execute(update(Checkpoint).where(own).values(packed_pictures=None))
    return (Picture(*one) for page in packed if page for one in _FORMAT.unpack(page)["pictures"])


def _shared(value: Any) -> Any:
    return sys.intern(value) if isinstance(value, str) else value


def tidy(session: Session, request: ScanRequest, *, is_whole_site: bool) -> None:
    """At a scan's end. Only a result with a fingerprint is of further use, and only the newest of a page."""
    own, newer = Checkpoint.scan_id == request.scan_id, aliased(Checkpoint)
    session.execute(delete(Checkpoint).where(own, ~Checkpoint.is_done))
    is_replaced = Checkpoint.page_id.in_(select(newer.page_id).where(newer.scan_id == request.scan_id))
    is_stale = Checkpoint.opened_at <= clock.now() - OPENED_EVERY
    earlier = delete(Checkpoint).where(Checkpoint.scan_id.in_(_finished_scans(request)))
    session.execute(earlier if is_whole_site else earlier.where(is_replaced | is_stale))
    session.execute(delete(Checkpoint).where(own, ~Checkpoint.has_fingerprint))


def _finished_scans(request: ScanRequest) -> Select[str]:
    others = select(Scan.id).filter_by(site_id=request.site_id, mode=request.scan.mode)
    return others.where(Scan.finished_at.is_not(None), Scan.id != request.scan_id)
