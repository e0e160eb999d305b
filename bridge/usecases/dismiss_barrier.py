"""Dismissing a barrier, and reopening it."""

from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import queries, store
from bridge.barriers.model import Barrier, Dismissal
from bridge.barriers.state import State
from bridge.declarations import validity


def dismiss_barrier(session: Session, actor: Actor, barrier_id: str, reason: str, note: str) -> Barrier:
    """Doing it again with another reason or note replaces those."""
    barrier = queries.get(session, actor, barrier_id, lock=True)
    if barrier.dismissal and (barrier.dismissal.reason, barrier.dismissal.note) == (reason, note):
        return barrier
    owner = {"site_id": barrier.site_id, "mode": barrier.mode, "barrier_id": barrier.id}
    session.add(dismissal := Dismissal(id=ids.new(), reason=reason, note=note, by=actor.name, **owner))
    _set_dismissal(session, barrier, dismissal)
    audit.note(
        session, actor, "barrier.dismissed", barrier.site.name, rule=barrier.rule, page=barrier.path, reason=reason
    )
    return barrier


def reopen_barrier(session: Session, actor: Actor, barrier_id: str) -> Barrier:
    barrier = queries.get(session, actor, barrier_id, lock=True)
    if barrier.dismissal:
        _set_dismissal(session, barrier, None)
        audit.note(session, actor, "barrier.reopened", barrier.site.name, rule=barrier.rule, page=barrier.path)
    return barrier


def _set_dismissal(session: Session, barrier: Barrier, dismissal: Dismissal | None) -> None:
    if barrier.dismissal:
        barrier.dismissal.reopened_at = clock.now()
    barrier.dismissal, barrier.dismissal_id = dismissal, dismissal.id if dismissal else None
    barrier.settle_status()
    session.flush()
    store.save_totals(State(session, barrier.site, barrier.mode))
    validity.recheck_declarations(session, barrier.site, barrier.mode)
