"""From pages before and after to the barriers that opened, were fixed or were removed, and their sums. Pure."""

import json
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bridge.barriers.history import Answers, BarrierState
from bridge.barriers.pages import PageState
from bridge.scans.outcome import Totals
from bridge.scans.report import SEVERITIES, in_order
from bridge.wcag import criteria

Sums = dict[str, tuple[BarrierState, BarrierState]]  # barriers whose places have changed, before and after
# Open barriers and questions, by their occurrences, rank of severity, criteria, and whether they are questions.
Figures = Counter[tuple[int, int, str, bool]]


class Weight(NamedTuple):
    """Of a barrier, on one page or on several."""

    occurrences: int
    severity_rank: int
    criteria: str
    held_by: str


class Spread(NamedTuple):
    weight: Weight
    pages: int
    first_page_id: str


@dataclass
class Turned:
    opened: list[str] = field(default_factory=list)
    fixed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


def is_unchanged(before: PageState, after: PageState) -> bool:
    """In all but its times."""

    def essence(page: PageState) -> dict[str, object]:
        return {name: (one.path, one.findings, one.barrier_ids) for name, one in page.results.items()}

    return essence(before) == essence(after)


def weight(page: PageState, barrier_id: str) -> Weight:
    by_scanner = page.findings[barrier_id]
    findings = [one for listed in by_scanner.values() for one in listed]
    failed = {
        number for one in findings for number in one.success_criteria if one.advisory or criteria.is_binding(number)
    }
    rank = min(SEVERITIES.index(one.severity) for one in findings)
    return Weight(len(page.elements(barrier_id)), rank, " ".join(in_order(failed)), json.dumps(list(by_scanner)))


def changed_places(before: PageState, after: PageState) -> dict[str, Weight | None]:
    """The barriers that came to the page, left it or changed there, with their weights now."""
    if is_unchanged(before, after):
        return {}
    old, new = ({one: weight(page, one) for one in page.findings} for page in (before, after))
    return {one: new.get(one) for one in old | new if old.get(one) != new.get(one)}


def summed_up(barrier: BarrierState, parts: Collection[Spread]) -> BarrierState:
    """One that is on no page keeps its last page, severity and criteria."""
    if not parts:
        return barrier._replace(pages=0, occurrences=0, held_by="[]")
    occurrences, ranks, failed, held_by = zip(*(part.weight for part in parts), strict=True)
    return barrier._replace(
        occurrences=sum(occurrences),
        severity_rank=min(ranks),
        criteria=" ".join(in_order(" ".join(set(failed)).split())),
        held_by=json.dumps(sorted({name for names in set(held_by) for name in json.loads(names)})),
        pages=sum(part.pages for part in parts),
        page_id=min(part.first_page_id for part in parts),
    )


def turned(sums: Sums, mended: Collection[str]) -> Turned:
    """`mended` are the barriers of findings that a scan looked for, and did not find. Only those can be fixed."""
    found = Turned()
    for barrier_id, (before, after) in sums.items():
        if after.pages and not before.pages:
            found.opened.append(barrier_id)
        elif before.pages and not after.pages:
            (found.fixed if barrier_id in mended else found.removed).append(barrier_id)
    return found


def figures(barriers: Mapping[str, BarrierState], answers: Answers) -> Figures:
    return Counter(
        (one.occurrences, one.severity_rank, one.criteria, answers.awaits(key, one))
        for key, one in barriers.items()
        if one.pages and (answers.counts(key, one) or answers.awaits(key, one))
    )


def totals(figures: Figures) -> Totals:
    findings, barriers, failed, questions = dict.fromkeys(SEVERITIES, 0), dict.fromkeys(SEVERITIES, 0), [], 0
    for (occurrences, rank, numbers, is_question), count in figures.items():
        if is_question:
            questions += count
            continue
        barriers[SEVERITIES[rank]] += count
        findings[SEVERITIES[rank]] += count * occurrences
        failed += numbers.split()
    return Totals(sum(barriers.values()), sum(findings.values()), findings, barriers, in_order(failed), questions)
