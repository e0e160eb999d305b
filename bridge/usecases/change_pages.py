"""What a site says of its own pages: where they are edited, and which are gone."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import db
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import editor_links, model, queries
from bridge.barriers.model import Page, SiteState, Tombstone
from bridge.barriers.schemas import ExistingPage
from bridge.scans.model import Scan
from bridge.scans.record import Content, Entry
from bridge.scans.report import RUNNING
from bridge.sites import addresses, sites
from bridge.sites.sites import Site
from bridge.usecases.correct_record import add_to_record

MOST_AUDITED = 5


@dataclass(frozen=True)
class PageChanges:
    linked: int
    removed: int
    ignored: list[str]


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
    removed = _remove(session, actor, site, gone_keys, set(links.values()))
    ignored = [url for url in dict.fromkeys(named) if url not in keys or keys[url] in refused]
    return PageChanges(len(links.keys() - refused), removed, ignored)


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
        add_to_record(session, site, actor.mode, Content(gone=sorted(gone)), is_rename=is_rename)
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
