"""Changing a site's settings. When its address changes, its pages move with it."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from bridge.accounts import audit
from bridge.accounts.actor import MODES, Actor
from bridge.barriers import editor_links, queries
from bridge.barriers.model import Page, SiteState
from bridge.declarations import validity
from bridge.scans.record import Content, Entry
from bridge.sites import addresses, sites
from bridge.sites.sites import Site, SiteSettings
from bridge.sites.tokens import protect_live_site
from bridge.usecases.correct_record import add_to_record, forget_scans


def change_site(session: Session, actor: Actor, site_id: str, settings: SiteSettings) -> Site:
    site = sites.get(session, actor, site_id, lock=True)
    protect_live_site(session, actor, site)
    old_url = site.url
    if "other_hosts" in settings:
        settings = settings | {"other_hosts": list(dict.fromkeys(settings["other_hosts"]))}
    if changes := {name: value for name, value in settings.items() if value != getattr(site, name)}:
        detail = {name: audit.Change(getattr(site, name), value) for name, value in changes.items()}
        audit.note(session, actor, "site.changed", site.name, **detail)
    if "scan_schedule" in changes:
        sites.check_schedule(actor, settings["scan_schedule"])
    for name, value in changes.items():
        setattr(site, name, value)
    if changes.keys() & {"scan_schedule", "timezone"}:
        site.plan_next_scan()
    if changes.keys() & {"url", "other_hosts"}:
        for mode in MODES:
            site_state = session.get(SiteState, (site.id, mode))
            folder_moved = "url" in changes and (not site_state or _move(session, site, site_state, old_url))
            editor_links.follow(session, site, mode, old_url, folder_moved=folder_moved)
    if "review_interval_days" in changes:
        for declaration in (one for mode in MODES for one in validity.in_force(session, site, mode)):
            validity.judge(session, declaration)
    return site


def _move(session: Session, site: Site, site_state: SiteState, old_url: str) -> bool:
    """Pages are known by their paths, so only a change of folder moves them. True if one did."""
    host, mode = addresses.host_of(site.url), site_state.mode
    counted = (Entry.site_id == site.id, Entry.mode == mode, Entry.counts)
    now_own = update(Entry).where(*counted, Entry.stand_in == host).values(stand_in=None, at_own_address=True)
    if host and not site_state.at_own_address and session.connection().execute(now_own).rowcount:
        others = session.scalars(select(Entry.scan_id).where(*counted, Entry.stand_in.is_not(None)))
        forget_scans(session, site, mode, [scan_id for scan_id in others if scan_id])
    old, new = addresses.folder_of(old_url), addresses.folder_of(site.url)
    # If the new start page is a known page of the same host, the setting was corrected and nothing has moved.
    known = session.get(Page, queries.page_id_of(site, mode, site.url))
    if old == new or (known and host == addresses.host_of(old_url)):
        return False
    add_to_record(session, site, mode, Content(moved=[old, new]))
    return True
