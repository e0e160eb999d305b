"""What it means to fail one of axe's rules, for people who do not know axe."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from bridge.language import Translated


@dataclass(frozen=True)
class Explanation:
    """What is wrong, what to do about it, and whom it stops."""

    title: Translated
    remedy: Translated
    affects: Translated


def explain(rule: str) -> Explanation | None:
    """The explanation for an axe rule id, or None for any other rule."""
    return _explanations().get(rule)


@cache
def _explanations() -> dict[str, Explanation]:
    effects = _read("effects.toml")
    return {
        rule: Explanation(
            title=Translated(entry["title"]),
            remedy=Translated(entry["remedy"]),
            affects=Translated(effects[entry["effect"]]),
        )
        for rule, entry in (_read("rules.toml") | _read("best_practices.toml")).items()
    }


def _read(filename: str) -> dict[str, Any]:
    return tomllib.loads((files("bridge.wcag") / filename).read_text(encoding="utf-8"))
