"""axe-core: one object per page; its CLI writes an array of them."""

from collections.abc import Iterator
from typing import Any

from bridge.scans.readers import axe_rules
from bridge.scans.readers.parts import PageResult, moment, objects, page_address, rule_name, severity, words
from bridge.scans.report import Finding, check_count

NAME = "axe-core"
# When a page does not load, axe runs on the browser's error page or on the blank one.
_NOT_A_PAGE = ("chrome-error:", "about:neterror", "about:certerror", "data:,")


def recognises(document: Any) -> bool:
    return any(isinstance(page, dict) and "violations" in page for page in _as_list(document))


def read(document: Any, page_url: str | None) -> list[PageResult]:
    pages = objects(_as_list(document), "the array of pages")
    check_count(sum(len(nodes) for page in pages for _, nodes, _ in _rules(page)))
    return [_page(page, page_url) for page in pages]


def _as_list(document: Any) -> list[Any]:
    return document if isinstance(document, list) else [document]


def _page(page: dict[str, Any], page_url: str | None) -> PageResult:
    at = moment(page.get("timestamp"), "timestamp")
    if str(page.get("url")).startswith(_NOT_A_PAGE):
        return PageResult("", at, error="A page did not load: axe saw the browser's error page.")
    # Markup that a test sets by hand lives at about:blank, and so does a page that never came.
    if page.get("url") == "about:blank":
        if not page_url:
            return PageResult("", at, error="A page did not load: axe saw about:blank.")
        page = {**page, "url": page_url}
    url = page_address(page.get("url"), page_url)
    if "violations" not in page:
        return PageResult(url, at, error=words(page.get("error")) or f"The report has no results for {url}.")
    return PageResult(url, at, list(_findings(page, url)))


def _rules(page: dict[str, Any]) -> Iterator[tuple[dict[str, Any], list[dict[str, Any]], bool]]:
    for group in ("violations", "incomplete"):
        for rule in objects(page.get(group, []), group):
            yield rule, objects(rule.get("nodes"), "nodes") or [{}], group == "incomplete"


def _findings(page: dict[str, Any], url: str) -> Iterator[Finding]:
    for rule, nodes, needs_review in _rules(page):
        name, title, link = rule_name(rule.get("id"), "id"), words(rule.get("help")), words(rule.get("helpUrl"))
        meaning = axe_rules.meaning(name, rule.get("tags"))
        for node in nodes:
            yield Finding(
                rule=name,
                page_url=url,
                severity=severity(node.get("impact"), rule.get("impact")),
                success_criteria=meaning.criteria,
                title=title,
                selector=_selector(node.get("target")),
                html_snippet=words(node.get("html")),
                help=words(node.get("failureSummary")) or words(rule.get("description")),
                help_url=link,
                advisory=needs_review or meaning.best_practice,
            )


def _selector(target: Any) -> str | None:
    """A target has one entry per frame, and a list in place of an entry for shadow DOM."""
    steps = (step for entry in _as_list(target) for step in _as_list(entry))
    return words(" >>> ".join(step for step in steps if isinstance(step, str)))
