"""Changing a site's settings. When the site has moved, its pages move with it."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge.accounts import audit
from bridge.accounts.actor import MODES, Actor
from bridge.barriers import editor_links
from bridge.barriers.model import Page, SiteState
from bridge.declarations import validity
from bridge.scans.record import Content
from bridge.sites import addresses, sites
from bridge.sites.sites import Site, SiteSettings
from bridge.sites.tokens import protect_live_site
from bridge.usecases.change_pages import stand_ins
from bridge.usecases.correct_record import add_to_record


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
            folder_moved = "url" in changes and _follow_address(session, site, mode, old_url)
            editor_links.follow(session, site, mode, old_url, folder_moved=folder_moved)
    if "review_interval_days" in changes:
        for declaration in (one for mode in MODES for one in validity.in_force(session, site, mode)):
            validity.judge(session, declaration)
    return site


def _follow_address(session: Session, site: Site, mode: str, old_url: str) -> bool:
    """Pages are known by their paths, so only a change of folder moves them. True if one did."""
    folders = [addresses.folder_of(old_url), addresses.folder_of(site.url)]
    has_moved = _has_moved(session, site, mode, old_url)
    is_own_now = addresses.host_of(site.url) in stand_ins(session, site, mode)
    is_scanned = session.get(SiteState, (site.id, mode)) is not None
    if is_scanned and (has_moved or is_own_now):
        add_to_record(session, site, mode, Content(moved=folders if has_moved else []), at_own_address=is_own_now)
    return has_moved


def _has_moved(session: Session, site: Site, mode: str, old_url: str) -> bool:
    """On the same host, a folder above the old one or with known pages only says anew what belongs to the site."""
    old, new = addresses.folder_of(old_url), addresses.folder_of(site.url)
    if addresses.host_of(site.url) != addresses.host_of(old_url):
        return old != new
    paths = session.scalars(select(Page.path).filter_by(site_id=site.id, mode=mode)).all()
    return not any(addresses.is_below(path, new) for path in (old, *paths))
