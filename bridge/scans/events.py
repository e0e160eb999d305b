"""The event of a finished scan: whether it is a regression, and what it tells a person."""

from collections.abc import Iterator

from bridge import text
from bridge.events.draft import EventDraft
from bridge.events.message import Line, Message, criteria_line
from bridge.language import Phrase
from bridge.scans.model import Scan
from bridge.scans.outcome import NewBarrier
from bridge.scans.report import FAILED
from bridge.scans.schemas import ScanOut
from bridge.sites import addresses
from bridge.wcag import rules

LONGEST_PART = 90  # of a barrier's line, so that five of them fit every format
MOST_NOTES = 2

_as_json = ScanOut().dump


def finished(scan: Scan, previous_status: str | None = None, *, has_first_sights: bool = False) -> EventDraft:
    """`has_first_sights`: as a first scan does, it has found barriers that nobody has heard of and that are not new."""
    headline = _headline(scan)
    if scan.preview:
        kind = Phrase("Sample") if scan.is_sample else Phrase("Preview")
        headline = Phrase("[%(kind)s] %(headline)s", kind=kind, headline=headline)
    lines = list(_lines(scan))
    return EventDraft(
        type=f"scan.{scan.status}",
        org_id=scan.site.org_id,
        mode=scan.mode,
        data=_as_json(scan),
        message=Message(Line(headline, scan.site.name), lines, Phrase("Open the report"), f"/scans/{scan.id}"),
        site_id=scan.site.id,
        external_id=scan.external_id,
        regression=has_first_sights or is_regression(scan),
        previous={"status": previous_status} if previous_status else None,
    )


def is_regression(scan: Scan) -> bool:
    if scan.preview:
        return False
    worse = scan.diff.new_barriers if scan.diff else scan.open_findings
    return scan.status == FAILED or bool(worse) or _mostly_failed(scan)


def _mostly_failed(scan: Scan) -> bool:
    return scan.pages_failed > scan.pages_assessed


def _headline(scan: Scan) -> Phrase:
    if scan.status == FAILED:
        return Phrase("Scan failed:")
    if scan.new_barriers:
        return Phrase("New barriers:")
    if _mostly_failed(scan):
        return Phrase("Most pages could not be assessed:")
    return Phrase("Scan completed:") if scan.diff or scan.preview else Phrase("First scan:")


def _lines(scan: Scan) -> Iterator[Line]:
    if scan.notice:
        # A host comes from the report, so it stands apart like all users' text.
        yield (
            Line(Phrase("Scanned at another address:"), scan.notice.host)
            if scan.notice.host
            else Line(scan.notice.text)
        )
    if scan.status == FAILED:
        if scan.error:
            yield Line(Phrase("Error:"), scan.error)
        yield from _notes(scan)
        return
    if diff := scan.diff:
        yield Line(Phrase("Barriers: %(new)d new, %(fixed)d fixed", new=diff.new_barriers, fixed=diff.fixed_barriers))
        if diff.found_barriers:
            yield Line(Phrase("Found, and not counted as new: %(count)s", count=diff.found_barriers))
        if diff.removed_barriers:
            yield Line(Phrase("Removed with their pages, and not fixed: %(count)s", count=diff.removed_barriers))
    if questions := diff.new_questions if diff else scan.site_totals and scan.site_totals.open_questions:
        yield Line(Phrase("Questions for a person: %(count)s", count=questions))
    if (totals := scan.site_totals) and not scan.is_sample:
        yield Line(
            Phrase(
                "Open on the site: barriers %(barriers)d, findings %(findings)d (%(critical)d critical).",
                barriers=totals.open_barriers,
                findings=totals.open_findings,
                critical=totals.by_severity["critical"],
            )
        )
    yield from map(_barrier_line, scan.new_barriers)
    if diff and (more := (diff.new_barriers or 0) - len(scan.new_barriers)):
        yield Line(Phrase("… and %(count)d more", count=more))
    if diff and diff.new_barriers and diff.new_criteria:
        yield criteria_line(Phrase("Newly failed WCAG criteria"), diff.new_criteria)
    if not diff and scan.failed_criteria:
        yield criteria_line(Phrase("Failed WCAG criteria"), scan.failed_criteria)
    yield Line(Phrase("Pages assessed: %(count)d", count=scan.pages_assessed))
    if scan.pages_failed:
        yield Line(
            Phrase("Pages that did not load, and keep their earlier results: %(count)s", count=scan.pages_failed)
        )
    yield from _notes(scan)


def _notes(scan: Scan) -> list[Line]:
    """What a sender wrote stands apart, like all users' text."""
    told = scan.note_parts[:MOST_NOTES]
    parts = [(ours, subject) if isinstance(ours, Phrase) else ("•", ours) for ours, subject in told]
    return [Line(ours, text.shorten(addresses.readable(theirs), LONGEST_PART)) for ours, theirs in parts]


def _barrier_line(barrier: NewBarrier) -> Line:
    parts = [addresses.readable(addresses.path_of(barrier.page_url)), barrier.element]
    if rules.explain(barrier.rule):
        ours: str = Phrase("• %(title)s:", title=barrier.title)
    else:
        ours, parts = "•", [barrier.title, *parts]
    theirs = " · ".join(text.shorten(text.one_line(part), LONGEST_PART) for part in parts if part)
    return Line(ours, theirs, Phrase("Edit page"), barrier.edit_url) if barrier.edit_url else Line(ours, theirs)
