"""Bringing a database up to date: its schema, then what a migration has left for today's code. It sends no event."""

from sqlalchemy import select

from bridge import db
from bridge.barriers.model import SiteState
from bridge.db import schema
from bridge.declarations import validity
from bridge.declarations.model import Declaration
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.usecases import replay


def upgrade() -> int:
    """Migrates, then builds and counts the states that wait, one a transaction, so a second run takes up the rest."""
    schema.migrate()
    waiting = select(Site, SiteState.mode).join(SiteState).where(SiteState.needs_replay, Site.deleted_at.is_(None))
    with db.reading() as session:
        site_ids = session.scalars(waiting.with_only_columns(Site.id)).all()
    built = 0
    for site_id in site_ids:
        with db.transaction() as session:
            sites.lock(session, site_id)
            # Another release may have come first, or the site may have been deleted.
            if row := session.execute(waiting.where(Site.id == site_id)).first():
                replay.from_start(session, *row)
                built += 1
    _fill_in_presumed_criteria()
    return built


def _fill_in_presumed_criteria() -> None:
    waiting = select(Declaration).where(Declaration.presumed_criteria.is_(None))
    with db.reading() as session:
        site_ids = session.scalars(waiting.with_only_columns(Declaration.site_id).distinct()).all()
    for site_id in site_ids:
        with db.transaction() as session:
            sites.lock(session, site_id)
            for declaration in session.scalars(waiting.filter_by(site_id=site_id)).all():
                validity.fill_in_presumed(session, declaration)
