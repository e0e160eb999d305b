"""Lighthouse: one page. Its accessibility audits are axe's rules."""

from collections.abc import Iterator
from typing import Any

from bridge.errors import Invalid
from bridge.scans.readers import axe_rules
from bridge.scans.readers.parts import (
    PageResult,
    damaged,
    member,
    moment,
    objects,
    page_address,
    rule_name,
    severity,
    words,
)
from bridge.scans.report import Finding, check_count

NAME = "lighthouse"


def recognises(document: Any) -> bool:
    return isinstance(document, dict) and "lighthouseVersion" in _unwrapped(document)


def read(document: Any, page_url: str | None) -> list[PageResult]:
    report = _unwrapped(document)
    at = moment(report.get("fetchTime"), "fetchTime")
    failure = member(report, "runtimeError")
    if failure.get("code") not in (None, "NO_ERROR"):
        error = words(failure.get("message")) or words(failure["code"]) or "Lighthouse failed."
        return [PageResult(page_address(report.get("requestedUrl"), page_url), at, error=error)]
    url = page_address(report.get("finalDisplayedUrl") or report.get("finalUrl"), page_url)
    audits = dict(_accessibility_audits(report))
    for name, audit in audits.items():
        if audit.get("scoreDisplayMode") == "error":  # its findings are unknown, and would count as fixed
            return [PageResult(url, at, error=f"The audit {name} did not run: {words(audit.get('errorMessage'))}")]
    failed = {name: (audit, items) for name, audit in audits.items() if (items := _failures(audit))}
    check_count(sum(len(items) for _, items in failed.values()))
    return [PageResult(url, at, [one for name, pair in failed.items() for one in _findings(url, name, *pair)])]


def _unwrapped(document: dict[str, Any]) -> dict[str, Any]:
    """Lighthouse as a library, and the PageSpeed API, put the report into a member."""
    return member(document, "lhr") or member(document, "lighthouseResult") or document


def _accessibility_audits(report: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    references = member(member(report, "categories"), "accessibility").get("auditRefs")
    if not references:
        raise Invalid.field("report", "This Lighthouse report lacks the category accessibility. Run it with that.")
    for reference in objects(references, "auditRefs"):
        name = rule_name(reference.get("id"), "id")
        if not (audit := member(member(report, "audits"), name)):
            raise damaged(f"the audit {name} is missing")
        yield name, audit


def _failures(audit: dict[str, Any]) -> list[dict[str, Any]]:
    items = objects(member(audit, "details").get("items", []), "items")
    if audit.get("scoreDisplayMode") == "informative":
        return items
    return (items or [{}]) if audit.get("score") in (0, "0") else []


def _findings(url: str, name: str, audit: dict[str, Any], items: list[dict[str, Any]]) -> Iterator[Finding]:
    debug = member(member(audit, "details"), "debugData")
    meaning = axe_rules.meaning(name, debug.get("tags"))
    # The description ends in a Markdown link: "… [Learn more](https://…)."
    advice, _, link = (words(audit.get("description")) or "").rpartition("](")
    for item in items:
        node = member(item, "node")
        yield Finding(
            rule=name,
            page_url=url,
            severity=severity(debug.get("impact")),
            success_criteria=meaning.criteria,
            title=words(audit.get("title")),
            selector=words(node.get("selector")),
            html_snippet=words(node.get("snippet")),
            help=words(node.get("explanation")) or words(advice.rpartition("[")[0] or link),
            help_url=link.partition(")")[0] if advice else None,
            advisory=meaning.best_practice or audit.get("scoreDisplayMode") == "informative",
        )
