"""axe-core: one object per page; its CLI writes an array of them, and tests often keep only the violations."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bridge.fields import Flag, Items
from bridge.scans.readers import axe_rules, wordpress
from bridge.scans.readers.parts import PageResult, member, moment, objects, page_address, rule_name, severity, words
from bridge.scans.report import (
    FRAME_STEP,
    REGIONS,
    SKIP_REASONS,
    Finding,
    Picture,
    Untested,
    check_count,
    check_page_count,
)

NAME = "axe-core"
# When a page does not load, axe runs on the browser's error page or on the blank one.
_NOT_A_PAGE = ("chrome-error:", "about:neterror", "about:certerror", "data:,")
_UNREAD = ("inapplicable", "any", "all", "none")
_BODY_RULE = "aria-hidden-body"  # every page passes it, so it quotes the body's tag


class _Result(NamedTuple):
    """One rule's entry under `violations` or `incomplete`."""

    name: str
    rule: dict[str, Any]
    nodes: list[dict[str, Any]]
    needs_review: bool

    @property
    def crashed(self) -> bool:
        """Then its node is only a placeholder."""
        return self.needs_review and bool(self.rule.get("error"))


def slim(members: dict[str, Any]) -> dict[str, Any]:
    """The JSON parser's `object_hook`. It drops what no reader needs, which is most of an axe report."""
    kept = {name: value for name, value in members.items() if name not in _UNREAD}
    if "passes" in kept:
        kept["passes"] = _body_rules(kept)
    return kept


def recognises(document: Any) -> bool:
    return any(map(_is_page, _as_list(document))) or _is_violations(document)


def read(document: Any, page_url: str | None) -> list[PageResult]:
    pages = [{"violations": document}] if _is_violations(document) else objects(_as_list(document), "the pages")
    check_page_count(len(pages))
    check_count(sum(len(result.nodes) for page in pages for result in _results(page)))
    return [_page(page, page_url) for page in pages]


def _as_list(document: Any) -> list[Any]:
    return document if isinstance(document, list) else [document]


def _is_page(entry: Any) -> bool:
    return isinstance(entry, dict) and (
        "violations" in entry or ("url" in entry and ("error" in entry or "gone" in entry))
    )


def _is_violations(document: Any) -> bool:
    rules = Items.without_gaps(document)
    return isinstance(rules, list) and any(isinstance(rule, dict) and {"id", "nodes"} <= rule.keys() for rule in rules)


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
    if str(page.get("gone")) in Flag.truthy:
        return PageResult(url, at, gone=True, skipped=page["reason"] if page.get("reason") in SKIP_REASONS else None)
    if "violations" not in page:
        error = words(page.get("error")) or words(member(page, "error").get("message"))
        return PageResult(url, at, error=error or f"The report has no results for {words(url, 200)}.")
    results = list(_results(page))
    if error := wordpress.failure(_elements(page, results)):
        return PageResult(url, at, error=error)
    found = list(_with_nodes(url, page, results))
    findings = [finding for finding, _ in found]
    rules = [
        *(result.name for result in results if result.crashed),
        *filter(None, map(words, member(page, "untested"))),
    ]
    return PageResult(
        url,
        at,
        findings,
        untested=[Untested(url, rule=rule) for rule in rules] + axe_rules.untested_frames(findings),
        scanner_version=words(member(page, "testEngine").get("version"), 100),
        pictures=[
            Picture(url, one.rule, one.selector, str(node["picture"])) for one, node in found if "picture" in node
        ],
    )


def findings_with_nodes(url: str, page: dict[str, Any]) -> Iterator[tuple[Finding, dict[str, Any]]]:
    return _with_nodes(url, page, _results(page))


def _with_nodes(url: str, page: dict[str, Any], results: Iterable[_Result]) -> Iterator[tuple[Finding, dict[str, Any]]]:
    for result in results:
        if not result.crashed:
            yield from zip(_findings(url, result, words(page.get("platform"), 20)), result.nodes, strict=True)


def _results(page: dict[str, Any]) -> Iterator[_Result]:
    for group in ("violations", "incomplete"):
        for rule in objects(page.get(group, []), group):
            nodes = objects(rule.get("nodes"), "nodes") or [{}]
            yield _Result(rule_name(rule.get("id"), "id"), rule, nodes, group == "incomplete")


def _body_rules(page: dict[str, Any]) -> list[dict[str, Any]]:
    passes = _as_list(Items.without_gaps(page.get("passes")))
    return [rule for rule in passes if isinstance(rule, dict) and rule.get("id") == _BODY_RULE]


def _elements(page: dict[str, Any], results: list[_Result]) -> Iterator[wordpress.Element]:
    bodies = [objects(rule.get("nodes", []), "nodes") for rule in _body_rules(page)]
    for nodes in (*bodies, *(result.nodes for result in results)):
        for node in nodes:
            if len(_as_list(node.get("target"))) <= 1:
                yield wordpress.Element(_selector(node.get("target")), words(node.get("html")))


def _findings(url: str, result: _Result, platform: str | None) -> Iterator[Finding]:
    rule = result.rule
    title, link, description = (words(rule.get(name)) for name in ("help", "helpUrl", "description"))
    meaning = axe_rules.meaning(result.name, rule.get("tags"))
    for node in result.nodes:
        yield Finding(
            rule=result.name,
            page_url=url,
            severity=severity(node.get("impact"), rule.get("impact")),
            success_criteria=meaning.criteria,
            title=title,
            selector=_selector(node.get("target")),
            html_snippet=words(node.get("html")),
            help=words(node.get("failureSummary")) or description,
            help_url=link,
            advisory=result.needs_review or meaning.best_practice,
            needs_review=result.needs_review,
            region=node["region"] if node.get("region") in REGIONS else None,
            cause=words(node.get("cause")),
            platform=platform,
            excerpt=words(node.get("excerpt"), 200),
        )


def _selector(target: Any) -> str | None:
    """A target has one entry per frame, and a list in place of an entry for shadow DOM."""
    steps = (step for entry in _as_list(target) for step in _as_list(entry))
    return words(FRAME_STEP.join(step for step in steps if isinstance(step, str)))
