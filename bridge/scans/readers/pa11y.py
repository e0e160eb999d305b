"""pa11y: its CLI writes a bare array of issues, and its library wraps that with the page's address."""

import re
from typing import Any

from bridge.fields import Flag
from bridge.scans.readers import axe_rules, wordpress
from bridge.scans.readers.parts import PageResult, member, objects, page_address, rule_name, severity, words
from bridge.scans.report import Finding, check_count

NAME = "pa11y"
VERSION = "2"  # its reports name none, so this stands for what we count of them
# HTML_CodeSniffer: WCAG2AA.Principle1.Guideline1_3.1_3_1_A.G141
_CRITERION = re.compile(r"\.Guideline\d_\d\.([1-4])_(\d)_(\d\d?)(?!\d)", re.ASCII)


def recognises(document: Any) -> bool:
    if isinstance(document, dict):
        return "issues" in document and "pageUrl" in document
    return isinstance(document, list) and any(map(is_issue, document))


def is_issue(entry: Any) -> bool:
    return isinstance(entry, dict) and "code" in entry and "type" in entry


def read(document: Any, page_url: str | None) -> list[PageResult]:
    wrapped = document if isinstance(document, dict) else {"issues": document}
    issues = objects(wrapped["issues"], "issues")
    check_count(len(reported(issues)))
    return [page(page_address(wrapped.get("pageUrl"), page_url), issues, words(wrapped.get("documentTitle")))]


def reported(issues: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """HTML_CodeSniffer's notices are reminders that every page gets. The axe runner's are minor violations."""
    return [issue for issue in issues if _from_axe(issue) or issue.get("type") != "notice"]


def page(url: str, issues: list[dict[str, Any]], title: str | None = None) -> PageResult:
    elements = (wordpress.Element(words(issue.get("selector")), words(issue.get("context"))) for issue in issues)
    if error := wordpress.failure(elements, title):
        return PageResult(url, error=error)
    findings = [_finding(url, issue) for issue in reported(issues)]
    return PageResult(url, findings=findings, untested=axe_rules.untested_frames(findings), scanner_version=VERSION)


def _from_axe(issue: dict[str, Any]) -> bool:
    return issue.get("runner") == "axe" or "needsFurtherReview" in member(issue, "runnerExtras")


def _finding(url: str, issue: dict[str, Any]) -> Finding:
    rule, extras = rule_name(issue.get("code"), "code"), member(issue, "runnerExtras")
    number = _CRITERION.search(rule)
    meaning = axe_rules.Meaning((".".join(number.groups()),)) if number else axe_rules.meaning(rule)
    is_warning = issue.get("type") == "warning"
    # The axe runner's `type` only repeats the impact.
    needs_review = str(extras.get("needsFurtherReview")) in Flag.truthy if _from_axe(issue) else is_warning
    return Finding(
        rule=rule,
        page_url=url,
        severity=severity(extras.get("impact"), "moderate" if is_warning else "serious"),
        success_criteria=meaning.criteria,
        title=words(extras.get("help")) or words(issue.get("message")),
        selector=words(issue.get("selector")),
        html_snippet=words(issue.get("context")),
        help=words(extras.get("description")) or words(issue.get("message")),
        help_url=words(extras.get("helpUrl")),
        advisory=needs_review or meaning.best_practice,
        needs_review=needs_review,
    )
