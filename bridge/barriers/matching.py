"""Gives each finding its barrier. What was on a page before counts first, and then what the finding's key leads to.

Where it is unclear whether a finding is a dismissed barrier's, it is not.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from operator import attrgetter

from bridge import ids
from bridge.barriers import alarm, keys
from bridge.barriers.history import DISCARDED, NO_BARRIER, OPEN, BarrierState
from bridge.barriers.keys import names, selectors
from bridge.barriers.keys.cause import Cause
from bridge.barriers.pages import Result
from bridge.barriers.state import State
from bridge.scans.report import Finding
from bridge.sites import addresses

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
        return self.cause.key(self.page_id)

    @cached_property
    def markup(self) -> str:
        return names.lasting_markup(self.finding.html_snippet or "")

    @property
    def appearance(self) -> Hashable:
        """The same for an element that was away, or whose page has another address."""
        return self.cause.rule, self.cause.advisory, self.markup, selectors.place(self.finding.selector or "").path

    def resembles(self, other: "Sighting") -> bool:
        return self.markup == other.markup or self.finding.selector == other.finding.selector


Sightings = list[Sighting]
Likeness = Callable[[Sighting], Hashable]

# From the surest sign of one element to the weakest. What is then left is paired in the page's order.
_SIGNS: list[Likeness] = [
    attrgetter("markup", "finding.selector"),
    *map(attrgetter, ("markup", "finding.selector", "cause.mark")),
]
_KEY, _ELEMENT = attrgetter("key", "cause.layer"), attrgetter("cause.rule", "cause.advisory", "cause.element")


def sightings_of(result: Result, page_id: str, scanner: str) -> Sightings:
    return [
        Sighting(finding, page_id, one, scanner)
        for finding, one in zip(result.findings, result.barrier_ids, strict=True)
    ]


@dataclass
class Assessment:
    """A scanner's new findings on a page. `match` gives each its barrier, and sets `came` and `went`."""

    found: Sightings
    went: Sightings  # at first, all of that scanner's earlier findings there
    others: dict[str, Sightings]  # by scanner
    is_new_page: bool
    came: Sightings = field(default_factory=list)


class Matcher:
    def __init__(self, state: State, dismissed: Collection[str], at: int) -> None:
        self._state, self._dismissed, self._at = state, dismissed, at
        self._placed: dict[str, str] = {}  # by barrier: the first page on which this entry has put it
        self.leaving: Sightings = []  # on pages that this entry removes
        self.merged: dict[str, str] = {}  # by barrier: the one that a finding of it has turned out to belong to

    def match(self, assessments: list[Assessment]) -> None:
        for page in assessments:
            page.came = list(page.found)
            for one, earlier in self._pairs(page.came, page.went, attrgetter("finding")):
                one.barrier_id = earlier.barrier_id
        self.load([one for page in assessments for one in page.came])
        # All pages first, since one of them may teach the key that another needs.
        for page in assessments:
            self._follow(page.came, page.went)
            for others in page.others.values():
                self._follow([one for one in page.came if not one.barrier_id], _surplus(others, page.found))
        for page in assessments:
            groups = defaultdict(list)
            for one in (one for one in page.came if not one.barrier_id):
                groups[_KEY(one)].append(one)
            on_page = {one.barrier_id for others in (page.found, *page.others.values()) for one in others}
            for group in groups.values():
                self._count(group, page) if group[0].cause.counted else self._look_up(group, on_page)

    def load(self, sightings: Sightings) -> None:
        self._state.keys.load(one.key for one in sightings)
        self._state.barriers.load(one for key in {one.key for one in sightings} for one in self._state.former_ids[key])

    def assign(self, sighting: Sighting, barrier_id: str) -> None:
        """From now on, the finding's key also leads to that barrier."""
        state, sighting.barrier_id = self._state, barrier_id
        self._placed.setdefault(barrier_id, sighting.page_id)
        if barrier_id not in state.keys[sighting.key]:
            state.keys[sighting.key] = [*state.keys[sighting.key], barrier_id]
        if sighting.cause.exact and not state.barriers[barrier_id].exact:
            state.barriers[barrier_id] = state.barriers[barrier_id]._replace(exact=True)

    def has_other_cause(self, barrier_id: str, sighting: Sighting) -> bool:
        """A barrier has one exact cause, however many hints have led to it."""
        is_known = barrier_id in self._state.keys[sighting.key]
        return sighting.cause.exact and self._state.barriers[barrier_id].exact and not is_known

    def example_of(self, barrier_id: str) -> Sighting:
        barrier = self._state.barriers[barrier_id]
        return Sighting(
            barrier.example(addresses.url_of(barrier.path, self._state.site.url)), barrier.page_id, barrier_id
        )

    def create(self, group: Sightings) -> None:
        """A barrier for each of these findings, which have one key. One that a discard has undone gets its id back."""
        state, group = self._state, list(group)
        former_ids = dict.fromkeys([*state.former_ids[group[0].key], *state.keys[group[0].key]])
        undone = [self.example_of(one) for one in former_ids if self._status(one) == DISCARDED]
        taken = [(one, example.barrier_id) for one, example in self._likest(group, undone, lambda _: None)]
        for one, barrier_id in taken + [(one, ids.new()) for one in group]:
            if barrier_id not in state.barriers.now:
                state.barriers.take({barrier_id: NO_BARRIER})
                state.histories.take({barrier_id: []})
            barrier = BarrierState(one.cause.rule, one.cause.advisory, page_id=one.page_id, last_seen_at=self._at)
            state.barriers[barrier_id] = barrier.with_example(addresses.path_of(one.finding.page_url), one.finding)
            self.assign(one, barrier_id)

    def _follow(self, new: Sightings, old: Sightings) -> None:
        """Takes out of both lists the findings that are one element."""
        for likeness in (_KEY, _ELEMENT):
            for one, earlier in self._likest(new, old, likeness, self._may_be):
                if known := self._known_better(one, earlier.barrier_id):
                    self.merged[earlier.barrier_id], earlier.barrier_id = known, known
                self.assign(one, earlier.barrier_id)

    def _may_be(self, one: Sighting, earlier: Sighting) -> bool:
        new, old = one.cause, earlier.cause
        if one.key == earlier.key and not new.local:
            return True
        is_marked = bool(new.mark and old.mark)
        if one.key != earlier.key and (not new.element or self.has_other_cause(earlier.barrier_id, one)):
            return False
        is_guess = one.scanner == earlier.scanner and not (
            new.exact or old.exact or is_marked or one.resembles(earlier)
        )
        return not (is_guess and earlier.barrier_id in self._dismissed) and (not is_marked or new.mark == old.mark)

    def _known_better(self, one: Sighting, barrier_id: str) -> str | None:
        """A logo that a report cut off is a barrier on each page, until a fuller one shows that they are all one."""
        if not one.cause.exact or self._state.barriers[barrier_id].exact or barrier_id in self._dismissed:
            return None
        known = (other for other in self._state.keys[one.key] if other not in self._dismissed)
        return next((other for other in known if self._status(other) == OPEN), None)

    def _look_up(self, group: Sightings, on_page: set[str]) -> None:
        """For findings whose key stands for one barrier."""
        first = group[0]
        if candidates := self._candidates(first, lambda one: not self._would_stretch(one, first)):
            self.assign(first, min(candidates, key=lambda one: one not in on_page))
        else:
            self.create([first])
        for one in group[1:]:
            one.barrier_id = first.barrier_id

    def _count(self, group: Sightings, page: Assessment) -> None:
        """For findings that share a key, and are a barrier each."""
        first = group[0]
        rivals = page.found if self._state.keys[first.key] else ()
        taken = {one.barrier_id for one in rivals if one.barrier_id and one.cause.layer in (None, first.cause.layer)}
        candidates = self._candidates(first, lambda one: one not in taken and not self._is_elsewhere(one, first))

        def may_be(one: Sighting, example: Sighting) -> bool:
            return not self._would_stretch(example.barrier_id, one)

        for one, example in self._likest(group, list(map(self.example_of, candidates)), lambda _: None, may_be):
            self.assign(one, example.barrier_id)
        for one in list(group) if page.is_new_page and first.cause.local else ():
            if moved := next((other for other in self._homeless[one.appearance] if other not in self._placed), None):
                self.assign(one, moved)
                group.remove(one)
        if group:
            self.create(group)

    def _candidates(self, sighting: Sighting, is_possible: Callable[[str], bool]) -> list[str]:
        """The open ones first, and of those the undismissed."""
        known = (one for one in self._state.keys[sighting.key] if self._status(one) != DISCARDED and is_possible(one))
        return sorted(known, key=lambda one: (self._status(one) != OPEN, one in self._dismissed))

    def _would_stretch(self, barrier_id: str, sighting: Sighting) -> bool:
        """Whether a dismissal would reach a finding through a mere hint."""
        is_hint = not sighting.cause.exact and (sighting.cause.local or self._state.barriers[barrier_id].exact)
        return (
            is_hint and barrier_id in self._dismissed and self.example_of(barrier_id).appearance != sighting.appearance
        )

    def _is_elsewhere(self, barrier_id: str, sighting: Sighting) -> bool:
        barrier = self._state.barriers[barrier_id]
        page_id = self._placed.get(barrier_id, barrier.page_id if barrier.pages else sighting.page_id)
        return sighting.cause.local and page_id != sighting.page_id

    @cached_property
    def _homeless(self) -> dict[Hashable, list[str]]:
        """By appearance: the barriers whose page has gone of late, and may be back at another address."""
        removed = self._state.removed_since(self._at - alarm.BACK_WITHIN)
        # The order must not hang on ids, or on what happens to be loaded: a replay has to come to the same choice.
        order = attrgetter("removed_at", "path", "first_seen_at", "open_since", "last_seen_at", "was_new")
        newest_first = sorted(removed, key=lambda one: order(removed[one]), reverse=True)
        homeless = defaultdict(list)
        for one in (*self.leaving, *map(self.example_of, newest_first)):
            homeless[one.appearance].append(one.barrier_id)
        return homeless

    def _status(self, barrier_id: str) -> str:
        return OPEN if barrier_id in self._placed else self._state.barriers[barrier_id].status

    def _likest(
        self,
        new: Sightings,
        old: Sightings,
        within: Likeness,
        may_be: Callable[[Sighting, Sighting], bool] | None = None,
    ) -> Iterator[tuple[Sighting, Sighting]]:
        for sign in _SIGNS:
            yield from self._pairs(new, old, lambda one, sign=sign: sign(one) and (within(one), sign(one)), may_be)  # type: ignore[misc]
        yield from self._pairs(new, old, lambda one: (within(one),), may_be, is_by_order=True)

    def _pairs(
        self,
        new: Sightings,
        old: Sightings,
        likeness: Likeness,
        may_be: Callable[[Sighting, Sighting], bool] | None = None,
        *,
        is_by_order: bool = False,
    ) -> Iterator[tuple[Sighting, Sighting]]:
        """Pairs of equal likeness, in the page's order. Afterwards, both lists hold only the others."""
        if not (new and old):
            return
        wanted, waiting, paired = Counter(map(likeness, new)), defaultdict(list), set()
        for other in old:
            waiting[likeness(other)].append(other)
        for like, group in waiting.items():
            if len(group) != wanted[like]:  # so it is unclear which is which
                group.sort(key=lambda other: other.barrier_id in self._dismissed)
                group[:] = [other for other in group if not (is_by_order and other.barrier_id in self._dismissed)]
        for one in new:
            group = waiting[like] if (like := likeness(one)) else []
            if partner := next(
                (other for other in islice(group, MOST_CANDIDATES) if not may_be or may_be(one, other)), None
            ):
                group.remove(partner)
                paired |= {one, partner}
                yield one, partner
        new[:], old[:] = ([one for one in sightings if one not in paired] for sightings in (new, old))


def _surplus(others: Iterable[Sighting], found: Sightings) -> Sightings:
    """Another scanner's findings, less as many of each barrier as this one has too."""
    own, surplus = Counter(one.barrier_id for one in found), []
    for other in others:
        own[other.barrier_id] -= 1
        if own[other.barrier_id] < 0:
            surplus.append(other)
    return surplus
