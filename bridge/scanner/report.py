"""Keeps a scan's results small: in memory, and within what the service takes in one request."""

import json
import sys
from typing import Any

from bridge.scanner.browser.visit import AxeResults
from bridge.scanner.plan import Entry

# Below the API's 32 MB, and so few elements that its limits on values and characters hold too.
MOST_BYTES = 30_000_000
MOST_ELEMENTS = 60_000
MOST_BARRIERS = 20_000  # the API's; only the service can tell which elements are one barrier
TOO_LARGE = "The page has more findings than fit into one scan. Lower max_pages, or exclude pages like it."
_GROUPS = ("violations", "incomplete")
_CHECKS = ("any", "all", "none")  # `failureSummary` says the same in words


def entry(url: str, results: AxeResults) -> Entry:
    """Without the details of each check, and the passed rules except the one that quotes the body's tag."""
    passes = [rule for rule in results.get("passes", ()) if rule["id"] == "aria-hidden-body"]
    slim: Entry = _slim({**results, "url": url, "passes": passes, "inapplicable": []})
    return slim


def gone(url: str, reason: str | None) -> Entry:
    """With a reason, the page is only out of our reach. Someone who is signed in may still get it."""
    return {"url": url, "gone": True} | ({"reason": reason} if reason else {})


def body(entries: list[Entry], most_elements: int = MOST_ELEMENTS) -> bytes:
    """The JSON to post. If all is too much, advice is cut first, and then the largest pages become failed ones."""
    if not _fit(list(map(_size, entries)), most_elements):
        entries = list(map(_with_less_advice, entries))
        sizes = list(map(_size, entries))
        for position in sorted(range(len(entries)), key=sizes.__getitem__, reverse=True):
            if _fit(sizes, most_elements):
                break
            entries[position] = {"url": entries[position]["url"], "error": TOO_LARGE}
            sizes[position] = _size(entries[position])
    return _encode(entries)


def elements(entries: list[Entry]) -> int:
    return sum(len(rule["nodes"]) for page in entries for group in _GROUPS for rule in page.get(group, ()))


def _slim(value: Any) -> Any:
    """Pages repeat most texts, such as rules' descriptions and the footer's markup, so they share one copy."""
    if isinstance(value, dict):
        return {sys.intern(name): () if name in _CHECKS else _slim(one) for name, one in value.items()}
    if isinstance(value, list):
        return list(map(_slim, value))
    return sys.intern(value) if isinstance(value, str) else value


def _with_less_advice(page: Entry) -> Entry:
    """One element per advisory rule, since a rule that needs review must not look passed. Untested frames all stay."""

    def cut(group: str, rule: dict[str, Any]) -> dict[str, Any]:
        is_advice = group == "incomplete" or "best-practice" in rule.get("tags", ())
        return {**rule, "nodes": rule["nodes"][:1]} if is_advice and rule["id"] != "frame-tested" else rule

    return page | {group: [cut(group, rule) for rule in page[group]] for group in _GROUPS if group in page}


def _size(page: Entry) -> tuple[int, int]:
    return len(_encode(page)) + 1, elements([page])


def _fit(sizes: list[tuple[int, int]], most_elements: int) -> bool:
    return sum(size for size, _ in sizes) <= MOST_BYTES and sum(count for _, count in sizes) <= most_elements


def _encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
