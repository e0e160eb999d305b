"""Judges if a current version is still true. Whatever can change that calls `judge`, under the site's lock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import BigInteger, bindparam, cast, func, select
from sqlalchemy.orm import Session

from bridge import clock
from bridge.barriers.model import ACCEPTED, FALSE_POSITIVE, IS_ENTERED, Barrier, Dismissal
from bridge.barriers.state import State
from bridge.db import picking
from bridge.declarations import events, knowledge, model
from bridge.declarations.model import FINDINGS_CHANGED, FULL, MANUAL, REVIEW_DUE, Declaration
from bridge.delivery import fanout
from bridge.scans.report import in_order
from bridge.sites import sites
from bridge.sites.sites import Site

DAY = 86400
NO_CRITERION = ""  # among failures: a person has entered a barrier without naming one

_IN_FORCE = select(Declaration).where(model.IN_FORCE).filter_by(site_id=bindparam("site"), mode=bindparam("mode"))
_FAILING = (
    select(Barrier.criteria, func.min(Barrier.open_since), func.max(Barrier.last_seen_at), IS_ENTERED)
    .filter_by(site_id=bindparam("site"), mode=bindparam("mode"), advisory=False)
    .outerjoin(Barrier.dismissal)
    .where(Barrier.pages > 0, Barrier.dismissal_id.is_(None) | (Dismissal.reason == ACCEPTED))
    .group_by(Barrier.criteria, IS_ENTERED)
)


@dataclass(frozen=True)
class Failure:
    """Of a criterion on a site."""

    since: datetime
    last_seen_at: datetime


def failing(session: Session, site: Site, mode: str) -> dict[str, Failure]:
    """By criterion, from the open and the accepted barriers."""
    return _by_criterion(session.execute(_FAILING, {"site": site.id, "mode": mode}), clock.now())


def failing_in(state: State, at: datetime) -> dict[str, Failure]:
    """Likewise, from a state that is not stored, with the answers that stood at that time."""
    answers, barriers = state.answers(at, [FALSE_POSITIVE]), state.all_barriers(only_on_pages=True)
    failed = (one for key, one in barriers.items() if one.pages and answers.counts(key, one))
    rows = (
        (one.criteria, clock.at(one.open_since), clock.at(one.last_seen_at), bool(one.entered_pages)) for one in failed
    )
    return _by_criterion(rows, at)


def criteria_of(failures: Iterable[str]) -> set[str]:
    return set(failures) - {NO_CRITERION}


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
    """Sorts the failed criteria that it does not state. A scan from before its assessment says nothing against it."""
    unstated = criteria_of(failures) - knowledge.stated(declaration) if failures else set()
    since = declaration.assessed_from
    counted = {criterion for criterion in unstated if not since or failures[criterion].last_seen_at >= since}
    unknown = counted - knowledge.taken_on_trust(declaration)
    declaration.outdated_criteria, declaration.presumed_criteria = in_order(unknown), in_order(unstated - unknown)
    declaration.is_refuted = declaration.conformance_status == FULL and NO_CRITERION in failures


def fill_in_presumed(session: Session, declaration: Declaration) -> None:
    """For a version that was stored without. Nothing else of it changes, and nobody is told."""
    in_force = declaration.current and not declaration.is_sample
    failed = failing(session, declaration.site, declaration.mode) if in_force else knowledge.taken_on_trust(declaration)
    declaration.presumed_criteria = in_order(
        criteria_of(failed) - knowledge.stated(declaration) - {*declaration.outdated_criteria}
    )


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
        FINDINGS_CHANGED: bool(declaration.outdated_criteria) or declaration.is_refuted,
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


def _by_criterion(barriers: Iterable[tuple[str, datetime, datetime, bool]], now: datetime) -> dict[str, Failure]:
    """An entered barrier counts as seen until a person closes it."""
    failures: dict[str, Failure] = {}
    for criteria, since, seen_at, is_entered in barriers:
        last_seen_at = now if is_entered else seen_at
        for criterion in [NO_CRITERION] if is_entered and not criteria else criteria.split():
            other = failures.get(criterion, Failure(since, last_seen_at))
            failures[criterion] = Failure(min(since, other.since), max(last_seen_at, other.last_seen_at))
    return failures
