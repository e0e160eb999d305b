"""What a person says of barriers: dismissing them, confirming questions, and taking either back.

The barriers are of one site, whose lock the caller holds.
"""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import store
from bridge.barriers.model import ACCEPTED, FALSE_POSITIVE, Barrier, Confirmation, Dismissal, Page, Place
from bridge.barriers.state import State
from bridge.declarations import validity
from bridge.errors import Conflict, Forbidden
from bridge.language import Phrase
from bridge.usecases import enter_barriers


def may_answer(actor: Actor, barrier: Barrier, reason: str = FALSE_POSITIVE) -> bool:
    """A member judges questions and entered barriers. To overrule a scanner, and to accept, takes an admin."""
    is_acceptance = ACCEPTED in (reason, barrier.dismissal and barrier.dismissal.reason)
    return "scans:write" in actor.scopes or (
        actor.is_staff and (barrier.asks or barrier.is_entered) and not is_acceptance
    )


def dismiss(
    session: Session,
    actor: Actor,
    barriers: Sequence[Barrier],
    reason: str,
    note: str = "",
    exemption: str | None = None,
    alternative: str | None = None,
    planned_for: date | None = None,
) -> None:
    """Doing it again replaces all that was said."""
    _check_right(actor, barriers, reason)
    said = {
        "reason": reason,
        "note": note,
        "exemption": exemption,
        "alternative": alternative or None,
        "planned_for": planned_for,
    }
    changed = [one for one in barriers if said != {name: getattr(one.dismissal, name, None) for name in said}]
    for barrier in changed:
        session.add(dismissal := Dismissal(**said, **_about(barrier, actor)))
        barrier.set_dismissal(dismissal)
        if reason == FALSE_POSITIVE and barrier.is_confirmed:
            _end_confirmation(session, barrier)
    _conclude(session, actor, "barrier.dismissed", changed, reason=reason)


def confirm(session: Session, actor: Actor, barriers: Sequence[Barrier]) -> None:
    """It replaces a no."""
    if not all(one.asks for one in barriers):
        raise Conflict(Phrase("This is no question, so there is nothing to confirm."), code="no_question")
    _check_right(actor, barriers)
    changed = [one for one in barriers if not one.is_confirmed]
    for barrier in changed:
        barrier.set_dismissal(None)
        session.add(Confirmation(**_about(barrier, actor)))
    _conclude(session, actor, "barrier.confirmed", changed)


def reopen(session: Session, actor: Actor, barrier: Barrier) -> None:
    """A question that was confirmed, and then accepted, stays confirmed."""
    _check_right(actor, [barrier])
    if barrier.dismissal:
        barrier.set_dismissal(None)
    elif barrier.is_confirmed:
        _end_confirmation(session, barrier)
    else:
        if barrier.is_entered and not barrier.pages:
            enter_barriers.open_again(session, actor, barrier)
        return
    _conclude(session, actor, "barrier.reopened", [barrier])


def _check_right(actor: Actor, barriers: Sequence[Barrier], reason: str = FALSE_POSITIVE) -> None:
    if not all(may_answer(actor, one, reason) for one in barriers):
        raise Forbidden(Phrase("Only an owner or admin can accept a barrier, dismiss a scanner’s, or take that back."))


def _about(barrier: Barrier, actor: Actor) -> dict[str, str]:
    return {
        "id": ids.new(),
        "site_id": barrier.site_id,
        "mode": barrier.mode,
        "barrier_id": barrier.id,
        "by": actor.name,
    }


def _end_confirmation(session: Session, barrier: Barrier) -> None:
    session.execute(
        update(Confirmation).filter_by(barrier_id=barrier.id, reopened_at=None).values(reopened_at=clock.now())
    )


def _conclude(session: Session, actor: Actor, action: str, changed: Sequence[Barrier], **details: str) -> None:
    if not changed:
        return
    first = changed[0]
    session.flush()
    confirmed = State(session, first.site, first.mode).standing_answers.confirmed
    for barrier in changed:
        if barrier.asks and barrier.is_confirmed != (barrier.id in confirmed):
            barrier.advisory = not barrier.advisory
            _recount_pages(session, barrier)
    session.flush()
    store.save_totals(State(session, first.site, first.mode))
    validity.recheck_declarations(session, first.site, first.mode)
    which = {"count": len(changed)} if changed[1:] else {"page": first.path}
    rule = first.audited if len({one.rule for one in changed}) == 1 else {}
    audit.note(session, actor, action, first.site.name, **rule, **which, **details)


def _recount_pages(session: Session, barrier: Barrier) -> None:
    places = select(Place.page_id).filter_by(barrier_id=barrier.id)
    there = places.where(Place.page_id == Page.id).with_only_columns(Place.occurrences).scalar_subquery()
    count = Page.open_findings - there if barrier.advisory else Page.open_findings + there
    session.connection().execute(update(Page).where(Page.id.in_(places)).values(open_findings=count))
