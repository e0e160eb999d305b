"""Putting a site's record right: discarding a scan, retiring a scanner, removing a page.

None of it sends an event, unless a declaration turns outdated or true by it.
"""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import apply, editor_links, queries, store
from bridge.barriers.model import Page
from bridge.barriers.state import State
from bridge.declarations import validity
from bridge.errors import NotFound
from bridge.scans import model as scans
from bridge.scans import record
from bridge.scans.model import Scan
from bridge.scans.record import Content, Entry
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.usecases import replay

NOT_WITH_A_TOKEN = "A site token can only add to its site's results. Use an organisation key, or the pages."


def discard_scan(session: Session, actor: Actor, scan_id: str) -> Site:
    """Afterwards the site equals one that never got the scan. Events that were sent stay."""
    actor.refuse_token(NOT_WITH_A_TOKEN)
    scan = scans.get(session, actor, scan_id, lock=True)
    audit.note(session, actor, "scan.discarded", scan.site.name, scanner=scan.scanner, scan=scan.id)
    if entry := session.scalar(select(Entry).filter_by(scan_id=scan.id).where(Entry.counts | Entry.undo.is_not(None))):
        replay.without(session, scan.site, entry)
        validity.recheck_declarations(session, scan.site, scan.mode)
    session.execute(delete(Scan).filter_by(id=scan.id))
    return scan.site


def retire_scanner(session: Session, actor: Actor, site_id: str, name: str) -> None:
    """Its results leave the site, and its scans stay readable. Should it report again, it starts afresh."""
    actor.refuse_token(NOT_WITH_A_TOKEN)
    site = sites.get(session, actor, site_id, lock=True)
    failures = update(Entry).filter_by(site_id=site.id, mode=actor.mode, scanner=name, completed=False, counts=True)
    had_failed = session.execute(failures.values(counts=False).returning(Entry.id)).all()
    if not (had_failed or name in (one.name for one in queries.scanners(session, site, actor.mode))):
        raise NotFound("scanner")
    audit.note(session, actor, "scanner.retired", site.name, scanner=name)
    add_to_record(session, site, actor.mode, Content(retired=name))


def remove_page(session: Session, actor: Actor, site_id: str, url: str) -> None:
    """Says that the page no longer exists."""
    site = sites.get(session, actor, site_id, lock=True)
    if not (page := session.get(Page, queries.page_id_of(site, actor.mode, url))):
        raise NotFound("page")
    audit.note(session, actor, "page.removed", site.name, page=page.path)
    editor_links.drop(session, site, actor.mode, [page.path])
    add_to_record(session, site, actor.mode, Content(gone=[page.path]))


def add_to_record(
    session: Session, site: Site, mode: str, content: Content, *, recheck: bool = True, at_own_address: bool = False
) -> None:
    """Enters a manual change."""
    state, entry = State(session, site, mode), record.next_entry(session, site.id, mode)
    entry.at_own_address, entry.packed = at_own_address, content.pack()
    apply.apply(state, entry, content, state.standing_answers.dismissed)
    apply.finish(state, entry)
    store.save(state)
    session.add(entry)
    if recheck:
        validity.recheck_declarations(session, site, mode)
