"""pa11y-ci: pa11y's issues by page."""

from typing import Any

from bridge.scans.readers import pa11y
from bridge.scans.readers.parts import PageResult, member, objects, page_address, words
from bridge.scans.report import check_count, check_page_count

NAME = "pa11y-ci"


def recognises(document: Any) -> bool:
    return isinstance(document, dict) and "results" in document and "total" in document


def read(document: Any, page_url: str | None) -> list[PageResult]:
    check_page_count(len(member(document, "results")))
    pages = {url: objects(issues, "results") for url, issues in member(document, "results").items()}
    check_count(sum(len(pa11y.reported(issues)) for issues in pages.values()))
    return [_page(page_address(url, page_url), issues) for url, issues in pages.items()]


def _page(url: str, issues: list[dict[str, Any]]) -> PageResult:
    for entry in issues:
        if not pa11y.is_issue(entry):  # in place of issues, a page that did not load has its error
            return PageResult(url, error=words(entry.get("message")) or f"{url} did not load.")
    return pa11y.page(url, issues)
