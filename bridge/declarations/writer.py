"""Writes Markdown in one language. What people have typed stays text, but for its lists and addresses. Pure."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from urllib.parse import quote

from bridge import text
from bridge.language import long_day, say

_SPECIAL = re.compile(r"[\\`*\[\]<>{|~#]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|^[-+=]")
_ADDRESS = re.compile(
    r"(https?://[^\s<>]*[^\s<>.,;:!?)\]\"'“”]|(?<![\w.+'-])[a-z0-9._+-]++@[a-z0-9]++(?:[.-]++[a-z0-9]++)+(?![.-]?\w))",
    re.IGNORECASE,
)
_ITEM = re.compile(r"(?:(?P<bullet>[-*•–])|\d{1,2}[.)]) (?=\S)")


@dataclass(frozen=True)
class Writer:
    language: str
    typed_in: str | None = None  # the language of people's texts, if it is known

    def say(self, ours: str) -> str:
        return say(ours, self.language)

    def heading(self, level: int, words: str) -> str:
        return f"{'#' * level} {self.say(words)}"

    def items(self, items: Iterable[str | None]) -> str:
        """Without the empty ones, like `joined`."""
        return "\n".join(f"- {self.say(item)}" for item in items if item)

    def joined(self, blocks: Iterable[str]) -> str:
        return "\n\n".join(self.say(block) for block in blocks if block)

    def day(self, day: date) -> str:
        return self.say(long_day(day))

    def line(self, typed: str | None) -> str:
        """For a heading, or a part of a sentence."""
        parts = _ADDRESS.split(text.one_line(typed or ""))
        written = "".join(f"<{part}>" if at % 2 else escaped(part) for at, part in enumerate(parts))
        is_foreign = written and self.typed_in not in (None, self.language)
        return f'<span lang="{self.typed_in}">{written}</span>' if is_foreign else written

    def paragraphs(self, typed: str | None) -> str:
        """Line breaks stay, as an address needs them."""
        lines = map(text.one_line, (typed or "").splitlines())
        blocks = [(kind, list(alike)) for kind, alike in groupby(lines, _kind) if kind]
        return "\n\n".join(self._block(kind, alike) for kind, alike in blocks)

    def _block(self, kind: str, lines: list[str]) -> str:
        if kind == "text" or (kind == "numbers" and not lines[1:]):  # one alone may be a date: 1. März
            return "  \n".join(map(self.line, lines))
        items = (line.partition(" ") for line in lines)
        return "\n".join(f"{'-' if kind == 'bullets' else mark} {self.line(words)}" for mark, _, words in items)


def escaped(words: str) -> str:
    return re.sub(r"^(\d+)(?=[.)](?: |$))", r"\1\\", _SPECIAL.sub(r"\\\g<0>", words))  # "1. " would begin a list


def link(label: str, url: str) -> str:
    """The label is Markdown already."""
    address = quote(url, safe="%/:?#=&+,;@!~[]")
    return f"[{label}]({address.replace('&', '&amp;') if ';' in address else address})"


def _kind(line: str) -> str | None:
    if not (item := _ITEM.match(line)):
        return "text" if line else None
    return "bullets" if item["bullet"] else "numbers"
