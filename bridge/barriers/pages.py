"""Each scanner's newest result for a page, and tombstones: a late scan loses page by page. Pure."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from bridge.barriers.observation import Observation
from bridge.db import packing
from bridge.scans.record import columns_of, findings_from
from bridge.scans.report import EXCLUDED, Finding

EVERYONE = ""  # in place of a scanner's name
FEW_PAGES = 5  # of fewer known pages, a scan may remove any share

_FORMAT = packing.Format(2, dense=False)


class Result(NamedTuple):
    path: str
    as_of: int  # Unix time of the last word on the page, be it a failure
    scan_id: str | None
    assessed_at: int | None = None
    generation: int = 0  # of the scanner that assessed it, see `Scanner.versions`
    findings: Sequence[Finding] = []
    barrier_ids: Sequence[str] = []  # one for each finding
    failed: bool = False
    error: str | None = None
    missed: bool = False  # a scan lacked it, along with too many others to be believed
    lost: Sequence[str] = []  # the barriers of the result before, if this one has none of them

    @property
    def binding(self) -> list[str]:
        """Its barriers, once for each finding, without advice."""
        return [one for one, finding in zip(self.barrier_ids, self.findings, strict=True) if not finding.advisory]


@dataclass(frozen=True)
class PageState:
    results: dict[str, Result] = field(default_factory=dict)  # by scanner
    removed: dict[str, float] = field(default_factory=dict)  # by scanner, or for EVERYONE: when it last went

    @property
    def newest(self) -> tuple[str, Result]:
        return max(sorted(self.results.items()), key=lambda one: (one[1].as_of, one[1].scan_id or ""))

    @property
    def path(self) -> str:
        return self.newest[1].path

    @cached_property
    def barrier_ids(self) -> set[str]:
        return {barrier_id for result in self.results.values() for barrier_id in result.barrier_ids}

    @cached_property
    def findings(self) -> dict[str, dict[str, list[Finding]]]:
        """By barrier and scanner."""
        findings: dict[str, dict[str, list[Finding]]] = defaultdict(lambda: defaultdict(list))
        for name, result in sorted(self.results.items()):
            for barrier_id, finding in zip(result.barrier_ids, result.findings, strict=True):
                findings[barrier_id][name].append(finding)
        return dict(findings)

    def elements(self, barrier_id: str) -> list[Finding]:
        """The barrier's findings by the scanner that has the most of them, so that an element counts once."""
        return max(self.findings.get(barrier_id, {}).values(), key=len, default=[])

    def example(self, barrier_id: str) -> Finding:
        return next(iter(self.findings[barrier_id].values()))[0]

    def assessed_by(self, scanner: str) -> Result | None:
        result = self.results.get(scanner)
        return result if result and result.assessed_at is not None else None

    def with_result(self, scanner: str, result: Result) -> "PageState":
        return PageState(self.results | {scanner: result}, self.removed)

    def without(self, scanner: str, at: float) -> "PageState":
        """What is newer than the removal stays: a result, or a failure without the findings before it."""
        kept = dict(self.results)
        for name, one in self.results.items():
            if scanner in (name, EVERYONE) and (one.assessed_at or 0) <= at:
                kept[name] = Result(one.path, one.as_of, one.scan_id, failed=True, error=one.error)
                if one.as_of <= at:
                    del kept[name]
        return PageState(kept, self.removed | {scanner: max(at, self.removed.get(scanner, 0))})

    def outranks(self, observation: Observation, whole_site_at: int) -> bool:
        """Whether newer things are known of it. `whole_site_at`: when that scanner last named all pages."""
        own, started_at = self.results.get(observation.scanner), observation.content.started_at
        removed_at = max(self.removed.get(name, 0) for name in (observation.scanner, EVERYONE))
        went_meanwhile = started_at is not None and removed_at > started_at and not self.results
        return went_meanwhile or observation.as_of < max(
            int(removed_at), own.assessed_at or 0 if own else whole_site_at
        )

    def document(self) -> packing.Document:
        def written(result: Result) -> packing.Document:
            return result._asdict() | {"findings": columns_of(result.findings)}

        return {"results": {name: written(one) for name, one in self.results.items()}, "removed": self.removed}

    @classmethod
    def of(cls, document: packing.Document) -> Self:
        def read(members: packing.Document) -> Result:
            return packing.build(Result, members | {"findings": findings_from(members["findings"])})

        return cls({name: read(one) for name, one in document["results"].items()}, document["removed"])

    def pack(self) -> bytes:
        return _FORMAT.pack(self.document())

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return cls.of(_FORMAT.unpack(packed))


NO_PAGE = PageState()


def needs_all_pages(observation: Observation) -> bool:
    """For any other, `left_out` and `without_missing` need only the pages that it names."""
    content = observation.content
    return content.whole_site or len(content.gone) + len(content.skipped) > FEW_PAGES / 2


def left_out(pages: Mapping[str, PageState], observation: Observation) -> dict[str, str]:
    """The pages, with their paths, that the scanner knew and that its scan of the whole site does not name."""
    own = ((page_id, page.results.get(observation.scanner)) for page_id, page in pages.items())
    older = {page_id: one.path for page_id, one in own if one and (one.assessed_at or 0) <= observation.as_of}
    is_whole = observation.content.whole_site
    return {page_id: path for page_id, path in older.items() if is_whole and page_id not in observation.named}


def without_missing(pages: Mapping[str, PageState], observation: Observation) -> dict[str, PageState]:
    """The pages that a scan removes. If that would be most of them, it only marks them, and the next scan decides."""
    name, content, page_id_of = observation.scanner, observation.content, observation.page_id
    missing = dict.fromkeys(() if content.omits_clean_pages else left_out(pages, observation), name)
    missing |= dict.fromkeys(map(page_id_of, content.skipped), name)
    missing |= dict.fromkeys(map(page_id_of, content.gone), EVERYONE)
    known = {page_id: result for page_id, page in pages.items() if (result := page.assessed_by(name))}
    excluded = {page_id_of(path) for path, reason in content.skipped.items() if reason == EXCLUDED}
    doubted = {one for one in (missing.keys() & known.keys()) - excluded if known[one].as_of <= observation.as_of}
    is_too_many = len(known) >= FEW_PAGES and len(doubted) > len(known) / 2
    return {
        page_id: pages[page_id].with_result(name, known[page_id]._replace(missed=True))
        if is_too_many and page_id in doubted and not known[page_id].missed
        else pages[page_id].without(scanner, observation.as_of)
        for page_id, scanner in missing.items()
    }
