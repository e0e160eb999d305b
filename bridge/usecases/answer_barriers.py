"""What a person says of barriers: dismissing them, confirming questions, and taking either back.

The barriers are of one site, whose lock the caller holds.
"""

from collections.abc import Sequence

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import store
from bridge.barriers.model import FALSE_POSITIVE, Barrier, Confirmation, Dismissal, Page, Place
from bridge.barriers.state import State
from bridge.declarations import validity
from bridge.errors import Conflict
from bridge.language import Phrase


def dismiss(session: Session, actor: Actor, barriers: Sequence[Barrier], reason: str, note: str = "") -> None:
    """Doing it again with another reason or note replaces those."""
    changed = [
        one for one in barriers if not one.dismissal or (one.dismissal.reason, one.dismissal.note) != (reason, note)
    ]
    for barrier in changed:
        session.add(dismissal := Dismissal(reason=reason, note=note, **_about(barrier, actor)))
        _set_dismissal(barrier, dismissal)
        if reason == FALSE_POSITIVE and barrier.is_confirmed:
            _end_confirmation(session, barrier)
    _conclude(session, actor, "barrier.dismissed", changed, reason=reason)


def confirm(session: Session, actor: Actor, barriers: Sequence[Barrier]) -> None:
    """It replaces a no."""
    if not all(one.asks for one in barriers):
        raise Conflict(Phrase("This is no question, so there is nothing to confirm."), code="no_question")
    changed = [one for one in barriers if not one.is_confirmed]
    for barrier in changed:
        _set_dismissal(barrier, None)
        session.add(Confirmation(**_about(barrier, actor)))
    _conclude(session, actor, "barrier.confirmed", changed)


def reopen(session: Session, actor: Actor, barrier: Barrier) -> None:
    """A question that was confirmed, and then accepted, stays confirmed."""
    if barrier.dismissal:
        _set_dismissal(barrier, None)
    elif barrier.is_confirmed:
        _end_confirmation(session, barrier)
    else:
        return
    _conclude(session, actor, "barrier.reopened", [barrier])


def _about(barrier: Barrier, actor: Actor) -> dict[str, str]:
    return {
        "id": ids.new(),
        "site_id": barrier.site_id,
        "mode": barrier.mode,
        "barrier_id": barrier.id,
        "by": actor.name,
    }


def _set_dismissal(barrier: Barrier, dismissal: Dismissal | None) -> None:
    if barrier.dismissal:
        barrier.dismissal.reopened_at = clock.now()
    barrier.dismissal, barrier.dismissal_id = dismissal, dismissal.id if dismissal else None
    barrier.settle_status()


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
    rule = {"rule": first.rule} if len({one.rule for one in changed}) == 1 else {}
    audit.note(session, actor, action, first.site.name, **rule, **which, **details)


def _recount_pages(session: Session, barrier: Barrier) -> None:
    places = select(Place.page_id).filter_by(barrier_id=barrier.id)
    there = places.where(Place.page_id == Page.id).with_only_columns(Place.occurrences).scalar_subquery()
    count = Page.open_findings - there if barrier.advisory else Page.open_findings + there
    session.connection().execute(update(Page).where(Page.id.in_(places)).values(open_findings=count))
