"""What a version gets to know from its site's scans, without naming it and without a review."""

from collections.abc import Collection, Iterable

from sqlalchemy.orm import Session

from bridge.barriers.apply import Effect
from bridge.barriers.state import Survey
from bridge.declarations import knowledge, model
from bridge.declarations.model import Declaration
from bridge.scans.record import Content, Entry
from bridge.scans.report import in_order, judged


def at_publication(
    session: Session,
    declaration: Declaration,
    predecessor: Declaration | None,
    failed: Collection[str],
    is_scanned: bool,
) -> None:
    baseline, awaits_stock = set(declaration.known_criteria or ()), False
    if declaration.known_criteria is None:
        if predecessor:
            baseline, awaits_stock = knowledge.known(predecessor), predecessor.awaits_stock
        if not predecessor or _is_assessed_anew(session, declaration, predecessor):
            baseline |= set(failed)
            awaits_stock |= not is_scanned
    declaration.baseline, declaration.awaits_stock = in_order(baseline), awaits_stock


def after_scan(in_force: Iterable[Declaration], before: Survey, entry: Entry, content: Content, effect: Effect) -> None:
    """A version from before the site's first scan learns what the first scanner finds while it takes stock."""
    first = before.first_scanner
    if not (entry.scanner and entry.completed and entry.counts and first in (None, entry.scanner)):
        return
    takes_stock = effect.seen.takes_stock and before.is_first_stocktaking(entry.as_of)
    for declaration in (one for one in in_force if one.awaits_stock):
        declaration.awaits_stock = takes_stock
        if takes_stock:
            failed = (
                number
                for one in map(judged, content.as_answered)
                if not one.advisory
                for number in one.success_criteria
            )
            declaration.baseline = in_order({*(declaration.baseline or ()), *failed})


def _is_assessed_anew(session: Session, declaration: Declaration, predecessor: Declaration) -> bool:
    """Sending a date that an earlier version had, or filling in an old one, is no new assessment."""
    if not declaration.assessed_at:
        return False
    earlier = model.versions_before(declaration).where(Declaration.assessed_at.is_not(None))
    if last := session.scalar(earlier.with_only_columns(Declaration.assessed_at).limit(1)):
        return declaration.assessed_at > last
    return declaration.assessed_at >= predecessor.created_at.astimezone(declaration.site.zone).date()
