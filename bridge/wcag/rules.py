"""What it means to fail a rule, one of axe's, one of our checks or a manual check, for people who know neither."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from bridge.language import Translated
from bridge.wcag import manual_checks

WORDPRESS = "wordpress"


@dataclass(frozen=True)
class Explanation:
    """What is wrong, what to do about it, and whom it stops."""

    title: Translated
    remedy: Translated
    affects: Translated
    remedy_in_wordpress: Translated | None = None
    question: Translated | None = None  # a yes makes an undecided result a barrier
    asks_only_with_cause: bool = False  # other scanners leave this rule undecided for hundreds of elements

    def remedy_on(self, platform: str | None) -> Translated:
        return (platform == WORDPRESS and self.remedy_in_wordpress) or self.remedy


@dataclass(frozen=True)
class Check:
    """What axe itself says of its rules."""

    criteria: list[str]  # none: it is advice
    severity: str


def explain(rule: str) -> Explanation | None:
    """None for another scanner's rule."""
    return _explanations().get(rule)


@cache
def checks() -> dict[str, Check]:
    return {rule: Check(entry["criteria"], entry["severity"]) for rule, entry in _of_checks().items()}


@cache
def _explanations() -> dict[str, Explanation]:
    folder = files("bridge.wcag")
    effects = _read(folder / "effects.toml")
    steps = {one.rule: Explanation(one.title, one.passes, one.affects) for one in manual_checks.steps().values()}
    return steps | {
        rule: Explanation(
            title=Translated(entry["title"]),
            remedy=Translated(entry["remedy"]),
            affects=Translated(effects[entry["effect"]]),
            remedy_in_wordpress=Translated(entry[WORDPRESS]) if WORDPRESS in entry else None,
            question=Translated(entry["question"]) if "question" in entry else None,
            asks_only_with_cause=entry.get("asks_only_with_cause", False),
        )
        for rule, entry in (_read(folder / "rules.toml") | _read(folder / "best_practices.toml") | _of_checks()).items()
    }


def _of_checks() -> dict[str, Any]:
    found = (one for one in files("bridge.checks").iterdir() if one.name.endswith(".toml"))
    return {one.name.removesuffix(".toml"): _read(one) for one in sorted(found, key=str)}


def _read(file: Traversable) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
