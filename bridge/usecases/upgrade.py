"""Bringing a database up to date: its schema, then what is derived from the record. It sends no event."""

from sqlalchemy import select

from bridge import db
from bridge.barriers import state
from bridge.barriers.model import SiteState
from bridge.db import schema
from bridge.scans.record import Entry
from bridge.sites import sites
from bridge.sites.sites import Site


def upgrade() -> int:
    """Migrates, then rebuilds and counts the outdated states, one a transaction, so a second run takes up the rest."""
    schema.migrate()
    current = select(SiteState.site_id, SiteState.mode).where(SiteState.matching_version >= state.MATCHING_VERSION)
    recorded = select(Entry.site_id, Entry.mode).join(Site).where(Entry.counts, Site.deleted_at.is_(None))
    with db.reading() as session:
        due = session.execute(recorded.except_(current)).all()
    rebuilt = 0
    for site_id, mode in due:
        with db.transaction() as session:
            sites.lock(session, site_id)
            # Another release may have come first, or the site may have been deleted.
            if session.scalar(recorded.where(Entry.site_id == site_id).limit(1)) and not session.scalar(
                current.filter_by(site_id=site_id, mode=mode)
            ):
                state.rebuild(session, site_id, mode)
                rebuilt += 1
    return rebuilt
