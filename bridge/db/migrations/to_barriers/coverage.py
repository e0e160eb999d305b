"""Which pages a scan assessed without finding anything. Pure.

Schema 0001 kept no list of a scan's pages. It kept how many findings each scan fixed, and each page's last result.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

Counts = dict[str, Counter[str]]  # by address and rule: the findings that are not advisory


class LastResult(NamedTuple):
    as_of: datetime
    is_clean: bool


@dataclass
class Coverage:
    """Of one scanner on one site. `clean_pages` takes its scans in the order of time; they are named by number."""

    times: list[datetime]
    last_found: dict[str, int]  # by address: the last scan with a finding there
    results: dict[str, LastResult]  # by address; a page that a whole-site scan left out has none
    whole_site_at: datetime
    still_open: Counts = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._clean_by: dict[int, set[str]] = defaultdict(set)
        for url in filter(self.ends_clean, self.last_found.keys() | self.results.keys()):
            as_of = self.results[url].as_of if url in self.results else self.whole_site_at
            self._clean_by[max(bisect_right(self.times, as_of) - 1, self.last_found.get(url, 0))].add(url)

    def ends_clean(self, url: str) -> bool:
        return url not in self.results or self.results[url].is_clean

    def clean_pages(self, number: int, found: Counts, fixed: int) -> set[str]:
        fixed -= sum((self.still_open[url] - counts).total() for url, counts in found.items() if url in self.still_open)
        absent = self.still_open.keys() - found.keys()
        for_good = {url for url in absent if self.last_found[url] < number and self.ends_clean(url)}
        for_a_while = {url for url in absent if self.last_found[url] > number}
        guesses = (for_good | for_a_while, for_good, for_a_while)
        clean = next((urls for urls in guesses if fixed and self._count(urls) == fixed), set())
        clean |= {url for url in self._clean_by[number] - found.keys() if url in self.results or url in absent}
        self.still_open = {url: counts for url, counts in (self.still_open | found).items() if url not in clean}
        return clean

    def _count(self, urls: set[str]) -> int:
        return sum(self.still_open[url].total() for url in urls)
