"""What a person can do to a declaration: mark it outdated, review it, withdraw it. All under the site's lock."""

from collections.abc import Sequence

from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.declarations import events, model, validity
from bridge.declarations.model import FULL, Declaration
from bridge.delivery import fanout
from bridge.errors import Conflict
from bridge.language import Phrase
from bridge.scans.report import in_order
from bridge.sites import sites


def outdate_by_hand(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    declaration = _lock_current(session, actor, declaration_id)
    if not declaration.marked_at:
        audit.note(session, actor, "declaration.outdated", declaration.site.name, version=declaration.version)
        declaration.marked_at = clock.now()
        validity.judge(session, declaration)
    return declaration


def review(
    session: Session, actor: Actor, declaration_id: str, confirmed_criteria: Sequence[str] | None = None
) -> Declaration:
    """With `confirmed_criteria`, even an empty list, the person vouches for the text, which also ends a mark."""
    declaration = _lock_current(session, actor, declaration_id)
    detail: dict[str, object] = {"version": declaration.version}
    if confirmed_criteria:
        if declaration.conformance_status == FULL:
            why = Phrase(
                "A claim of full conformance covers no failed criterion. Fix the barriers, or change the claim."
            )
            raise Conflict(why, code="claims_full")
        detail["confirmed_criteria"] = in_order(confirmed_criteria)
    audit.note(session, actor, "declaration.reviewed", declaration.site.name, **detail)
    declaration.reviewed_at = now = clock.now()
    declaration.review_from = int(now.timestamp())
    if confirmed_criteria is not None:
        declaration.marked_at = None
        declaration.confirmed_criteria = in_order([*declaration.confirmed_criteria, *confirmed_criteria])
        declaration.outdated_criteria = in_order(set(declaration.outdated_criteria) - set(confirmed_criteria))
        declaration.presumed_criteria = in_order(set(declaration.presumed_criteria or ()) - set(confirmed_criteria))
    validity.judge(session, declaration)
    return declaration


def withdraw(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    """Withdraws the declaration that this version belongs to. Doing it again changes nothing."""
    named = sites.get_owned(session, actor, Declaration, declaration_id, "declaration", lock=True)
    if current := session.scalar(model.of(named.site, named.mode).filter_by(locale=named.locale, current=True)):
        audit.note(session, actor, "declaration.withdrawn", named.site.name, locale=named.locale)
        current.current, current.withdrawn_at = False, clock.now()
        current.revision += 1
        fanout.emit(session, events.withdrawn(current))
    return named


def _lock_current(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    declaration = sites.get_owned(session, actor, Declaration, declaration_id, "declaration", lock=True)
    if declaration.withdrawn_at:
        raise Conflict(Phrase("This statement has been withdrawn."), code="not_current")
    if not declaration.current:
        raise Conflict(Phrase("A newer version has replaced this one."), code="not_current")
    return declaration
