"""Joins axe's results for the parts and the views of one page."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from bridge.scanner.browser.visit import AxeResults

_Rule = dict[str, Any]


def join(whole: AxeResults, parts: Iterable[AxeResults]) -> AxeResults:
    """Lists no element for review that fails the rule in another part."""
    violations, incomplete = whole["violations"], whole["incomplete"]
    untested = whole.get("untested", {})
    for part in parts:
        untested = part.get("untested", {}) | untested
        violations, incomplete = _joined(violations, part["violations"]), _joined(incomplete, part["incomplete"])
    incomplete = _without(incomplete, violations, by_markup=False)
    return {**whole, "violations": violations, "incomplete": incomplete, "untested": untested}


def merge(first: AxeResults, second: AxeResults) -> AxeResults:
    """For two loads of a page. Lists no element twice, even if its selector differs."""
    groups = ("violations", "incomplete")
    return join(first, [second | {group: _without(second[group], first[group], by_markup=True) for group in groups}])


def _without(rules: list[_Rule], known: list[_Rule], by_markup: bool) -> list[_Rule]:
    known_nodes = {rule["id"]: rule["nodes"] for rule in known}
    rest = ({**rule, "nodes": _new(rule["nodes"], known_nodes.get(rule["id"], []), by_markup)} for rule in rules)
    return [rule for rule in rest if rule["nodes"] or rule.get("error")]


def _new(nodes: list[Any], known: list[Any], by_markup: bool) -> list[Any]:
    targets, known_targets = ({str(node["target"]) for node in group} for group in (nodes, known))
    moved = Counter(node["html"] for node in known if by_markup and str(node["target"]) not in targets)
    new = []
    for node in nodes:
        if str(node["target"]) not in known_targets:
            moved[node["html"]] -= 1
            if moved[node["html"]] < 0:
                new.append(node)
    return new


def _joined(rules: list[_Rule], more: list[_Rule]) -> list[_Rule]:
    joined = {rule["id"]: rule for rule in rules}
    for rule in more:
        known = joined.get(rule["id"], {"nodes": []})
        joined[rule["id"]] = {**rule, **known, "nodes": known["nodes"] + rule["nodes"]}
    return list(joined.values())
