"""Lighthouse: one page. Its accessibility audits are axe's rules."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bridge.errors import Invalid
from bridge.fields import Items
from bridge.scans.readers import axe_rules, wordpress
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
from bridge.scans.report import LONGEST_URL, Finding, Untested, check_count

NAME = "lighthouse"
# After these errors, whatever the audits saw was not the page.
_NOT_LOADED = re.compile(r"\w+_DOCUMENT_REQUEST|CHROME_INTERSTITIAL_ERROR|DNS_FAILURE|NOT_HTML")
# In each of Lighthouse's languages the warning ends like "(Status code: 503)"; Chinese has a colon of its own.
_ERROR_STATUS = re.compile(r"(?::\s|\uff1a)[45]\d\d\W*$")


class _Audit(NamedTuple):
    name: str
    result: dict[str, Any]
    hidden: bool  # Lighthouse neither shows nor scores it

    @property
    def mode(self) -> Any:
        return self.result.get("scoreDisplayMode")


def recognises(document: Any) -> bool:
    return isinstance(document, dict) and "lighthouseVersion" in _unwrapped(document)


def read(document: Any, page_url: str | None) -> list[PageResult]:
    report = _unwrapped(document)
    at = moment(report.get("fetchTime"), "fetchTime")
    requested = words(report.get("requestedUrl"), LONGEST_URL)
    final = words(report.get("finalDisplayedUrl") or report.get("finalUrl"), LONGEST_URL)
    if error := _run_error(report):
        return [PageResult(page_address(requested or final, page_url), at, error=error)]
    url = page_address(final or requested, page_url)
    audits = list(_accessibility_audits(report))
    check_count(sum(len(_failures(audit)) for audit in audits))
    findings = [finding for audit in audits for finding in _findings(url, audit)]
    elements = (wordpress.Element(finding.selector, finding.html_snippet) for finding in findings)
    if error := _audits_error(audits) or wordpress.failure(elements):
        return [PageResult(requested or url, at, error=error)]
    untested = [Untested(url, rule=audit.name) for audit in audits if audit.mode == "error"]
    redirected_from, version = requested if requested != url else None, words(report.get("lighthouseVersion"), 100)
    return [PageResult(url, at, findings, untested=untested, requested=redirected_from, scanner_version=version)]


def _unwrapped(document: dict[str, Any]) -> dict[str, Any]:
    """Lighthouse as a library, and the PageSpeed API, put the report into a member."""
    return member(document, "lhr") or member(document, "lighthouseResult") or document


def _run_error(report: dict[str, Any]) -> str | None:
    """Why the run as a whole does not count. An error in another category, such as a lost trace, is no reason."""
    failure = member(report, "runtimeError")
    code = words(failure.get("code"))
    if code and code != "NO_ERROR" and (_NOT_LOADED.fullmatch(code) or not _audits_are_whole(report)):
        return words(failure.get("message")) or code
    warnings = Items.without_gaps(report.get("runWarnings"))
    texts = map(words, warnings if isinstance(warnings, list) else ())
    return next((warning for warning in texts if warning and _ERROR_STATUS.search(warning)), None)


def _audits_are_whole(report: dict[str, Any]) -> bool:
    try:
        return all(audit.mode != "error" for audit in _accessibility_audits(report))
    except Invalid:
        return False


def _audits_error(audits: list[_Audit]) -> str | None:
    automatic = [audit for audit in audits if audit.mode != "manual"]
    if automatic and all(audit.mode == "error" for audit in automatic):
        return words(automatic[0].result.get("errorMessage")) or "None of the accessibility audits ran."
    return None


def _accessibility_audits(report: dict[str, Any]) -> Iterator[_Audit]:
    references = member(member(report, "categories"), "accessibility").get("auditRefs")
    if not references:
        raise Invalid.field("report", "This Lighthouse report lacks the category accessibility. Run it with that.")
    by_name = {rule_name(reference.get("id"), "id"): reference for reference in objects(references, "auditRefs")}
    for name, reference in by_name.items():
        if not (result := member(member(report, "audits"), name)):
            raise damaged(f"the audit {name} is missing")
        yield _Audit(name, result, reference.get("group") == "hidden")


def _failures(audit: _Audit) -> list[dict[str, Any]]:
    if audit.mode == "error":
        return []
    items = objects(member(audit.result, "details").get("items", []), "items")
    if audit.mode == "informative":
        return items
    return (items or [{}]) if audit.result.get("score") in (0, "0") else []


def _findings(url: str, audit: _Audit) -> Iterator[Finding]:
    debug = member(member(audit.result, "details"), "debugData")
    meaning = axe_rules.meaning(audit.name, debug.get("tags"))
    needs_review = audit.mode == "informative"  # such an audit lists what axe could not decide
    # The description ends in a Markdown link: "… [Learn more](https://…)."
    advice, _, link = (words(audit.result.get("description")) or "").rpartition("](")
    title, general_help = words(audit.result.get("title")), words(advice.rpartition("[")[0] or link)
    help_url = link.partition(")")[0] if advice else None
    for item in _failures(audit):
        node = member(item, "node")
        yield Finding(
            rule=audit.name,
            page_url=url,
            severity=severity(debug.get("impact")),
            success_criteria=meaning.criteria,
            title=title,
            selector=words(node.get("selector")),
            html_snippet=words(node.get("snippet")),
            help=words(node.get("explanation")) or general_help,
            help_url=help_url,
            advisory=needs_review or audit.hidden or meaning.best_practice,
            needs_review=needs_review,
        )
