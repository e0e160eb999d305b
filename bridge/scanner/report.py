"""A scan's entries: small in memory, and in parts that the service takes in one request."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from bridge.scanner.browser.visit import AxeResults
from bridge.scanner.plan import Entry

# Below the API's 32 MB, and so few elements that its limits on values and characters hold too.
MOST_BYTES = 30_000_000
MOST_ELEMENTS = 60_000
MOST_BARRIERS = 20_000  # the API's; only the service can tell which elements are one barrier
TOO_LARGE = "The page has more findings than one scan can hold."
_GROUPS = ("violations", "incomplete")
_CHECKS = ("any", "all", "none")  # `failureSummary` says the same in words

_Item = TypeVar("_Item")


def entry(url: str, results: AxeResults) -> Entry:
    """Without the details of each check, and the passed rules except the one that quotes the body's tag."""
    passes = [rule for rule in results.get("passes", ()) if rule["id"] == "aria-hidden-body"]
    slim: Entry = _slim({**results, "url": url, "passes": passes, "inapplicable": []})
    return slim if _elements(slim) <= MOST_BARRIERS and len(encode(slim)) < MOST_BYTES else failed(url, TOO_LARGE)


def failed(url: str, error: str) -> Entry:
    return {"url": url, "error": error}


def gone(url: str, reason: str | None) -> Entry:
    """With a reason, the page is only out of our reach. Someone who is signed in may still get it."""
    return {"url": url, "gone": True} | ({"reason": reason} if reason else {})


def without_results(page: Entry) -> Entry:
    return {name: page[name] for name in ("url", "error", "gone", "reason") if name in page}


def parts(items: Iterable[_Item], entry_of: Callable[[_Item], Entry], most_elements: int) -> Iterator[list[_Item]]:
    part: list[_Item] = []
    size = count = 0
    for item in items:
        own_size, own_count = len(encode(entry_of(item))) + 1, _elements(entry_of(item))
        if part and (size + own_size > MOST_BYTES or count + own_count > most_elements):
            yield part
            part, size, count = [], 0, 0
        part.append(item)
        size, count = size + own_size, count + own_count
    if part:
        yield part


def encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _elements(page: Entry) -> int:
    return sum(len(rule["nodes"]) for group in _GROUPS for rule in page.get(group, ()))


def _slim(value: Any) -> Any:
    """Pages repeat most texts, such as rules' descriptions and the footer's markup, so they share one copy."""
    if isinstance(value, dict):
        return {sys.intern(name): () if name in _CHECKS else _slim(one) for name, one in value.items()}
    if isinstance(value, list):
        return list(map(_slim, value))
    return sys.intern(value) if isinstance(value, str) else value
