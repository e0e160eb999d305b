"""A site's barriers as a spreadsheet."""

from collections.abc import Iterator

from sqlalchemy import Select
from sqlalchemy.orm import Session

from bridge import clock, db, downloads
from bridge.accounts.actor import Actor
from bridge.barriers import assignments
from bridge.barriers.history import FIXED, OPEN, REMOVED
from bridge.barriers.model import ACCEPTED, FALSE_POSITIVE, Barrier
from bridge.config import settings
from bridge.events.message import page_path
from bridge.language import Phrase, say
from bridge.scans.outcome import SEVERITY_NAMES
from bridge.sites import addresses
from bridge.sites.sites import Site
from bridge.watching import spreadsheet
from bridge.watching.spreadsheet import Cell, Spreadsheet

HEADINGS = (
    Phrase("Site"),
    Phrase("Barrier"),
    Phrase("Severity"),
    Phrase("Status"),
    Phrase("WCAG criteria"),
    Phrase("Pages"),
    Phrase("Occurrences"),
    Phrase("First page"),
    Phrase("Element"),
    Phrase("Selector"),
    Phrase("How to mend it"),
    Phrase("Open since"),
    Phrase("Last seen"),
    Phrase("Fixed on"),
    Phrase("Rule"),
    Phrase("Link"),
    Phrase("Description"),
)
OF_THE_TEAM = (Phrase("Assignee"), Phrase("Note"), Phrase("Ticket"))
STATES = {
    OPEN: Phrase("Open"),
    FIXED: Phrase("Fixed"),
    REMOVED: Phrase("Removed"),
    ACCEPTED: Phrase("Dismissed: accepted"),
    FALSE_POSITIVE: Phrase("Dismissed: false positive"),
}


def write(session: Session, actor: Actor, site: Site, query: Select[Barrier], language: str) -> Spreadsheet:
    """Every barrier of `query`, in its order. Days are those of the site's zone."""
    title, today = f"{say(Phrase('Barriers'), language)} {site.name}", clock.now().astimezone(site.zone).date()
    headings = HEADINGS if actor.site_ids is not None else HEADINGS + OF_THE_TEAM  # not for tokens and clients
    rows = (row[: len(headings)] for row in _rows(session, actor, query))
    return spreadsheet.write(downloads.name(title, actor.mode, today), headings, rows, language)


def _rows(session: Session, actor: Actor, query: Select[Barrier]) -> Iterator[list[Cell]]:
    for part in db.in_parts(session.scalars(query.with_only_columns(Barrier.id)).all()):
        assigned = assignments.visible(session, actor, part)
        for barrier in session.scalars(query.where(Barrier.id.in_(part))):
            yield [*_row(barrier), *vars(assigned.get(barrier.id, assignments.Visible())).values()]


def _row(barrier: Barrier) -> list[Cell]:
    site, times = barrier.site, (barrier.open_since, barrier.last_seen_at, barrier.fixed_at)
    return [
        site.name,
        barrier.title,
        (Phrase("Question") if barrier.asks else Phrase("Advice only"))
        if barrier.advisory
        else SEVERITY_NAMES[barrier.severity],
        STATES[barrier.dismissal.reason if barrier.dismissal else barrier.status],
        ", ".join(f"WCAG {number}" for number in barrier.success_criteria),  # a bare 1.4.3 would be 1 April 2003
        barrier.pages,
        barrier.occurrences,
        addresses.readable(barrier.page_url),
        barrier.html_snippet,
        barrier.selector,
        barrier.remedy,
        *(moment.astimezone(site.zone).date() if moment else None for moment in times),
        barrier.rule,
        settings().base_url + page_path(site.org_id, barrier.mode, f"barriers/{barrier.id}"),
        barrier.affects,
    ]
