"""What differs between a site's pages before and after a scan, as far as the pages alone can tell. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bridge.barriers import matching
from bridge.barriers.matching import Identity, Sighting
from bridge.barriers.pages import PageState

NO_PAGE = PageState()


@dataclass
class Comparison:
    before: Mapping[str, PageState]  # by key
    after: Mapping[str, PageState]
    came: list[tuple[str, Sighting]] = field(default_factory=list)  # the scanner's findings, with their pages' keys
    went: list[Sighting] = field(default_factory=list)
    predecessors: dict[Identity, Identity] = field(default_factory=dict)  # the same thing, as it was known before
    restored: set[Identity] = field(default_factory=set)  # back on a page that was not itself for one scan
    on_seen_pages: set[Identity] = field(default_factory=set)  # on a page that the scanner had assessed before
    overlooked: set[Identity] = field(default_factory=set)  # there before, but not counted
    cleared: set[Identity] = field(default_factory=set)  # no longer on a page that still exists

    @property
    def changed_keys(self) -> list[str]:
        keys = sorted(self.before.keys() | self.after.keys())
        return [key for key in keys if self.before.get(key) is not self.after.get(key)]


def compare(before: Mapping[str, PageState], after: Mapping[str, PageState], scanner: str | None) -> Comparison:
    comparison = Comparison(before, after)
    of_removed_pages: list[Sighting] = []
    of_added_pages: list[Sighting] = []
    for key in comparison.changed_keys:
        old, new = before.get(key, NO_PAGE), after.get(key, NO_PAGE)
        came, went = matching.difference(new.binding(scanner), old.binding(scanner))
        comparison.came += [(key, one) for one in came]
        comparison.went += went
        added, dropped = _only_in(new, old), _only_in(old, new)
        _follow(comparison, added, dropped)
        if new is NO_PAGE:
            of_removed_pages += dropped
        else:
            comparison.cleared.update(one.barrier for one in dropped)
        if old is NO_PAGE:
            of_added_pages += added
        if scanner in old.results and old.results[scanner].assessed_at is not None:
            has = {one.barrier for one in new.binding(scanner)}
            comparison.on_seen_pages |= has
            lost = set(old.lost.get(scanner, ()))
            if len(lost & has) > len(lost) / 2:
                comparison.restored |= lost & has

    # A barrier that is known only within its page follows that page to a new address.
    still_there = {one.barrier for page in after.values() for one in page.sightings} if of_removed_pages else set()
    _follow(comparison, of_added_pages, [one for one in of_removed_pages if one.barrier not in still_there])
    return comparison


def _only_in(page: PageState, other: PageState) -> list[Sighting]:
    known = {one.barrier for one in other.sightings}
    return matching.once_each([one for one in page.sightings if one.barrier not in known])


def _follow(comparison: Comparison, added: list[Sighting], dropped: list[Sighting]) -> None:
    for one, earlier in matching.same_elements(added, dropped):
        if one.barrier != earlier.barrier:
            comparison.predecessors.setdefault(one.barrier, earlier.barrier)
