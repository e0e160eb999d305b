"""Taking a scan into its site's state, or only comparing it with that: when it arrives, and again after a discard."""

from collections.abc import Iterable
from dataclasses import replace

from bridge.barriers import apply, editor_links
from bridge.barriers.history import Answers
from bridge.barriers.outcome import Outcome
from bridge.barriers.state import State
from bridge.declarations import baselines
from bridge.declarations.model import Declaration
from bridge.scans import intake
from bridge.scans.model import Scan
from bridge.scans.outcome import ASKED, FOREIGN_HOST, PAGES_KEPT, PAGES_LEFT_OUT, SAMPLE, STAND_IN, Notice
from bridge.scans.record import Content, Entry


def take_in(
    state: State,
    scan: Scan,
    entry: Entry,
    content: Content,
    answers: Answers,
    in_force: Iterable[Declaration],
) -> bool:
    """Gives the scan all its figures. True if it has found barriers without an alarm that nobody has heard of."""
    _decide_whether_it_counts(state, scan, entry, content)
    survey, totals_before, has_first_sights = state.survey, state.totals(answers), False
    scan.site_totals, scan.site_scanned_at = totals_before, survey.last_scan_at
    if entry.counts or (entry.completed and not scan.is_sample):
        effect = apply.apply(state, entry, content, answers.dismissed)
        outcome, totals = Outcome(state, effect, content, answers), state.totals(answers)
        outcome.mark_answered()
        is_compared = entry.completed and (scan.preview or entry.scanner in survey.scanners)
        content.new, content.new_barriers, scan.diff, scan.new_barriers = [], [], None, []
        if is_compared:
            scan.diff, scan.new_barriers = outcome.diff(totals_before, totals), outcome.most_urgent()
        if entry.counts:
            scan.site_totals, scan.site_scanned_at, scan.late = totals, state.survey.last_scan_at, effect.seen.is_late
            scan.notice = Notice(PAGES_KEPT) if effect.seen.keeps_missing_pages else scan.notice
            has_first_sights = outcome.has_first_sights
            _link_editors(state, scan, content)
        baselines.after_scan(in_force, survey, entry, content, effect)
        apply.finish(state, entry)
    intake.count(scan, content)
    return has_first_sights


def _decide_whether_it_counts(state: State, scan: Scan, entry: Entry, content: Content) -> None:
    if not (scan.notice and scan.notice.code in (ASKED, SAMPLE)):
        scan.preview = bool(entry.stand_in) and state.survey.at_own_address
        if entry.stand_in:
            scan.notice = Notice(FOREIGN_HOST if scan.preview else STAND_IN, entry.stand_in)
        elif content.pages_left_out:
            scan.notice = Notice(PAGES_LEFT_OUT, pages=content.pages_left_out)
        elif scan.notice and scan.notice.code == PAGES_KEPT:
            scan.notice = None
    entry.counts = not scan.preview
    entry.at_own_address &= entry.counts


def _link_editors(state: State, scan: Scan, content: Content) -> None:
    if page_ids := [state.page_id(content.assessed[one.page_url]) for one in scan.new_barriers]:
        links = editor_links.of_pages(state.session, page_ids)
        scan.new_barriers = [
            replace(one, edit_url=links.get(at)) for one, at in zip(scan.new_barriers, page_ids, strict=True)
        ]
