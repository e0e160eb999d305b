"""Scanners' own JSON. Each reader is a pure function from a document to the pages that it describes."""

from dataclasses import replace
from typing import Any

from bridge import text
from bridge.errors import Invalid
from bridge.scans.readers import axe, lighthouse, pa11y, pa11y_ci
from bridge.scans.readers.parts import PageResult
from bridge.scans.report import COMPLETED, FAILED, LONGEST_TEXT, UNNAMED, Finding, Report

READERS = (axe, lighthouse, pa11y_ci, pa11y)
KNOWN = "axe-core (one page or its CLI's array), pa11y, pa11y-ci and Lighthouse"


def read(document: Any, page_url: str | None = None, **overrides: Any) -> Report:
    """`overrides` are the sender's `external_id`, `whole_site` and `scanner`."""
    reader = next((reader for reader in READERS if reader.recognises(document)), None)
    if not reader:
        cause = "This is no report that we know." if document else "The report is empty, so the scanner has failed."
        raise Invalid.field("report", f"{cause} Known formats: the JSON of {KNOWN}.")
    results = reader.read(document, page_url)
    report = replace(_combine(reader.NAME, results), **overrides)
    # A page that failed and has no name would be among those left out, and look fixed.
    return report if all(result.url for result in results) else replace(report, whole_site=False)


def _combine(scanner: str, results: list[PageResult]) -> Report:
    assessed = [result for result in results if not result.error]
    failed = [result for result in results if result.error]
    error = "; ".join(dict.fromkeys(str(result.error) for result in failed)) or "The report holds no page."
    return Report(
        status=COMPLETED if assessed else FAILED,
        scanner=scanner,
        finished_at=max((result.at for result in results if result.at), default=None),
        pages=[result.url for result in assessed],
        failed_pages={result.url or f"{UNNAMED}{number}": result.error for number, result in enumerate(failed)},
        findings=_without_repeats(assessed),
        error=None if assessed else text.shorten(error, LONGEST_TEXT),
    )


def _without_repeats(results: list[PageResult]) -> list[Finding]:
    """A page can be in a report twice, as when two addresses redirect to it. Its findings count once."""
    findings: list[Finding] = []
    earlier: set[tuple[str, str, str | None]] = set()
    for result in results:
        findings += [one for one in result.findings if (one.page_url, one.rule, one.selector) not in earlier]
        earlier.update((one.page_url, one.rule, one.selector) for one in result.findings)
    return findings
