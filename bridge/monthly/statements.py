"""A site's declarations as they stood at the end of a month."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session, defer

from bridge import clock
from bridge.declarations import knowledge, model
from bridge.declarations.model import OUTDATED, Declaration, status_in_force
from bridge.delivery import retention
from bridge.events.store import Event
from bridge.scans.report import in_order
from bridge.sites.sites import Site

_TURNS = ("declaration.outdated", "declaration.revalidated")


@dataclass(frozen=True)
class DeclarationState:
    declaration: Declaration
    status: str | None  # None: the events that would tell whether it was outdated are no longer kept
    outdated_reason: str | None = None
    presumed_criteria: Sequence[str] = ()


def states(
    session: Session, site: Site, mode: str, end: datetime, failed: Set[str], *, is_scanned: bool
) -> list[DeclarationState]:
    """The version that was in force in each locale. `failed` are the criteria that failed then."""
    versions = model.of(site, mode).where(Declaration.created_at < end).order_by(Declaration.version)
    texts = (defer(Declaration.html), defer(Declaration.markdown))
    newest = {one.locale: one for one in session.scalars(versions.options(*texts)) if not one.is_sample}
    in_force = [one for _, one in sorted(newest.items()) if not one.withdrawn_at or one.withdrawn_at >= end]

    def state(declaration: Declaration) -> DeclarationState:
        if declaration.outdated_at and declaration.outdated_at < end:
            return DeclarationState(declaration, OUTDATED, declaration.outdated_reason)
        if end < clock.now() - retention.KEPT:
            return DeclarationState(declaration, None)
        reason = _reason_by_later_events(session, declaration, end)
        presumed = [] if reason else in_order(failed - knowledge.stated(declaration))
        return DeclarationState(
            declaration, status_in_force(bool(reason), bool(presumed), is_scanned), reason, presumed
        )

    return list(map(state, in_force))


def _reason_by_later_events(session: Session, declaration: Declaration, end: datetime) -> str | None:
    later = select(Event).filter_by(org_id=declaration.site.org_id, mode=declaration.mode, site_id=declaration.site_id)
    events = session.scalars(later.where(Event.created_at >= end, Event.type.in_(_TURNS)).order_by(Event.id))
    turns = (one.payload for one in events if one.payload["data"]["id"] == declaration.id)
    return next((turn["previous"]["outdated_reason"] for turn in turns), None)
