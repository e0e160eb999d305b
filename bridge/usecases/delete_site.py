"""Deleting a site. It vanishes at once, and the worker removes its rows in batches."""

from sqlalchemy import delete, select, tuple_
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers.assignments import Assignment
from bridge.barriers.model import Barrier, Change, EditorLink, Key, Page, Picture, Place, Tombstone
from bridge.db import picking
from bridge.declarations.model import Declaration
from bridge.scans.model import Scan
from bridge.scans.record import Entry
from bridge.scheduling.model import ScanRequest
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.sites.tokens import Token, protect_live_site

_LARGE_TABLES = (
    Picture,
    Assignment,
    Entry,
    Scan,
    Change,
    Place,
    Key,
    Barrier,
    Page,
    Tombstone,
    EditorLink,
    Declaration,
)


def delete_site(session: Session, actor: Actor, site_id: str) -> None:
    """Subscriptions keep the id in their `site_ids`, so that a filter never widens to every site."""
    site = sites.get(session, actor, site_id, lock=True)
    protect_live_site(session, actor, site)
    audit.note(session, actor, "site.deleted", site.name, url=site.url)
    site.deleted_at = clock.now()
    session.execute(delete(Token).filter_by(site_id=site.id))
    session.execute(delete(ScanRequest).filter_by(site_id=site.id))


def purge_deleted_sites(session: Session) -> bool:
    """Removes one batch of rows, and says whether more may be left."""
    deleted = select(Site.id).where(Site.deleted_at.is_not(None)).with_for_update(skip_locked=True)
    if not (site_id := picking.one(session, deleted)):
        return False
    for model in _LARGE_TABLES:
        key = model.__mapper__.primary_key
        batch = select(*key).where(model.site_id == site_id).limit(db.BATCH)
        if session.connection().execute(delete(model).where(tuple_(*key).in_(batch))).rowcount:
            return True
    session.execute(delete(Site).filter_by(id=site_id))
    return True
