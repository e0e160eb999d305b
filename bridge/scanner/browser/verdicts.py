"""What our checks say of elements, and how that is written into axe's results."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from bridge.scanner.browser.visit import AxeResults
from bridge.wcag import criteria, rules

Selector = str | list[str]  # a list leads into shadow DOM


@dataclass(frozen=True)
class Place:
    selector: Selector
    html: str
    region: str | None = None
    excerpt: str | None = None


@dataclass(frozen=True)
class Verdict:
    rule: str
    kind: Literal["barrier", "question", "undecided", "untested"]
    places: tuple[Place, ...] = ()  # the frames that lead to its element, and that
    cause: str | None = None
    detail: str | None = None

    def within(self, frames: tuple[Place, ...]) -> "Verdict":
        return replace(self, places=frames + self.places)


def as_axe_results(verdicts: Iterable[Verdict]) -> AxeResults:
    """`untested` is our addition: by rule, why not all of the page was looked at."""
    groups: dict[str, dict[str, Any]] = {"violations": {}, "incomplete": {}}
    untested = {}
    for one in verdicts:
        if one.kind == "untested":
            untested[one.rule] = one.detail
        else:
            group = groups["violations" if one.kind == "barrier" else "incomplete"]
            group.setdefault(one.rule, _rule(one.rule))["nodes"].append(_node(one))
    return {name: list(group.values()) for name, group in groups.items()} | {"untested": untested}


def _rule(rule: str) -> dict[str, Any]:
    check, explanation = rules.checks()[rule], rules.explain(rule)
    assert explanation
    return {
        "id": rule,
        "impact": check.severity,
        "tags": [f"wcag{number.replace('.', '')}" for number in check.criteria] or ["best-practice"],
        "help": str(explanation.title),
        "description": str(explanation.remedy),
        "helpUrl": next(map(criteria.explained_at, check.criteria), None),
        "nodes": [],
    }


def _node(verdict: Verdict) -> dict[str, Any]:
    return {
        "target": [place.selector for place in verdict.places],
        "html": verdict.places[-1].html,
        "region": verdict.places[0].region,
        "excerpt": verdict.places[-1].excerpt,
        "impact": rules.checks()[verdict.rule].severity,
        "failureSummary": verdict.detail,
        "cause": verdict.cause,
        **dict.fromkeys(("any", "all", "none"), ()),
    }
