"""A packed page of format 1, whose barriers followed from its causes, as one of format 2, which names their ids."""

import hashlib
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from ulid import ULID

_COLUMNS = "rule page_url severity success_criteria title selector html_snippet help help_url advisory needs_review"
_ADVISORY = _COLUMNS.split().index("advisory")
_MOST_CANDIDATES = 50

Identity = tuple[str, str, bool]  # rule, key, and whether it is advice


class _Sighting(NamedTuple):
    identity: Identity
    element: str | None
    exact: bool
    mark: str | None
    scanner: str
    number: int


def convert(
    packed: bytes, site_id: str, mode: str, undercounted_at: Mapping[str, int]
) -> tuple[bytes, dict[str, list[str]]]:
    """Also gives the scanners that have each barrier there."""

    def barrier_id(identity: Identity) -> str:
        digest = hashlib.sha256("\0".join((site_id, mode, *map(str, identity))).encode(errors="replace")).hexdigest()
        return str(ULID.from_int(int(digest[:31], 16)))

    results, causes, lost = json.loads(zlib.decompress(packed))
    sightings = _across_scanners(
        [
            _Sighting((rule, key, finding[_ADVISORY]), element, exact, mark, scanner, number)
            for scanner in sorted(results)
            for number, (finding, (rule, key, element, exact, mark)) in enumerate(
                zip(results[scanner]["findings"], causes[scanner], strict=True)
            )
        ]
    )
    held_by = defaultdict(list)
    for scanner, result in sorted(results.items()):
        del result["kept"]
        result["findings"] = dict(zip(_COLUMNS.split(), zip(*result["findings"], strict=True), strict=False))
        result["barrier_ids"] = [barrier_id(one.identity) for one in sightings if one.scanner == scanner]
        result["lost"] = sorted(map(barrier_id, lost.get(scanner, ())))
        result["generation"] = int(0 < undercounted_at.get(scanner, 0) < (result["assessed_at"] or 0))
        for one in set(result["barrier_ids"]):
            held_by[one].append(scanner)
    document = json.dumps({"format": 2, "results": results, "removed": {}}, ensure_ascii=False, separators=(",", ":"))
    return zlib.compress(document.encode()), held_by


def _across_scanners(sightings: list[_Sighting]) -> list[_Sighting]:
    """A finding whose report lacked its cause had joined another scanner's finding of the same element."""
    settled = [one for one in sightings if one.exact]
    for scanner in sorted({one.scanner for one in sightings}):
        vague = [one for one in sightings if one.scanner == scanner and not one.exact]
        others = _once_each([one for one in settled if one.scanner != scanner])
        others = _surplus(others, [one for one in settled if one.scanner == scanner])
        joined = dict(_same_elements(_surplus(vague, others), _surplus(others, vague)))
        settled += [one._replace(identity=joined.get(one.number, one.identity)) for one in vague]
    return sorted(settled, key=lambda one: (one.scanner, one.number))


def _once_each(sightings: list[_Sighting]) -> list[_Sighting]:
    best: dict[Identity, str] = {}
    for (identity, scanner), _ in Counter((one.identity, one.scanner) for one in sightings).most_common():
        best.setdefault(identity, scanner)
    return [one for one in sightings if best[one.identity] == one.scanner]


def _surplus(these: list[_Sighting], those: list[_Sighting]) -> list[_Sighting]:
    partners, surplus = Counter(one.identity for one in those), []
    for one in these:
        partners[one.identity] -= 1
        if partners[one.identity] < 0:
            surplus.append(one)
    return surplus


def _same_elements(vague: list[_Sighting], others: list[_Sighting]) -> list[tuple[int, Identity]]:
    waiting: dict[Hashable, list[_Sighting]] = defaultdict(list)
    for other in others:
        waiting[other.identity[::2], other.element, other.exact].append(other)
    pairs = []
    for one in (one for one in vague if one.element is not None):
        for exact in (False, True):
            candidates = waiting[one.identity[::2], one.element, exact]
            possible = [
                other
                for other in candidates[:_MOST_CANDIDATES]
                if None in (one.mark, other.mark) or one.mark == other.mark
            ]
            if possible:
                partner = next((other for other in possible if other.mark == one.mark), possible[0])
                candidates.remove(partner)
                pairs.append((one.number, partner.identity))
                break
    return pairs
