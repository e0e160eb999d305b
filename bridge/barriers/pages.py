"""A page with its results and the causes of their findings, and how that is stored. Pure."""

import json
import zlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from bridge.barriers import matching
from bridge.barriers.cause import Cause
from bridge.barriers.matching import Identity, Sighting
from bridge.barriers.results import Result
from bridge.scans.report import Finding

FEWEST_LOST = 2


@dataclass(frozen=True)
class PageState:
    """Each member is by scanner."""

    results: dict[str, Result] = field(default_factory=dict)
    causes: dict[str, list[Cause]] = field(default_factory=dict)
    lost: dict[str, list[Identity]] = field(default_factory=dict)  # if the last result had none of its earlier barriers

    @cached_property
    def sightings(self) -> list[Sighting]:
        return matching.across_scanners(
            {name: zip(result.findings, self.causes[name], strict=True) for name, result in self.results.items()}
        )

    @property
    def newest(self) -> Result:
        return max(
            (self.results[name] for name in sorted(self.results)), key=lambda one: (one.as_of, one.scan_id or "")
        )

    @property
    def path(self) -> str:
        return self.newest.path

    def binding(self, scanner: str | None) -> list[Sighting]:
        return [one for one in self.sightings if one.scanner == scanner and not one.barrier.advisory]

    def seen_at(self, sighting: Sighting) -> int:
        """0 for a finding that was only kept."""
        result = self.results[sighting.scanner]
        return result.assessed_at or 0 if sighting.number < len(result.findings) - result.kept else 0

    def with_results(self, results: dict[str, Result], key: str) -> "PageState":
        if results == self.results:
            return self
        causes, lost = {}, {}
        for name, result in results.items():
            old = self.results.get(name)
            same_findings = old and old.findings == result.findings
            causes[name] = self.causes[name] if same_findings else matching.causes_of(result.findings, key)
            if same_findings and name in self.lost and (result.failed or result == old):
                lost[name] = self.lost[name]
        changed = PageState(results, causes, lost)
        for name in results.keys() & self.results.keys():
            had = {one.barrier for one in self.binding(name)}
            if len(had) >= FEWEST_LOST and had.isdisjoint(one.barrier for one in changed.binding(name)):
                lost[name] = sorted(had)
        return changed

    def pack(self) -> bytes:
        document = [{name: vars(result) for name, result in self.results.items()}, self.causes, self.lost]
        return zlib.compress(json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode())

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        results, causes, lost = json.loads(zlib.decompress(packed))
        for result in results.values():
            found = (Finding(*row) for row in result["findings"])
            result["findings"] = [one._replace(success_criteria=tuple(one.success_criteria)) for one in found]
        return cls(
            {name: Result(**result) for name, result in results.items()},
            {name: [Cause(*one) for one in listed] for name, listed in causes.items()},
            {name: [Identity(*one) for one in listed] for name, listed in lost.items()},
        )
