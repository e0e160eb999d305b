"""CSV as German Excel opens it by double click: UTF-8 with a mark, semicolons, and text that stays text."""

import csv
import re
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain

from bridge import downloads, text
from bridge.language import say

Cell = str | int | date | None
LONGEST_CELL = 32_000  # Excel spills what is past 32,767 characters into the next row
_CHUNK = 64 * 1024
_SIGNS = ("=", "+", "-", "@")
_CONSTANT = re.compile(r"true|false|wahr|falsch|#(n/a|nv|[\w/]+[!?])", re.IGNORECASE)
# The letters that a number, a date or a time may have.
_NUMBER_WORD = re.compile(
    r"e|t|[ap]m?|eur|j[aä]n(uary?|ner)?|feb(ruary?)?|m[aä]r(ch|z)?|mrz|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(ust)?"
    r"|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?",
    re.IGNORECASE,
)
_AFTER_A_COMMA = re.compile(r',(?="*[=+@-])')  # where an English Excel begins a cell


@dataclass(frozen=True)
class Spreadsheet:
    name: str
    chunks: Iterator[bytes]

    @property
    def headers(self) -> dict[str, str]:
        return downloads.headers(self.name, "text/csv; charset=utf-8")


def write(name: str, headings: Sequence[str], rows: Iterable[Sequence[Cell]], language: str) -> Spreadsheet:
    """All rows are read before it returns, so that a slow download holds no database connection."""
    chunks = _through_a_file(chain([headings], rows), language)
    return Spreadsheet(f"{name}.csv", chain([next(chunks)], chunks))


def as_text(written: str) -> str:
    """On one line, and behind an apostrophe if a spreadsheet would take it for a formula, a number or a date."""
    line = text.one_line(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", written))
    line = text.shorten(_AFTER_A_COMMA.sub(",'", line), LONGEST_CELL)
    return "'" + line if _is_interpreted(line) else line


def _is_interpreted(line: str) -> bool:
    seen = "".join(one for one in unicodedata.normalize("NFKC", line[:200]) if one.isprintable()).strip()
    if not seen or seen.startswith(_SIGNS) or _CONSTANT.fullmatch(seen):
        return bool(line)
    words = re.findall(r"[^\W\d]+", seen)
    return bool(re.search(r"\d", seen)) and all(map(_NUMBER_WORD.fullmatch, words))


def _through_a_file(rows: Iterable[Sequence[Cell]], language: str) -> Iterator[bytes]:
    with tempfile.TemporaryFile("w+", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        for row in rows:
            writer.writerow(as_text(say(cell, language)) if isinstance(cell, str) else cell for cell in row)
        file.seek(0)
        while chunk := file.buffer.read(_CHUNK):
            yield bytes(chunk)
