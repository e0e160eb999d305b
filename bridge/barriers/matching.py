"""Which findings of a page are the same thing: across scanners, and from one result to the next. Pure."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from bridge.barriers.cause import Cause, identify
from bridge.scans.report import Finding

MOST_CANDIDATES = 50  # bounds the search on a page with thousands of like elements


class Identity(NamedTuple):
    """What makes a barrier itself, within its site."""

    rule: str
    key: str
    advisory: bool


class Sighting(NamedTuple):
    """A finding, with the barrier that it belongs to."""

    barrier: Identity
    cause: Cause
    finding: Finding
    scanner: str
    number: int  # its place among that scanner's findings of the page


def causes_of(findings: Sequence[Finding], page_key: str) -> list[Cause]:
    """Advice is told apart by itself, so that it never shifts the count by which a finding is known."""
    causes = {
        advisory: iter(identify([one for one in findings if one.advisory == advisory], page_key))
        for advisory in (False, True)
    }
    return [next(causes[finding.advisory]) for finding in findings]


def across_scanners(by_scanner: Mapping[str, Iterable[tuple[Finding, Cause]]]) -> list[Sighting]:
    """A finding whose report lacks its cause joins another scanner's finding of the same element."""
    sightings = [
        Sighting(Identity(cause.rule, cause.key, finding.advisory), cause, finding, scanner, number)
        for scanner in sorted(by_scanner)
        for number, (finding, cause) in enumerate(by_scanner[scanner])
    ]
    if len(by_scanner) < 2:
        return sightings
    settled = [one for one in sightings if one.cause.exact]
    for scanner in sorted(by_scanner):
        vague = [one for one in sightings if one.scanner == scanner and not one.cause.exact]
        others = once_each([one for one in settled if one.scanner != scanner])
        _, others = _unpaired([one for one in settled if one.scanner == scanner], others, _barrier)
        alone, others = _unpaired(vague, others, _barrier)
        joined = {one.number: other.barrier for one, other in same_elements(alone, others)}
        settled += [one._replace(barrier=joined.get(one.number, one.barrier)) for one in vague]
    return sorted(settled, key=lambda one: (one.scanner, one.number))


def once_each(sightings: Sequence[Sighting]) -> list[Sighting]:
    """Each barrier's findings by the scanner that has the most of them, so that an element counts once."""
    counts = Counter((one.barrier, one.scanner) for one in sightings)
    best: dict[Identity, str] = {}
    for (barrier, scanner), _ in counts.most_common():
        best.setdefault(barrier, scanner)
    return [one for one in sightings if best[one.barrier] == one.scanner]


def difference(after: Sequence[Sighting], before: Sequence[Sighting]) -> tuple[list[Sighting], list[Sighting]]:
    """One scanner's findings that came, and those that went. The likest are paired first."""
    for likeness in (
        lambda one: (_cause(one), one.finding.html_snippet),
        lambda one: (_cause(one), one.finding.selector),
        _cause,
    ):
        after, before = _unpaired(after, before, likeness)
    pairs = same_elements(after, before)
    came, went = {one.number for one, _ in pairs}, {other.number for _, other in pairs}
    return [one for one in after if one.number not in came], [one for one in before if one.number not in went]


def same_elements(these: Iterable[Sighting], those: Iterable[Sighting]) -> list[tuple[Sighting, Sighting]]:
    """Pairs of one element, of which at least one report lacked the cause."""
    waiting: dict[Hashable, list[Sighting]] = defaultdict(list)
    for other in those:
        waiting[_element(other), other.cause.exact].append(other)
    pairs = []
    for one in (one for one in these if one.cause.element is not None):
        for exact in (False,) if one.cause.exact else (False, True):
            candidates = waiting[_element(one), exact]
            if partner := _likest(one, candidates[:MOST_CANDIDATES]):
                candidates.remove(partner)
                pairs.append((one, partner))
                break
    return pairs


def _likest(sighting: Sighting, candidates: list[Sighting]) -> Sighting | None:
    mark = sighting.cause.mark
    possible = (one for one in candidates if None in (mark, one.cause.mark) or mark == one.cause.mark)
    return min(possible, key=lambda one: one.cause.mark != mark, default=None)


def _unpaired(
    these: Sequence[Sighting], those: Sequence[Sighting], likeness: Callable[[Sighting], Hashable]
) -> tuple[list[Sighting], list[Sighting]]:
    def rest(sightings: Sequence[Sighting], partners: Counter[Hashable]) -> list[Sighting]:
        left = []
        for one in sightings:
            partners[like := likeness(one)] -= 1
            if partners[like] < 0:
                left.append(one)
        return left

    return rest(these, Counter(map(likeness, those))), rest(those, Counter(map(likeness, these)))


def _barrier(sighting: Sighting) -> Hashable:
    return sighting.barrier


def _cause(sighting: Sighting) -> Hashable:
    return sighting.cause.rule, sighting.cause.key


def _element(sighting: Sighting) -> Hashable:
    return sighting.cause.rule, sighting.cause.element, sighting.finding.advisory
