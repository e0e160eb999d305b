"""Scanners' own JSON. Each reader is a pure function from a document to the pages that it describes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bridge import text
from bridge.errors import Invalid
from bridge.scans.readers import axe, lighthouse, pa11y, pa11y_ci
from bridge.scans.readers.axe import slim
from bridge.scans.readers.parts import PageResult, page_address
from bridge.scans.report import COMPLETED, FAILED, LONGEST_TEXT, UNNAMED, Finding, Report, check_size

__all__ = ["ARRAY_SCANNERS", "combine", "read", "slim"]

READERS = (axe, lighthouse, pa11y_ci, pa11y)
ARRAY_SCANNERS = (axe.NAME, pa11y.NAME)  # both write `[]` for a clean page
KNOWN = "axe-core (one page, its CLI's array or the array of violations), pa11y, pa11y-ci and Lighthouse"
EMPTY = "The report is empty: the scanner crashed or could not reach the site."


def read(document: Any, page_url: str | None = None, empty_array_from: str | None = None, **overrides: Any) -> Report:
    """The report that a scanner's document stands for.

    `empty_array_from` is the one of ARRAY_SCANNERS that `[]` belongs to, pa11y by default.
    `overrides` are the sender's `external_id`, `whole_site`, `scanner` and the like.
    """
    if document in (None, {}):
        return Report(FAILED, failed_pages={page_url: EMPTY} if page_url else {}, error=EMPTY, **overrides)
    scanner, results = _results(document, page_url, empty_array_from or pa11y.NAME)
    report = check_size(replace(combine(scanner, results, overrides.get("whole_site", False)), **overrides))
    # A page that failed and has no name would be among those left out, and look fixed.
    return report if all(result.url for result in results) else replace(report, whole_site=False)


def _results(document: Any, page_url: str | None, empty_array_from: str) -> tuple[str, list[PageResult]]:
    if document == []:
        return empty_array_from, [PageResult(page_address(None, page_url))]
    for reader in READERS:
        if reader.recognises(document):
            return reader.NAME, reader.read(document, page_url)
    raise Invalid.field("report", f"This is no report that we know. Known formats: the JSON of {KNOWN}.")


def combine(scanner: str, results: Sequence[PageResult], whole_site: bool) -> Report:
    assessed = [result for result in results if not (result.error or result.gone)]
    failed = [result for result in results if result.error]
    present = {result.url for result in results if not result.gone}
    gone = list(dict.fromkeys(result.url for result in results if result.url not in present))
    skipped = {result.url: result.skipped for result in results if result.skipped and result.url not in present}
    error = None if assessed else _why_nothing_counts(failed, gone, whole_site)
    return Report(
        status=FAILED if error else COMPLETED,
        scanner=scanner,
        scanner_version=next((result.scanner_version for result in assessed if result.scanner_version), None),
        finished_at=max((result.at for result in results if result.at), default=None),
        pages=list(dict.fromkeys(result.url for result in assessed)),
        failed_pages={result.url or f"{UNNAMED}{number}": result.error for number, result in enumerate(failed)},
        gone_pages=[] if error else [url for url in gone if url not in skipped],
        skipped_pages={} if error else skipped,
        requested={result.url: result.requested for result in assessed if result.requested},
        untested=list(dict.fromkeys(part for result in assessed for part in result.untested)),
        findings=_without_repeats(assessed),
        pictures=[picture for result in assessed for picture in result.pictures],
        error=error,
    )


def _why_nothing_counts(failed: list[PageResult], gone: list[str], whole_site: bool) -> str | None:
    """The error of a report that assessed no page, or None if all it says is that some pages are gone."""
    if failed:
        return text.shorten("; ".join(dict.fromkeys(str(result.error) for result in failed)), LONGEST_TEXT)
    if not gone:
        return "The report holds no page."
    return "None of the site's pages was found." if whole_site else None


def _without_repeats(results: list[PageResult]) -> list[Finding]:
    """A page can be in a report twice, as when two addresses redirect to it. Its findings count once."""

    def place(finding: Finding) -> tuple[object, ...]:
        return finding.page_url, finding.rule, finding.selector, finding.needs_review

    findings: list[Finding] = []
    earlier: set[tuple[object, ...]] = set()
    for result in results:
        findings += [finding for finding in result.findings if place(finding) not in earlier]
        earlier.update(map(place, result.findings))
    return findings
