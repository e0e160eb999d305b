"""What a site says of its own pages: where they are edited, and which are gone."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import db
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import editor_links, model, queries
from bridge.barriers.history import OPEN
from bridge.barriers.model import Barrier, Page, Place, SiteState, Tombstone
from bridge.barriers.schemas import ExistingPage
from bridge.scans.model import Scan
from bridge.scans.record import Content, Entry
from bridge.scans.report import RUNNING, TEMPLATE
from bridge.scheduling.pages import path_of_page
from bridge.sites import addresses, sites
from bridge.sites.sites import Site
from bridge.usecases.correct_record import add_to_record

MOST_AUDITED = 5
MOST_RELATED = 20
MOST_PAGES_OF_A_POST = 10  # with the start page and its archives; a barrier on more is a habit or the theme's


@dataclass(frozen=True)
class PageChanges:
    linked: int
    removed: int
    ignored: list[str]
    related: list[str]


def change_pages(
    session: Session, actor: Actor, site_id: str, pages: Sequence[ExistingPage] = (), gone: Sequence[str] = ()
) -> PageChanges:
    """An address that cannot be used is ignored, so that it does not hold up the others."""
    site = sites.receive_from(session, actor, site_id)
    hosts = {addresses.host_of(site.url), *site.other_hosts, *stand_ins(session, site, actor.mode)}
    named = [*(page.url for page in pages), *gone]
    on_site = (url for url in named if addresses.host_of(addresses.canonical_url(url, site.url)) in hosts)
    keys = {url: addresses.page_key(queries.path_on(site, url)) for url in on_site}

    existing = {keys[page.url]: page for page in pages if page.url in keys}
    checked = {key: editor_links.checked(site, page.edit_url) for key, page in existing.items() if page.edit_url}
    links = {key: url for key, url in checked.items() if url}
    editor_links.drop(session, site, actor.mode, existing.keys() - checked.keys())
    refused = (checked.keys() - links.keys()) | editor_links.keep(session, site, actor.mode, links)

    gone_keys = {keys[url] for url in gone if url in keys} - existing.keys()
    related = _related(session, site, actor.mode, set(keys.values()))
    removed = _remove(session, actor, site, gone_keys, set(links.values()))
    ignored = [url for url in dict.fromkeys(named) if url not in keys or keys[url] in refused]
    return PageChanges(len(links.keys() - refused), removed, ignored, related)


def _related(session: Session, site: Site, mode: str, keys: set[str]) -> list[str]:
    """The other pages that share a barrier or a question with the content of these, as an archive does with a post."""
    page_ids = [model.page_id(site.id, mode, key) for key in keys]
    shared = select(Barrier.id).join(Place, Place.barrier_id == Barrier.id).where(Place.page_id.in_(page_ids))
    shared = shared.where(Barrier.status == OPEN, Barrier.asks | ~Barrier.advisory)
    shared = shared.where(Barrier.pages <= MOST_PAGES_OF_A_POST, Barrier.region.is_distinct_from(TEMPLATE))
    there = select(Place.page_id).where(Place.barrier_id.in_(shared), Place.page_id.not_in(page_ids))
    paths = session.scalars(select(Page.path).where(Page.id.in_(there)).order_by(Page.path).limit(MOST_RELATED))
    return [url for path in paths if path_of_page(site, url := addresses.url_of(path, site.url))]


def _remove(session: Session, actor: Actor, site: Site, keys: set[str], edit_urls: set[str]) -> int:
    """A page was renamed if its link is among `edit_urls`, those of the pages that exist."""
    is_rename = not edit_urls.isdisjoint(editor_links.drop(session, site, actor.mode, keys))
    known = sorted(_stored(session, site, actor.mode, Page, keys))
    if known:
        listed = ", ".join(known[:MOST_AUDITED]) + (", …" if known[MOST_AUDITED:] else "")
        audit.note(session, actor, "pages.removed", site.name, count=len(known), pages=listed)
    # A scan that is under way may be about to report a page that is not known yet, and a discard may bring one back.
    running = select(Scan.id).filter_by(site_id=site.id, mode=actor.mode, status=RUNNING).limit(1)
    gone = keys if keys and session.scalar(running) else {*known, *_stored(session, site, actor.mode, Tombstone, keys)}
    if gone:
        # A renamed page's barriers are back with the next scan, and a declaration would turn true and outdated again.
        add_to_record(session, site, actor.mode, Content(gone=sorted(gone)), recheck=not is_rename)
    return len(known)


def _stored(session: Session, site: Site, mode: str, table: type[Page | Tombstone], keys: set[str]) -> set[str]:
    by_id = {model.page_id(site.id, mode, key): key for key in keys}
    parts = (session.scalars(select(table.id).where(table.id.in_(part))) for part in db.in_parts(by_id))
    return {by_id[page_id] for part in parts for page_id in part}


def stand_ins(session: Session, site: Site, mode: str) -> set[str]:
    """The hosts whose scans stand for a site that has not been scanned at its own address."""
    if not (state := session.get(SiteState, (site.id, mode))) or state.at_own_address:
        return set()
    hosts = select(Entry.stand_in).filter_by(site_id=site.id, mode=mode, counts=True).distinct()
    return {host for host in session.scalars(hosts) if host}
