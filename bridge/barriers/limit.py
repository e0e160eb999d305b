"""A scan may have no more barriers than a small web process has memory for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bridge.barriers import keys
from bridge.errors import Invalid
from bridge.scans.readers.parts import PageResult
from bridge.scans.record import Content
from bridge.scans.report import MOST_OWN_FINDINGS, Finding
from bridge.sites import addresses

MOST_BARRIERS = 20_000  # each takes about 8 kB while its scan is taken in
NO_ROOM = "The scan has no room left for this page's findings."


def check(content: Content) -> None:
    """A sender can send its pages in parts."""
    if len(content.findings) <= MOST_BARRIERS:
        return
    barriers = set()
    for barrier in keys.within_scan(content.findings, content.assessed.__getitem__):
        barriers.add(barrier)
        if len(barriers) > MOST_BARRIERS:
            raise Invalid.field(
                "findings", f"At most {MOST_BARRIERS:,} different barriers are accepted. Send the pages in parts."
            )


def fit(pages: Sequence[PageResult]) -> Sequence[PageResult]:
    """Our own scan is one. If it is too large, its advice is cut, and then its largest pages fail."""
    if sum(len(page.findings) for page in pages) <= MOST_BARRIERS or not _without_room(pages):
        return pages
    pages = [replace(page, findings=_with_less_advice(page.findings)) for page in pages]
    failed = _without_room(pages)
    return [PageResult(page.url, error=NO_ROOM) if page.url in failed else page for page in pages]


def _without_room(pages: Sequence[PageResult]) -> set[str]:
    barriers: set[tuple[str, int]] = set()
    failed, findings = set(), 0
    for page in sorted(pages, key=lambda page: len(page.findings)):
        added = set(keys.within_scan(page.findings, cache(addresses.path_of))) - barriers
        if len(barriers) + len(added) > MOST_BARRIERS or findings + len(page.findings) > MOST_OWN_FINDINGS:
            failed.add(page.url)
        else:
            barriers |= added
            findings += len(page.findings)
    return failed


def _with_less_advice(findings: list[Finding]) -> list[Finding]:
    """One element for each rule stays, since a rule that needs review must not look passed."""
    firsts = {(one.rule, one.needs_review): one for one in reversed(findings) if one.is_advice}
    return [one for one in findings if not one.is_advice or firsts[one.rule, one.needs_review] is one]
