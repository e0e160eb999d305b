"""Which findings of two results are one element. Where that is unclear, a dismissed barrier is left out. Pure."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from operator import attrgetter

from bridge.barriers import keys
from bridge.barriers.keys import names, selectors
from bridge.barriers.keys.cause import Cause
from bridge.barriers.pages import Result
from bridge.scans.report import Finding

MOST_CANDIDATES = 50  # bounds the search on a page with thousands of like elements


@dataclass(eq=False)
class Sighting:
    """A finding on its page."""

    finding: Finding
    page_id: str
    barrier_id: str = ""
    scanner: str = ""

    @cached_property
    def cause(self) -> Cause:
        return keys.identify(self.finding)

    @cached_property
    def key(self) -> str:
        return sys.intern(self.cause.key(self.page_id))

    @cached_property
    def markup(self) -> str:
        return names.lasting_markup(self.finding.html_snippet or "")

    @property
    def appearance(self) -> Hashable:
        """The same for an element that was away, or whose page has another address."""
        return self.cause.rule, self.cause.advisory, self.markup, selectors.place(self.finding.selector or "").path


Sightings = list[Sighting]
Pairs = list[tuple[Sighting, Sighting]]
Likeness = Callable[[Sighting], Hashable]  # one that is false is like no other
Test = Callable[[Sighting, Sighting], bool]

# From the surest sign of one element to the weakest.
_SIGNS = [("markup", "finding.selector"), ("markup",), ("finding.selector",), ("cause.mark",)]


def sightings_of(result: Result, page_id: str, scanner: str) -> Sightings:
    both = zip(result.findings, result.barrier_ids, strict=True)
    return [Sighting(finding, page_id, barrier_id, scanner) for finding, barrier_id in both]


def resemble(one: Sighting, other: Sighting) -> bool:
    return any((value := attrgetter(*sign)(one)) and value == attrgetter(*sign)(other) for sign in _SIGNS)


def take_equal(new: Sightings, old: Sightings, dismissed: Collection[str]) -> Pairs:
    """Takes the findings that are the same to the letter out of both lists."""
    return _take(new, old, attrgetter("finding"), dismissed)


def take_likest(
    new: Sightings, old: Sightings, dismissed: Collection[str], kind: Likeness = bool, may_be: Test | None = None
) -> Pairs:
    """Takes pairs of one kind out of both lists: the likest first, and what is left in the page's order."""

    def with_sign(sign: Likeness, one: Sighting) -> Hashable:
        return sign(one) and (kind(one), sign(one))

    by_sign = (_take(new, old, partial(with_sign, attrgetter(*sign)), dismissed, may_be) for sign in _SIGNS)
    return [*(pair for pairs in by_sign for pair in pairs), *_take(new, old, kind, dismissed, may_be, by_order=True)]


def surplus(others: Sightings, own: Sightings) -> Sightings:
    """Another scanner's findings, less as many of each barrier as this one has too."""
    partners, rest = Counter(one.barrier_id for one in own), []
    for other in others:
        partners[other.barrier_id] -= 1
        if partners[other.barrier_id] < 0:
            rest.append(other)
    return rest


def _take(
    new: Sightings,
    old: Sightings,
    likeness: Likeness,
    dismissed: Collection[str],
    may_be: Test | None = None,
    *,
    by_order: bool = False,
) -> Pairs:
    if not (new and old):
        return []
    wanted, waiting, pairs = Counter(map(likeness, new)), defaultdict(list), []
    for other in filter(likeness, old):
        waiting[likeness(other)].append(other)
    for like, group in waiting.items():
        if len(group) != wanted[like]:  # so it is unclear which is which
            undismissed = [other for other in group if other.barrier_id not in dismissed]
            group[:] = undismissed + [other for other in group if other.barrier_id in dismissed and not by_order]
    for one in new:
        group = waiting[likeness(one)]
        possible = (other for other in islice(group, MOST_CANDIDATES) if not may_be or may_be(one, other))
        if partner := next(possible, None):
            group.remove(partner)
            pairs.append((one, partner))
    paired = {one for pair in pairs for one in pair}
    new[:], old[:] = ([one for one in sightings if one not in paired] for sightings in (new, old))
    return pairs
