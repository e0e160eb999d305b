"""Gives each finding its barrier: the one that its element had, else the one that its key leads to, else a new one.

Where it is unclear whether a finding is a dismissed barrier's, it is not.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from bridge import ids
from bridge.barriers import alarm, pairing
from bridge.barriers.history import DISCARDED, NO_BARRIER, OPEN, BarrierState
from bridge.barriers.pairing import Sighting, Sightings
from bridge.barriers.state import State
from bridge.sites import addresses

_KEY = attrgetter("key", "cause.layer")
_ELEMENT = attrgetter("cause.rule", "cause.advisory", "finding.is_question", "cause.element")


@dataclass
class Assessment:
    """A scanner's new findings on a page. `match` gives each its barrier, and sets `came` and `went`."""

    found: Sightings
    went: Sightings  # at first, all of that scanner's earlier findings there
    others: dict[str, Sightings]  # by scanner
    is_new_page: bool
    came: Sightings = field(default_factory=list)

    @property
    def unmatched(self) -> Sightings:
        return [one for one in self.came if not one.barrier_id]


class Matcher:
    """For one entry."""

    def __init__(self, state: State, dismissed: Collection[str], at: int) -> None:
        self._state, self._dismissed, self._at = state, dismissed, at
        self._placed: dict[str, str] = {}  # by barrier: the first page on which the entry has put it
        self.leaving: Sightings = []  # on pages that the entry removes
        self.merged: dict[str, str] = {}  # by barrier: the one that a finding of it has turned out to belong to
        self.split_off: set[str] = set()  # barriers of findings that were part of another one

    def match(self, assessments: list[Assessment]) -> None:
        for page in assessments:
            page.came = list(page.found)
            for one, earlier in pairing.take_equal(page.came, page.went, self._dismissed):
                one.barrier_id = earlier.barrier_id
        self.load([one for page in assessments for one in page.came])
        # All pages first, since one of them may teach the key that another needs.
        for page in assessments:
            self._follow_elements(page.came, page.went)
            for others in page.others.values():
                self._follow_elements(page.unmatched, pairing.surplus(others, page.found))
        for page in assessments:
            self._follow_keys(page)

    def load(self, sightings: Sightings) -> None:
        wanted = {one.key for one in sightings}
        self._state.keys.load(wanted)
        self._state.barriers.load(barrier_id for key in wanted for barrier_id in self._state.former_ids[key])

    def assign(self, sighting: Sighting, barrier_id: str) -> None:
        """From now on, the finding's key also leads to that barrier."""
        state, sighting.barrier_id = self._state, barrier_id
        self._placed.setdefault(barrier_id, sighting.page_id)
        if barrier_id not in state.keys[sighting.key]:
            state.keys[sighting.key] = [*state.keys[sighting.key], barrier_id]
        if sighting.cause.exact and not state.barriers[barrier_id].exact:
            state.barriers[barrier_id] = state.barriers[barrier_id]._replace(exact=True)

    def create(self, group: Sightings) -> None:
        """A barrier for each of these findings, which have one key. One that a discard has undone gets its id back."""
        state, group = self._state, list(group)
        former_ids = dict.fromkeys([*state.former_ids[group[0].key], *state.keys[group[0].key]])
        undone = [self.example_of(one) for one in former_ids if self._status(one) == DISCARDED]
        revived = [(one, example.barrier_id) for one, example in pairing.take_likest(group, undone, self._dismissed)]
        for one, barrier_id in revived + [(one, ids.new()) for one in group]:
            state.barriers.take({barrier_id: NO_BARRIER})
            barrier = BarrierState(one.cause.rule, one.cause.advisory, page_id=one.page_id, last_seen_at=self._at)
            state.barriers[barrier_id] = barrier.with_example(addresses.path_of(one.finding.page_url), one.finding)
            self.assign(one, barrier_id)

    def has_other_cause(self, barrier_id: str, sighting: Sighting) -> bool:
        """A barrier has one exact cause, however many hints have led to it."""
        is_known = barrier_id in self._state.keys[sighting.key]
        return sighting.cause.exact and self._state.barriers[barrier_id].exact and not is_known

    def example_of(self, barrier_id: str) -> Sighting:
        barrier = self._state.barriers[barrier_id]
        page_url = addresses.url_of(barrier.path, self._state.site.url)
        return Sighting(barrier.example(page_url), barrier.page_id, barrier_id)

    def _follow_elements(self, new: Sightings, old: Sightings) -> None:
        for kind in (_KEY, _ELEMENT):
            for one, earlier in pairing.take_likest(new, old, self._dismissed, kind, self._may_be_one_element):
                if self.has_other_cause(earlier.barrier_id, one):  # one hint has stood for several causes
                    self._match_together([one], set())
                    self.split_off.add(one.barrier_id)
                elif known := self._better_known(one, earlier.barrier_id):
                    self.merged[earlier.barrier_id] = known
                    self.assign(one, known)
                else:
                    self.assign(one, earlier.barrier_id)
                earlier.barrier_id = one.barrier_id

    def _may_be_one_element(self, one: Sighting, earlier: Sighting) -> bool:
        new, old = one.cause, earlier.cause
        if one.key != earlier.key:
            has_other_mark = new.mark and old.mark and new.mark != old.mark
            has_other_cause = (old.exact or old.local) and self.has_other_cause(earlier.barrier_id, one)
            if not new.element or has_other_mark or has_other_cause:
                return False
        elif not new.local:
            return True
        # Each scanner writes its own snippets and selectors, so only within one do they show that it is the same.
        is_dismissed = earlier.barrier_id in self._dismissed
        return not is_dismissed or one.scanner != earlier.scanner or pairing.resemble(one, earlier)

    def _better_known(self, one: Sighting, barrier_id: str) -> str | None:
        """A logo that a report cut off is a barrier on each page, until a fuller one shows that they are all one."""
        if not one.cause.exact or self._state.barriers[barrier_id].exact or barrier_id in self._dismissed:
            return None
        known = (other for other in self._state.keys[one.key] if other not in self._dismissed)
        return next((other for other in known if self._status(other) == OPEN), None)

    def _follow_keys(self, page: Assessment) -> None:
        groups = defaultdict(list)
        for one in page.unmatched:
            groups[_KEY(one)].append(one)
        on_page = {one.barrier_id for sightings in (page.found, *page.others.values()) for one in sightings}
        for group in groups.values():
            if group[0].cause.counted:
                self._match_each(group, page)
            else:
                self._match_together(group, on_page)

    def _match_together(self, group: Sightings, on_page: set[str]) -> None:
        """For findings whose key stands for one barrier."""
        first = group[0]
        if candidates := [one for one in self._candidates(first) if self._may_take(first, self.example_of(one))]:
            self.assign(first, min(candidates, key=lambda one: one not in on_page))
        else:
            self.create([first])
        for one in group[1:]:
            one.barrier_id = first.barrier_id

    def _match_each(self, group: Sightings, page: Assessment) -> None:
        """For findings that share a key, and are a barrier each."""
        first = group[0]
        if candidates := [one for one in self._candidates(first) if not self._is_elsewhere(one, first)]:
            taken = {one.barrier_id for one in page.found if one.cause.layer in (None, first.cause.layer)}
            examples = [self.example_of(one) for one in candidates if one not in taken]
            for one, example in pairing.take_likest(group, examples, self._dismissed, may_be=self._may_take):
                self.assign(one, example.barrier_id)
        for one in group if page.is_new_page and first.cause.local else ():
            if moved := next((other for other in self._homeless[one.appearance] if other not in self._placed), None):
                self.assign(one, moved)
        if rest := [one for one in group if not one.barrier_id]:
            self.create(rest)

    def _candidates(self, sighting: Sighting) -> list[str]:
        """The barriers that its key leads to: the open ones first, and of those the undismissed."""
        known = (one for one in self._state.keys[sighting.key] if self._status(one) != DISCARDED)
        return sorted(known, key=lambda one: (self._status(one) != OPEN, one in self._dismissed))

    def _may_take(self, one: Sighting, example: Sighting) -> bool:
        """A mere hint leads to a dismissed barrier only for an element that looks the same."""
        is_hint = not one.cause.exact and (one.cause.local or self._state.barriers[example.barrier_id].exact)
        return not (is_hint and example.barrier_id in self._dismissed) or example.appearance == one.appearance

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
