"""Where a site's pages are edited.

People trust a link in our pages and messages, and whoever holds a site's token can name one. So it must lead to one
of the site's hosts, which a token cannot change.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from urllib.parse import quote

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from bridge import db
from bridge.barriers import model
from bridge.barriers.model import EditorLink
from bridge.sites import addresses
from bridge.sites.sites import Site

LONGEST = 300  # so that five fit a chat message
MOST = 50_000  # of one site and mode


def checked(site: Site, url: str) -> str | None:
    """Spelled so that no character can end a link in any format. None if it may not be shown."""
    url = addresses.canonical_url(url, site.url)
    if not (url.startswith(("http://", "https://")) and site.has_host_of(url)):
        return None
    url = quote(url, safe="/:?#&=%[]+,;")
    return url if len(url) <= LONGEST else None


def of_pages(session: Session, page_ids: Iterable[str]) -> dict[str, str]:
    return dict(
        session.execute(select(EditorLink.page_id, EditorLink.url).where(EditorLink.page_id.in_(page_ids))).all()
    )


def keep(session: Session, site: Site, mode: str, urls: Mapping[str, str]) -> set[str]:
    """Stores checked links by their pages' paths, and hands back the paths for which there was no room."""
    paths = {model.id_of_path(site.id, mode, path): path for path in urls}
    stored = select(EditorLink.page_id).filter_by(site_id=site.id, mode=mode)
    known = {one for part in db.in_parts(paths) for one in session.scalars(stored.where(EditorLink.page_id.in_(part)))}
    further = [page_id for page_id in paths if page_id not in known]
    room = max(0, MOST - db.count(session, stored)) if further else 0
    left_out = {paths.pop(page_id) for page_id in further[room:]}
    owner = {"site_id": site.id, "mode": mode}
    if rows := [owner | {"page_id": page_id, "path": path, "url": urls[path]} for page_id, path in paths.items()]:
        session.connection().execute(db.insert_or_replace(EditorLink), rows)
    return left_out


def drop(session: Session, site: Site, mode: str, paths: Iterable[str]) -> set[str]:
    """Deletes these pages' links and hands them back."""
    parts = db.in_parts(model.id_of_path(site.id, mode, path) for path in paths)
    statements = (delete(EditorLink).where(EditorLink.page_id.in_(part)).returning(EditorLink.url) for part in parts)
    return {url for statement in statements for url in session.connection().scalars(statement)}


def follow(session: Session, site: Site, mode: str, old_url: str, *, folder_moved: bool) -> None:
    """After a change of the site's address or hosts. A link that no longer leads to the site is dropped."""
    old, new = (addresses.folder_of(old_url), addresses.folder_of(site.url)) if folder_moved else ("", "")
    moved = partial(addresses.moved, old_folder=old, new_folder=new)
    taken = delete(EditorLink).filter_by(site_id=site.id, mode=mode).returning(EditorLink.path, EditorLink.url)
    urls = {}
    for path, url in session.connection().execute(taken).all():
        has_moved = old_url != site.url and addresses.host_of(url) == addresses.host_of(old_url)
        if link := checked(site, addresses.url_of(moved(addresses.path_of(url)), site.url) if has_moved else url):
            urls[moved(path)] = link
    keep(session, site, mode, urls)
