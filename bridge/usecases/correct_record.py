"""Putting a site's record right: discarding a scan, retiring a scanner, removing a page.

None of it sends an event, unless a declaration turns outdated or true by it.
"""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import editor_links, queries, state
from bridge.barriers.model import Page
from bridge.declarations import validity
from bridge.errors import NotFound
from bridge.scans import model as scans
from bridge.scans.model import Scan
from bridge.scans.record import Content, Entry
from bridge.sites import sites
from bridge.sites.sites import Site

NOT_WITH_A_TOKEN = "A site token can only add to its site's results. Use an organisation key, or the pages."


def discard_scan(session: Session, actor: Actor, scan_id: str) -> Site:
    """Its pages go back to their result before."""
    actor.refuse_token(NOT_WITH_A_TOKEN)
    scan = scans.get(session, actor, scan_id, lock=True)
    counted = session.scalar(select(Entry.counts).filter_by(scan_id=scan.id))
    audit.note(session, actor, "scan.discarded", scan.site.name, scanner=scan.scanner, scan=scan.id)
    session.execute(delete(Scan).filter_by(id=scan.id))
    if counted:
        forget_scans(session, scan.site, actor.mode, [scan.id])
    return scan.site


def retire_scanner(session: Session, actor: Actor, site_id: str, name: str) -> None:
    """Its results leave the site, and its scans stay readable. Should it report again, it starts afresh."""
    actor.refuse_token(NOT_WITH_A_TOKEN)
    site = sites.get(session, actor, site_id, lock=True)
    retire = update(Entry).filter_by(site_id=site.id, mode=actor.mode, scanner=name, counts=True).values(counts=False)
    if not (scan_ids := [one for one in session.scalars(retire.returning(Entry.scan_id)) if one]):
        raise NotFound("scanner")
    audit.note(session, actor, "scanner.retired", site.name, scanner=name)
    forget_scans(session, site, actor.mode, scan_ids)


def remove_page(session: Session, actor: Actor, site_id: str, url: str) -> None:
    """Says that the page no longer exists."""
    site = sites.get(session, actor, site_id, lock=True)
    if not (page := session.get(Page, queries.page_id_of(site, actor.mode, url))):
        raise NotFound("page")
    audit.note(session, actor, "page.removed", site.name, page=page.path)
    editor_links.drop(session, site, actor.mode, [page.path])
    add_to_record(session, site, actor.mode, Content(gone=[page.path]))


def forget_scans(session: Session, site: Site, mode: str, scan_ids: list[str]) -> None:
    state.forget(session, state.of(session, site.id, mode), scan_ids)
    validity.hold_against_barriers(session, site, mode)


def add_to_record(session: Session, site: Site, mode: str, content: Content, *, is_rename: bool = False) -> None:
    """Enters what a person says of the site's pages."""
    as_of = clock.now().replace(microsecond=0)
    entry = Entry(
        id=ids.new(), site_id=site.id, mode=mode, as_of=as_of, completed=True, counts=True, at_own_address=False
    )
    state.take(session, state.of(session, site.id, mode), entry, content)
    entry.packed = content.pack()
    session.add(entry)
    if not is_rename:  # its barriers are back with the next scan, and a declaration would turn true and outdated again
        validity.hold_against_barriers(session, site, mode)
