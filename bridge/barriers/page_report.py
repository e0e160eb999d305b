"""What is known of one page, as its editor needs it: its last scan, its barriers and its questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from bridge import clock
from bridge.barriers import gists, queries
from bridge.barriers.model import Barrier, Picture, Tombstone
from bridge.barriers.pages import EVERYONE, PageState
from bridge.language import Phrase
from bridge.scans import page_errors, record
from bridge.scans.record import Entry
from bridge.scans.report import OWN_SCANNER, Finding
from bridge.schemas import Extended
from bridge.sites.sites import Site

MOST_BARRIERS = 50  # and as many questions
MOST_ELEMENTS = 10  # of each
_MISSED = {
    EVERYONE: Phrase("Visitors are told that there is no such page."),
    OWN_SCANNER: Phrase("Visitors are redirected to another page, or the page is excluded from scans."),
}


@dataclass(frozen=True)
class PageReport:
    scanned_at: datetime | None
    error: str | None
    barriers: Sequence[Extended]
    has_more: bool


def of(session: Session, site: Site, mode: str, url: str) -> PageReport:
    page_id = queries.page_id_of(site, mode, url)
    page = queries.page_state(session, page_id)
    searches = (queries.search(site, mode, page_url=url, needs_review=asks) for asks in (False, True))
    lists = [session.scalars(query.limit(MOST_BARRIERS + 1)).all() for query in searches]
    barriers = [one for found in lists for one in found[:MOST_BARRIERS]]
    pictured = _pictured_as_on(session, page, barriers)
    shown = [
        Extended(
            one, has_picture=one.has_picture if one.is_entered else one.id in pictured, elements=_elements(page, one.id)
        )
        for one in queries.as_on_page(session, site, mode, url, barriers)
    ]
    scanned_at, error = _last_scan(page) if page.results else _last_miss(session, site, mode, page_id)
    return PageReport(scanned_at, error, shown, any(found[MOST_BARRIERS:] for found in lists))


def _last_scan(page: PageState) -> tuple[datetime, str | None]:
    """Another scanner's result must not hide that ours, which sees more, has failed."""
    own = page.results.get(OWN_SCANNER)
    last = own if own and own.failed else page.newest[1]
    error = page_errors.recognised(last.error or Phrase("The scanner gave no reason.")) if last.failed else None
    return clock.at(last.as_of), error


def _last_miss(session: Session, site: Site, mode: str, page_id: str) -> tuple[datetime | None, str | None]:
    """A tombstone is left by the site's or a person's word, or by a scan that has not found the page."""
    packed = session.scalar(select(Tombstone.packed).filter_by(id=page_id))
    removed = PageState.unpack(packed).removed if packed else {}
    if (name := max(removed, key=removed.__getitem__, default=None)) not in _MISSED:
        return None, None
    at = clock.at(int(removed[name]))
    scans = record.of(site.id, mode).where(Entry.scan_id.is_not(None), Entry.as_of == at)
    return (at, _MISSED[name]) if session.scalar(select(exists(scans))) else (None, None)


def _elements(page: PageState, barrier_id: str) -> list[Extended]:
    return [Extended(one, gist=_gist(one)) for one in page.elements(barrier_id)[:MOST_ELEMENTS]]


def _pictured_as_on(session: Session, page: PageState, barriers: Sequence[Barrier]) -> set[str]:
    """A barrier has one picture. That of a pale colour may show another page's text."""
    page_state = cache(partial(queries.page_state, session))

    def gists_on(state: PageState, barrier_id: str) -> set[str]:
        return set(map(_gist, state.elements(barrier_id)))

    taken = session.execute(select(Picture.id, Picture.page_id).where(Picture.id.in_([one.id for one in barriers])))
    return {one for one, page_id in taken.all() if gists_on(page, one) & gists_on(page_state(page_id), one)}


def _gist(finding: Finding) -> str:
    return f"{finding.excerpt}…" if finding.excerpt else gists.of(finding.html_snippet)
