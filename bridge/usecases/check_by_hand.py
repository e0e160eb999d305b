"""Giving a manual check its result, and taking that back. A step has an open barrier while it stands as failed."""

from sqlalchemy.orm import Session

from bridge import ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers.model import FALSE_POSITIVE, Barrier
from bridge.manual_checks import model
from bridge.manual_checks.model import FAILED, ManualCheck, ManualResult
from bridge.sites import sites
from bridge.usecases import answer_barriers, enter_barriers


def give_result(session: Session, actor: Actor, site_id: str, key: str, result: str, note: str | None) -> ManualCheck:
    site = sites.get(session, actor, site_id, lock=True)
    check = model.check(session, site, actor.mode, key)
    audit.note(session, actor, "manual_check.answered", site.name, step=key, result=result)
    barrier = _standing_barrier(check)
    if result == FAILED:
        barrier = barrier or enter_barriers.enter_failure(session, actor, site, check.step)
    elif barrier:
        enter_barriers.resolve(session, actor, barrier)
    facts = {"key": key, "result": result, "note": note or "", "barrier": barrier if result == FAILED else None}
    next_id = ids.after(check.last.id if check.last else None)
    session.add(given := ManualResult(id=next_id, site_id=site.id, mode=actor.mode, by=actor.name, **facts))
    session.flush()
    return ManualCheck(check.step, given, stale=False)


def take_back(session: Session, actor: Actor, site_id: str, key: str) -> None:
    """The result before it stands again. A barrier that only this one has opened never was one."""
    site = sites.get(session, actor, site_id, lock=True)
    if not (mistaken := model.check(session, site, actor.mode, key)).last:
        return
    audit.note(session, actor, "manual_check.taken_back", site.name, step=key, result=mistaken.last.result)
    opened = _standing_barrier(mistaken)
    session.delete(mistaken.last)
    earlier = model.check(session, site, actor.mode, key).last
    kept = earlier.barrier if earlier else None
    if opened and opened != kept:
        answer_barriers.dismiss(session, actor, [opened], FALSE_POSITIVE)
    elif kept and not kept.pages and mistaken.last.result != FAILED:
        enter_barriers.open_again(session, actor, kept)


def _standing_barrier(check: ManualCheck) -> Barrier | None:
    """The open or accepted one that its last result has led to."""
    barrier = check.last.barrier if check.last else None
    is_mistaken = barrier and barrier.dismissal and barrier.dismissal.reason == FALSE_POSITIVE
    return barrier if barrier and barrier.pages and not is_mistaken else None
