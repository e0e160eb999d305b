"""The steps of a test by hand: what no scan can decide, how to test it, and what passes."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from bridge.language import Phrase, Translated

RESULT_NAMES = {"passed": Phrase("Passed"), "failed": Phrase("Not passed"), "not_applicable": Phrase("Not applicable")}


@dataclass(frozen=True)
class Step:
    key: str
    criteria: list[str]
    severity: str
    name: Translated
    how: Translated
    passes: Translated
    # Of the barrier that a failure leads to.
    title: Translated
    affects: Translated

    @property
    def rule(self) -> str:
        return f"manual-check-{self.key}"


@cache
def steps() -> dict[str, Step]:
    entries = tomllib.loads((files("bridge.wcag") / "manual_checks.toml").read_text(encoding="utf-8"))
    return {
        key: Step(key, entry.pop("criteria"), entry.pop("severity"), **{one: Translated(entry[one]) for one in entry})
        for key, entry in entries.items()
    }
