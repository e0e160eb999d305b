"""What changed between the texts of two versions. Pure."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from html import unescape
from typing import Literal

from bridge.declarations import markup

# Matching is cubic at worst. What would take more steps than are left is shown as replaced whole.
MOST_STEPS = 10_000_000


@dataclass(frozen=True)
class Run:
    kind: Literal["same", "removed", "added"]
    words: str


@dataclass(frozen=True)
class Changes:
    passages: list[list[Run]]  # only those that differ
    removed_links: list[str]
    added_links: list[str]


def between(old_html: str, new_html: str) -> Changes:
    matcher = _Matcher()
    passages = [
        list(_runs(matcher, old, new))
        for old, new in matcher.align(markup.as_paragraphs(old_html), markup.as_paragraphs(new_html))
        if old != new
    ]
    old_links, new_links = _links(old_html), _links(new_html)
    return Changes(passages, sorted(old_links - new_links), sorted(new_links - old_links))


class _Matcher:
    def __init__(self) -> None:
        self.steps_left = MOST_STEPS

    def align(self, old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
        """Both, cut into stretches that are the same or that replace one another."""
        start = _shared_start(old, new)
        end = _shared_start(old[start:][::-1], new[start:][::-1])
        yield old[:start], new[:start]
        yield from self._match(old[start : len(old) - end], new[start : len(new) - end])
        yield old[len(old) - end :], new[len(new) - end :]

    def _match(self, old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
        counts = Counter(new)
        steps = sum(1 + counts[item] for item in old) * min(len(old), len(new))
        if steps > self.steps_left:
            yield old, new
            return
        self.steps_left -= steps
        for _, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            yield old[old_start:old_end], new[new_start:new_end]


def _runs(matcher: _Matcher, old_paragraphs: Sequence[str], new_paragraphs: Sequence[str]) -> Iterator[Run]:
    for old, new in matcher.align(_words(old_paragraphs), _words(new_paragraphs)):
        if old:
            yield Run("same" if old == new else "removed", " ".join(old))
        if new and old != new:
            yield Run("added", " ".join(new))


def _words(paragraphs: Sequence[str]) -> list[str]:
    return re.findall(r"\S+|\n", "\n".join(paragraphs))


def _shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    differing = (index for index, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(differing, min(len(old), len(new)))


def _links(html: str) -> set[str]:
    return {unescape(address) for address in re.findall(r'<a\b[^<>]*? href="([^"<>]*)"', html)}
