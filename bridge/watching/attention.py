"""How each site stands, and why it needs attention. The number of queries does not grow with the number of sites."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from functools import cached_property

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import text
from bridge.accounts.actor import Actor
from bridge.barriers import recent
from bridge.barriers.model import SiteState
from bridge.declarations.model import IN_FORCE, IN_FORCE_STATUSES, OUTDATED, UNCONFIRMED, Declaration, status_in_force
from bridge.language import Phrase
from bridge.scans.outcome import Totals
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.watching import failures


class Reason(Enum):
    """The most urgent first."""

    NEW_BARRIERS = "new_barriers"
    FAILED_SCAN = "failed_scan"
    FAILED_PAGES = "failed_pages"
    SILENT = "silent"
    NEVER_SCANNED = "never_scanned"
    OUTDATED_DECLARATION = "outdated_declaration"
    UNCONFIRMED_DECLARATION = "unconfirmed_declaration"
    OPEN_QUESTIONS = "open_questions"
    NO_DECLARATION = "no_declaration"


_RANKS = {reason: rank for rank, reason in enumerate(Reason)}


@dataclass(frozen=True)
class Concern:
    reason: Reason
    why: Phrase
    scan_id: str | None = None  # whose report tells more
    scanner: str | None = None  # users' text


@dataclass(frozen=True)
class SiteStatus:
    site: Site
    totals: Totals | None  # None before its first result, unless a person has entered a barrier
    movement: recent.Movement  # of the last 7 days
    last_scan_at: datetime | None
    declaration_status: str | None
    concerns: list[Concern]

    @cached_property
    def reasons(self) -> set[Reason]:
        return {concern.reason for concern in self.concerns}

    @property
    def is_up_to_date(self) -> bool:
        """Scans have covered the site of late, so no news means no change."""
        return self.reasons.isdisjoint((Reason.FAILED_SCAN, Reason.FAILED_PAGES, Reason.SILENT, Reason.NEVER_SCANNED))


def statuses(session: Session, actor: Actor, now: datetime) -> list[SiteStatus]:
    """Of all sites that the actor reaches, the most urgent first."""
    site_ids, mode = sites.ids_visible(actor), actor.mode
    movements = recent.movements(session, site_ids, mode, now - recent.WEEK)
    failed_scans, failed_pages = failures.scans(session, site_ids, mode), failures.pages(session, site_ids, mode)
    declarations = _declaration_statuses(session, actor)
    query = sites.visible(actor).outerjoin(SiteState, (SiteState.site_id == Site.id) & (SiteState.mode == mode))
    found = []
    for site, totals, last_scan_at in session.execute(query.add_columns(SiteState.totals, SiteState.last_scan_at)):
        movement = movements.get(site.id, recent.Movement())
        concerns = [
            *_about_results(movement, failed_scans.get(site.id, []), failed_pages.get(site.id)),
            *_about_silence(site, last_scan_at, now),
            *_about_declarations(declarations.get(site.id)),
        ]
        if totals and (count := totals.open_questions):
            why = Phrase("1 open question") if count == 1 else Phrase("%(count)d open questions", count=count)
            concerns.append(Concern(Reason.OPEN_QUESTIONS, why))
        concerns.sort(key=lambda one: _RANKS[one.reason])
        totals = totals if last_scan_at or (totals and totals.open_barriers) else None
        found.append(SiteStatus(site, totals, movement, last_scan_at, declarations.get(site.id), concerns))
    return sorted(found, key=_most_urgent_first)


def _declaration_statuses(session: Session, actor: Actor) -> dict[str, str]:
    """By site, the worst of its locales."""
    query = (
        select(Declaration.site_id, Declaration.outdated_at, Declaration.presumed_criteria, Declaration.is_scanned)
        .where(Declaration.site_id.in_(sites.ids_visible(actor)))
        .where(IN_FORCE, Declaration.mode == actor.mode)
    )
    found = ((site_id, status_in_force(*map(bool, facts))) for site_id, *facts in session.execute(query))
    return dict(sorted(found, key=lambda one: IN_FORCE_STATUSES.index(one[1])))


def _about_results(
    movement: recent.Movement, scans: list[failures.FailedScan], pages: failures.FailedPages | None
) -> Iterator[Concern]:
    if new := movement.new:
        why = Phrase("1 new barrier") if new == 1 else Phrase("%(count)d new barriers", count=new)
        yield Concern(Reason.NEW_BARRIERS, why)
    if scans:
        yield Concern(Reason.FAILED_SCAN, Phrase("Last scan failed"), scans[0].id, scans[0].scanner)
    if pages:
        count = pages.count
        why = Phrase("1 page did not load") if count == 1 else Phrase("%(count)d pages did not load", count=count)
        yield Concern(Reason.FAILED_PAGES, why, pages.scan_id)


def _about_silence(site: Site, last_scan_at: datetime | None, now: datetime) -> Iterator[Concern]:
    if not last_scan_at:
        yield Concern(Reason.NEVER_SCANNED, Phrase("No result yet"))
    elif site.is_silent(last_scan_at, now):
        days = (now - last_scan_at).days
        why = Phrase("No scan for 1 day") if days == 1 else Phrase("No scan for %(count)d days", count=days)
        yield Concern(Reason.SILENT, why)


def _about_declarations(status: str | None) -> Iterator[Concern]:
    if not status:
        yield Concern(Reason.NO_DECLARATION, Phrase("Statement missing"))
    elif status == OUTDATED:
        yield Concern(Reason.OUTDATED_DECLARATION, Phrase("Statement outdated"))
    elif status == UNCONFIRMED:
        yield Concern(Reason.UNCONFIRMED_DECLARATION, Phrase("Statement to be confirmed"))


def _most_urgent_first(status: SiteStatus) -> tuple[int, int, int, int, str]:
    rank = _RANKS[status.concerns[0].reason] if status.concerns else len(_RANKS)
    totals = status.totals or Totals()
    critical = totals.barriers_by_severity["critical"]
    return rank, -status.movement.new, -totals.open_barriers, -critical, text.folded(status.site.name)
