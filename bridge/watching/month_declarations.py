"""A site's declarations as they stood at the end of a month."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session, defer

from bridge import clock
from bridge.declarations import model
from bridge.declarations.model import Declaration
from bridge.delivery import retention
from bridge.events.store import Event
from bridge.sites.sites import Site

_TURNS = ("declaration.outdated", "declaration.revalidated")


@dataclass(frozen=True)
class DeclarationState:
    declaration: Declaration
    outdated_reason: str | None
    is_known: bool = True  # whether it was outdated; the events that would tell are not kept for ever


def states(session: Session, site: Site, mode: str, end: datetime) -> list[DeclarationState]:
    """The version that was in force in each locale."""
    versions = model.of(site, mode).where(Declaration.created_at < end).order_by(Declaration.version)
    texts = (defer(Declaration.html), defer(Declaration.markdown))
    newest = {one.locale: one for one in session.scalars(versions.options(*texts)) if not one.is_sample}
    in_force = [one for _, one in sorted(newest.items()) if not one.withdrawn_at or one.withdrawn_at >= end]
    return [_state(session, one, end) for one in in_force]


def _state(session: Session, declaration: Declaration, end: datetime) -> DeclarationState:
    if declaration.outdated_at and declaration.outdated_at < end:
        return DeclarationState(declaration, declaration.outdated_reason)
    if end < clock.now() - retention.KEPT:
        return DeclarationState(declaration, None, is_known=False)
    later = select(Event).filter_by(org_id=declaration.site.org_id, mode=declaration.mode, site_id=declaration.site_id)
    for event in session.scalars(later.where(Event.created_at >= end, Event.type.in_(_TURNS)).order_by(Event.id)):
        if event.payload["data"]["id"] == declaration.id:
            return DeclarationState(declaration, event.payload["previous"]["outdated_reason"])
    return DeclarationState(declaration, None)
