"""A barrier's picture comes with a scan, or from whoever enters it. It is outside the record: a discard leaves it."""

import base64
import io
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import lru_cache
from itertools import islice

from PIL import Image
from sqlalchemy import Select, delete, exists, func, select
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.barriers import queries
from bridge.barriers.history import OPEN
from bridge.barriers.model import FALSE_POSITIVE, IS_ENTERED, MOST_URGENT_FIRST, Barrier, Dismissal, Key, Picture, Place
from bridge.errors import NotFound
from bridge.scans import report
from bridge.scans.model import Scan
from bridge.sites.sites import Site

MOST = 500  # of a site
RETAKEN_AFTER = timedelta(days=30)
KEPT_AFTER_ITS_BARRIER = timedelta(days=45)  # so that a month's report still shows what was fixed
_LONGEST_SIDE = 2000  # px
_MOST_READ = 1000  # of one scan
_MOST_KEYS = 20_000


def of(session: Session, barrier: Barrier) -> bytes:
    if not (content := session.scalar(select(Picture.content).filter_by(id=barrier.id))):
        raise NotFound("picture")
    return content


def headers(barrier: Barrier) -> dict[str, str]:
    """Whoever replaces a picture expects to see the new one at once."""
    caching = "no-store" if barrier.is_entered else "private, max-age=600"
    return {"Content-Type": "image/webp", "Cache-Control": caching, "Vary": "Authorization"}


def put(session: Session, barrier: Barrier, content: bytes | None) -> None:
    """For an entered barrier. None removes its picture."""
    session.execute(delete(Picture).filter_by(id=barrier.id))
    if content:
        place = {"id": barrier.id, "site_id": barrier.site_id, "page_id": barrier.page_id}
        session.add(Picture(**place, taken_at=clock.now(), content=content))


def keep(session: Session, scan: Scan, sent: Iterable[report.Picture]) -> None:
    """After the scan was taken in. What is no picture, or shows nothing that the site has, is passed over."""
    sent = list(islice(sent, _MOST_READ))
    if scan.preview or not sent:
        return
    settled = set(session.scalars(_with_fresh_picture(scan.site)))
    for barrier_id, page_id, data_url in _with_barriers(session, scan, sent):
        if barrier_id not in settled and (content := checked(data_url)):
            settled.add(barrier_id)
            row = {"id": barrier_id, "site_id": scan.site_id, "page_id": page_id, "taken_at": clock.now()}
            session.connection().execute(db.insert_or_replace(Picture), row | {"content": content})
    ranked = select(Picture.id).filter_by(site_id=scan.site_id).join(Barrier, Barrier.id == Picture.id)
    ranked = ranked.order_by(~IS_ENTERED, Barrier.mode, Barrier.status != OPEN, *MOST_URGENT_FIRST)
    session.execute(delete(Picture).where(Picture.id.in_(ranked.offset(MOST))))


def checked(data_url: str) -> bytes | None:
    """Only one still WebP image that can be decoded, with nothing after it."""
    try:
        content = base64.b64decode(data_url.removeprefix("data:image/webp;base64,"), validate=True)
        if len(content) > report.MOST_PICTURE_BYTES or len(content) != int.from_bytes(content[4:8], "little") + 8:
            return None
        with Image.open(io.BytesIO(content), formats=["WEBP"]) as image:
            if max(image.size) > _LONGEST_SIDE or getattr(image, "is_animated", False):
                return None
            image.load()
    except (ValueError, OSError, EOFError, Image.DecompressionBombError):
        return None
    return content


def keys_needing_none(session: Session, site: Site, mode: str) -> list[str]:
    """The scanner spends its time and its number of pictures on the others."""
    mistaken = select(Dismissal.barrier_id).filter_by(site_id=site.id, reason=FALSE_POSITIVE, reopened_at=None)
    if not (settled := set(session.scalars(_with_fresh_picture(site).union(mistaken)))):
        return []
    keys = session.execute(select(Key.key, Key.barrier_ids).filter_by(site_id=site.id, mode=mode).limit(_MOST_KEYS))
    return [key for key, barrier_ids in keys if barrier_ids and settled.issuperset(barrier_ids)]


def forget_old(session: Session) -> bool:
    closed_at = func.coalesce(Barrier.fixed_at, Barrier.removed_at, Barrier.last_seen_at)
    is_past = (Barrier.pages == 0) & (closed_at <= clock.now() - KEPT_AFTER_ITS_BARRIER)
    return db.delete_batch(
        session, Picture, select(Picture.id).where(exists().where(Barrier.id == Picture.id, is_past))
    )


def _with_fresh_picture(site: Site) -> Select[str]:
    is_still_there = exists().where(Place.barrier_id == Picture.id, Place.page_id == Picture.page_id)
    is_recent = Picture.taken_at > clock.now() - RETAKEN_AFTER
    return select(Picture.id).where(Picture.site_id == site.id, is_recent, is_still_there)


def _with_barriers(session: Session, scan: Scan, sent: list[report.Picture]) -> Iterator[tuple[str, str, str]]:
    @lru_cache(maxsize=1)
    def barriers_on(page_id: str) -> dict[tuple[str, str | None], str]:
        result = queries.page_state(session, page_id).assessed_by(scan.scanner)
        both = zip(result.findings, result.barrier_ids, strict=True) if result else ()
        return {(one.rule, one.selector): barrier_id for one, barrier_id in both if not one.is_advice}

    for picture in sent:
        page_id = queries.page_id_of(scan.site, scan.mode, picture.page_url)
        if barrier_id := barriers_on(page_id).get((picture.rule, picture.selector)):
            yield barrier_id, page_id, picture.data_url
