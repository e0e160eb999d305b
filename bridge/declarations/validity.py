"""Judges if a current version is still true. Whatever can change that calls `judge`, under the site's lock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import BigInteger, bindparam, cast, func, select
from sqlalchemy.orm import Session

from bridge import clock
from bridge.barriers.model import ACCEPTED, FALSE_POSITIVE, Barrier, Dismissal
from bridge.barriers.state import State
from bridge.db import picking
from bridge.declarations import events, knowledge, model
from bridge.declarations.model import FINDINGS_CHANGED, MANUAL, REVIEW_DUE, Declaration
from bridge.delivery import fanout
from bridge.scans.report import in_order
from bridge.sites import sites
from bridge.sites.sites import Site

DAY = 86400

_IN_FORCE = select(Declaration).where(model.IN_FORCE).filter_by(site_id=bindparam("site"), mode=bindparam("mode"))
_FAILING = (
    select(Barrier.criteria, func.min(Barrier.open_since), func.max(Barrier.last_seen_at))
    .filter_by(site_id=bindparam("site"), mode=bindparam("mode"), advisory=False)
    .outerjoin(Barrier.dismissal)
    .where(Barrier.pages > 0, Barrier.dismissal_id.is_(None) | (Dismissal.reason == ACCEPTED))
    .group_by(Barrier.criteria)
)


@dataclass(frozen=True)
class Failure:
    """Of a criterion on a site."""

    since: datetime
    last_seen_at: datetime


def failing(session: Session, site: Site, mode: str) -> dict[str, Failure]:
    """By criterion, from the open and the accepted barriers."""
    return _by_criterion(session.execute(_FAILING, {"site": site.id, "mode": mode}))


def failing_in(state: State, at: datetime) -> dict[str, Failure]:
    """Likewise, from a state that is not stored, with the answers that stood at that time."""
    answers, barriers = state.answers(at, [FALSE_POSITIVE]), state.all_barriers(only_on_pages=True)
    failed = (one for key, one in barriers.items() if one.pages and answers.counts(key, one))
    return _by_criterion((one.criteria, clock.at(one.open_since), clock.at(one.last_seen_at)) for one in failed)


def in_force(session: Session, site: Site, mode: str) -> Sequence[Declaration]:
    return session.scalars(_IN_FORCE, {"site": site.id, "mode": mode}).all()


def recheck_declarations(session: Session, site: Site, mode: str) -> None:
    """After a site's barriers have changed."""
    declarations = in_force(session, site, mode)
    failures = failing(session, site, mode) if declarations else {}
    for declaration in declarations:
        compare(declaration, failures)
        judge(session, declaration)


def compare(declaration: Declaration, failures: dict[str, Failure]) -> None:
    """Notes the failed criteria that it does not know. A scan from before its assessment says nothing against it."""
    since = declaration.assessed_from
    counted = {criterion for criterion, one in failures.items() if not since or one.last_seen_at >= since}
    declaration.outdated_criteria = in_order(counted and counted - knowledge.known(declaration))


def judge(session: Session, declaration: Declaration) -> None:
    """Settles its state, and tells the organisation if it has turned."""
    earlier_reason = declaration.outdated_reason
    settle(declaration, clock.now())
    if declaration.outdated and not earlier_reason:
        announce_outdated(session, declaration)
    elif earlier_reason and not declaration.outdated:
        declaration.revision += 1
        fanout.emit(session, events.revalidated(declaration, earlier_reason))


def settle(declaration: Declaration, now: datetime) -> None:
    """Of several reasons, the one that came first is given for as long as it holds."""
    interval = declaration.site.review_interval_days
    holds = {
        FINDINGS_CHANGED: bool(declaration.outdated_criteria),
        MANUAL: declaration.marked_at is not None,
        REVIEW_DUE: interval is not None and declaration.review_from + interval * DAY <= now.timestamp(),
    }
    if not holds.get(declaration.outdated_reason or ""):
        declaration.outdated_reason = next((reason for reason in holds if holds[reason]), None)
    declaration.outdated_at = (declaration.outdated_at or now) if declaration.outdated_reason else None


def announce_outdated(session: Session, declaration: Declaration) -> None:
    declaration.revision += 1
    failures = failing(session, declaration.site, declaration.mode)
    since = {
        criterion: failures[criterion].since for criterion in declaration.outdated_criteria if criterion in failures
    }
    fanout.emit(session, events.outdated(declaration, since))


def outdate_unreviewed(session: Session) -> bool:
    """Handles one declaration whose review has fallen due, and says whether there was one."""
    interval = cast(Site.review_interval_days, BigInteger) * DAY
    due = (
        select(Declaration)
        .join(Site)
        .where(model.IN_FORCE, Declaration.outdated_at.is_(None), Site.deleted_at.is_(None))
        .where(Declaration.review_from + interval <= int(clock.now().timestamp()))
    )
    if not (found := picking.several(session, due.with_only_columns(Declaration.id, Declaration.site_id), 1)):
        return False
    declaration_id, site_id = found[0]
    sites.lock(session, site_id)
    # Another worker, a review or a new version may have come first.
    if declaration := session.scalar(due.where(Declaration.id == declaration_id)):
        judge(session, declaration)
    return True


def _by_criterion(barriers: Iterable[tuple[str, datetime, datetime]]) -> dict[str, Failure]:
    failures: dict[str, Failure] = {}
    for criteria, since, last_seen_at in barriers:
        for criterion in criteria.split():
            other = failures.get(criterion, Failure(since, last_seen_at))
            failures[criterion] = Failure(min(since, other.since), max(last_seen_at, other.last_seen_at))
    return failures
