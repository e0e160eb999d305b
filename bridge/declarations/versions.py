"""Publishing a declaration, and ending a version's validity. All of it happens under the site's lock."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import Any

from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import queries
from bridge.declarations import events, model
from bridge.declarations.model import Declaration
from bridge.delivery import fanout
from bridge.errors import Conflict
from bridge.language import Phrase
from bridge.scans.report import in_order
from bridge.sites import sites

CONTENT = ("html", "conformance_status", "assessed_at", "public_url", "known_criteria")


def publish(session: Session, actor: Actor, site_id: str, values: dict[str, Any]) -> tuple[Declaration, bool]:
    """Returns the current version, and whether it is a new one."""
    site = sites.receive_from(session, actor, site_id)
    current = session.scalar(model.of(site, actor.mode).filter_by(locale=values["locale"], current=True))
    if current and all(getattr(current, name) == values.get(name) for name in CONTENT):
        return current, False
    if current:
        current.current = False
    declaration = Declaration(site=site, mode=actor.mode, version=current.version + 1 if current else 1, **values)
    summary = queries.summary(session, site, actor.mode)
    if summary.last_scan_at or declaration.known_criteria is not None or declaration.conformance_status == "full":
        declaration.baseline = in_order([*(declaration.known_criteria or ()), *summary.failed_criteria])
    day = declaration.assessed_at
    declaration.review_from = int((datetime.combine(day, time(), site.zone) if day else clock.now()).timestamp())
    session.add(declaration)
    session.flush()
    fanout.emit(session, events.published(declaration))
    return declaration, True


def outdate_by_hand(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    declaration = _lock_current(session, actor, declaration_id)
    if not declaration.outdated:
        audit.note(session, actor, "declaration.outdated", declaration.site.name, version=declaration.version)
    outdate(session, declaration, "manual")
    return declaration


def review(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    declaration = _lock_current(session, actor, declaration_id)
    audit.note(session, actor, "declaration.reviewed", declaration.site.name, version=declaration.version)
    declaration.reviewed_at = now = clock.now()
    declaration.review_from = int(now.timestamp())
    if declaration.outdated_reason == "review_due":
        if declaration.outdated_criteria:  # barriers turned up while it waited for its review
            declaration.outdated_reason = "findings_changed"
        else:
            declaration.outdated_at = declaration.outdated_reason = None
    return declaration


def outdate(session: Session, declaration: Declaration, reason: str, criteria: Sequence[str] = ()) -> None:
    declaration.outdated_criteria = in_order([*declaration.outdated_criteria, *criteria])
    if declaration.outdated:
        return
    declaration.outdated_at, declaration.outdated_reason = clock.now(), reason
    fanout.emit(session, events.outdated(declaration))


def _lock_current(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    declaration = sites.get_owned(session, actor, Declaration, declaration_id, "declaration", lock=True)
    if not declaration.current:
        raise Conflict(Phrase("A newer version has replaced this one."), code="not_current")
    return declaration
