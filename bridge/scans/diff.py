"""What a page's new result changes, rule by rule. Pure."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bridge.scans.report import Finding, in_order

# By rule: {"severities": {name: count}, "criteria": […], "marks": [checksums of selectors and snippets]}
PageSummary = dict[str, Any]
Placed = Sequence[tuple[int, Finding]]  # findings, each with its position in the report


@dataclass
class Change:
    new_positions: set[int] = field(default_factory=set)
    fixed: int = 0
    severities: Counter[str] = field(default_factory=Counter)  # by how much each count rises or falls
    criteria: Counter[str] = field(default_factory=Counter)  # likewise, counting pairs of page and rule
    confirmed: set[str] = field(default_factory=set)  # the criteria that fail in the new results

    def replace(self, before: PageSummary, findings: Mapping[str, Placed]) -> PageSummary:
        """Notes that a page now has these findings, by rule, and returns its new summary."""
        after = {rule: _summarise(placed) for rule, placed in findings.items()}
        for summary in before.values():
            self.severities.subtract(summary["severities"])
            self.criteria.subtract(summary["criteria"])
        for summary in after.values():
            self.severities.update(summary["severities"])
            self.criteria.update(summary["criteria"])
            self.confirmed.update(summary["criteria"])
        for rule in before.keys() | after.keys():
            old = before.get(rule, {"severities": {}, "marks": []})
            more = len(findings.get(rule, ())) - sum(old["severities"].values())
            if more > 0:
                self.new_positions.update(_least_familiar(findings[rule], set(old["marks"]))[:more])
            else:
                self.fixed -= more
        return after


def by_page_and_rule(findings: Sequence[Finding]) -> dict[str, dict[str, list[tuple[int, Finding]]]]:
    pages: dict[str, dict[str, list[tuple[int, Finding]]]] = defaultdict(lambda: defaultdict(list))
    for position, finding in enumerate(findings):
        if not finding.advisory:
            pages[finding.page_url][finding.rule].append((position, finding))
    return pages


def _summarise(placed: Placed) -> dict[str, Any]:
    return {
        "severities": dict(Counter(finding.severity for _, finding in placed)),
        "criteria": in_order(criterion for _, finding in placed for criterion in finding.success_criteria),
        "marks": list({mark for _, finding in placed for mark in _marks(finding)}),
    }


def _least_familiar(placed: Placed, marks: set[int]) -> list[int]:
    """Counts decide how many are new. Snippets, and after them selectors, only suggest which ones."""
    ranked = sorted(placed, key=lambda one: ([mark in marks for mark in _marks(one[1])], -one[0]))
    return [position for position, _ in ranked]


def _marks(finding: Finding) -> Iterator[int]:
    return (zlib.crc32((part or "").encode()) for part in (finding.html_snippet, finding.selector))
