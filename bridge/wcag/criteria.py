"""The success criteria of WCAG 2.2."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from bridge.language import LANGUAGES, Translated


@dataclass(frozen=True)
class Criterion:
    name: Translated
    level: str


def name(number: str) -> Translated | None:
    """What a criterion such as 1.1.1 is called, or None if WCAG has no such number."""
    criterion = _criteria().get(number)
    return criterion.name if criterion else None


def explained_at(number: str) -> str:
    """The W3C's page on it."""
    page = "-".join(re.findall(r"\w+", _criteria()[number].name.lower()))
    return f"https://www.w3.org/WAI/WCAG22/Understanding/{page}.html"


def is_binding(number: str) -> bool:
    """Tells the criteria that level AA asks for. An unknown number counts, so that no barrier is played down."""
    criterion = _criteria().get(number)
    return criterion is None or criterion.level in ("A", "AA")


def are_advisory(numbers: Sequence[str]) -> bool:
    """There are some, and level AA asks for none of them."""
    return bool(numbers) and not any(map(is_binding, numbers))


def binding() -> list[str]:
    return list(filter(is_binding, _criteria()))


def label(number: str) -> str:
    """The number with its name, or alone if it has none."""
    known = name(number)
    if known is None:
        return number
    return Translated({language: f"{number} {text}" for language, text in known.versions.items()})


@cache
def _criteria() -> dict[str, Criterion]:
    entries = tomllib.loads((files("bridge.wcag") / "criteria.toml").read_text(encoding="utf-8"))
    return {
        number: Criterion(Translated({language: entry[language] for language in LANGUAGES}), entry["level"])
        for number, entry in entries.items()
    }
