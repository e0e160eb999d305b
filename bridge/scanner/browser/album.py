"""A scan's pictures: one for each barrier and question, on however many pages it stands."""

import copy
from collections.abc import Iterable, Iterator
from typing import Any

from bridge.barriers import keys
from bridge.scanner.browser.visit import AxeResults
from bridge.scans.readers import axe
from bridge.scans.report import Finding, judged
from bridge.sites import addresses

# A site keeps the 500 most urgent, and they may come last.
MOST, MOST_OF_LESSER_SEVERITY = 700, 500
MOST_CHARACTERS = 15_000_000  # of all, so that the command's report fits into one request
_URGENT = ("critical", "serious")


class Album:
    """`pictured` are the keys of barriers that need none."""

    def __init__(self, pictured: Iterable[str] = ()) -> None:
        self._pictured = set(pictured)
        self._unsent: dict[str, str] = {}
        self._count = self._characters = 0

    def wanted(self, url: str, results: AxeResults) -> Iterator[tuple[str, dict[str, Any]]]:
        """The nodes whose pictures should be taken, each with the key to `add` it under."""
        for key, finding, node in _keyed(url, results):
            most = MOST if finding.severity in _URGENT else MOST_OF_LESSER_SEVERITY
            if key not in self._pictured and self._count < most and self._characters < MOST_CHARACTERS:
                yield key, node

    def add(self, key: str, data_url: str) -> None:
        self._pictured.add(key)
        self._unsent[key] = data_url
        self._count, self._characters = self._count + 1, self._characters + len(data_url)

    def added_to(self, results: AxeResults) -> AxeResults:
        """A picture goes with the first page that is done and has its barrier, since its own may yet fail."""
        if self._unsent:
            results = copy.deepcopy(results)  # pages share the results of their menus
            for key, _, node in _keyed(results["url"], results):
                if key in self._unsent:
                    node["picture"] = self._unsent.pop(key)
        return results


def _keyed(url: str, results: AxeResults) -> Iterator[tuple[str, Finding, dict[str, Any]]]:
    for finding, node in axe.findings_with_nodes(url, results):
        if not judged(finding).is_advice:
            cause = keys.identify(finding)
            yield cause.key(addresses.path_of(url)) + (finding.selector or "") * cause.counted, finding, node
