"""Each scanner's newest result for each page, and what the next entry of the record does to them. Pure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bridge.barriers.observation import Observation
from bridge.scans.report import FRAME_STEP, Finding, Untested, judged
from bridge.sites.addresses import page_key

STOCKTAKING = 24 * 3600
FEW_PAGES = 5  # of fewer known pages, a scan may remove any share


@dataclass(frozen=True)
class Result:
    path: str
    as_of: int  # Unix time of the last word on the page, be it a failure
    scan_id: str | None
    assessed_at: int | None = None
    findings: list[Finding] = field(default_factory=list)
    kept: int = 0  # so many findings at the end are earlier ones, whose fate is unknown
    failed: bool = False
    error: str | None = None
    missed: bool = False  # a scan lacked it, along with too many others to be believed


@dataclass
class Scanner:
    first_at: int
    latest_at: int
    whole_site_at: int = 0
    taking_stock: bool = True
    undercounted_at: int = 0


Page = dict[str, Result]  # by scanner


@dataclass
class Results:
    """An observation of the whole site, or one that removes pages, needs all pages here; any other those it names."""

    pages: dict[str, Page] = field(default_factory=dict)
    scanners: dict[str, Scanner] = field(default_factory=dict)
    removed_at: int = 0  # when a page last went, for all scanners

    def is_late(self, observation: Observation) -> bool:
        """An observation is late if it should have come before one that has been taken in already."""
        name, scanner = str(observation.scanner), self.scanners.get(str(observation.scanner))
        concerned = self.pages if observation.content.whole_site else observation.named
        newer = [self.removed_at, *(page[name].as_of for key in concerned if name in (page := self.pages.get(key, {})))]
        if scanner:
            newer.append(scanner.latest_at if observation.content.whole_site else scanner.whole_site_at)
        if observation.removes:
            newer += [one.latest_at for one in self.scanners.values()]
            newer += [result.as_of for page in self.pages.values() for result in page.values()]
        return observation.as_of < max(newer)

    def takes_stock(self, observation: Observation) -> bool:
        """A scan of the site that ends the stocktaking is still part of it."""
        if not (scanner := self.scanners.get(str(observation.scanner))):
            return True
        goes_on = observation.ends_stocktaking or self.seen_by(observation.scanner).isdisjoint(observation.assessed)
        return scanner.taking_stock and observation.as_of < scanner.first_at + STOCKTAKING and goes_on

    def seen_by(self, scanner: str | None) -> set[str]:
        return {key for key, page in self.pages.items() if scanner in page and page[scanner].assessed_at is not None}

    def take(self, observation: Observation) -> None:
        if observation.removes:
            self.removed_at = observation.as_of
        if observation.content.moved:
            self._move(*observation.content.moved)
        if not observation.scanner:
            for path in observation.content.gone:
                self.pages.pop(page_key(path), None)
            return
        if observation.completed:
            self._note_scan(observation.scanner, observation)
            self._remove_missing(observation.scanner, observation)
        for key, path in observation.assessed.items():
            self._assess(observation.scanner, key, path, observation)
        for path, error in observation.content.failed.items():
            page = self.pages.setdefault(page_key(path), {})
            before = page.get(observation.scanner) or Result(path, 0, None)
            page[observation.scanner] = replace(
                before, as_of=observation.as_of, scan_id=observation.scan_id, failed=True, error=error
            )

    def _note_scan(self, name: str, observation: Observation) -> None:
        goes_on = self.takes_stock(observation) and not observation.ends_stocktaking
        scanner = self.scanners.setdefault(name, Scanner(observation.as_of, observation.as_of))
        scanner.latest_at, scanner.taking_stock = max(scanner.latest_at, observation.as_of), goes_on
        if observation.content.whole_site:
            scanner.whole_site_at = observation.as_of
        if observation.content.undercounted:
            scanner.undercounted_at = max(scanner.undercounted_at, observation.as_of)

    def _assess(self, name: str, key: str, path: str, observation: Observation) -> None:
        page = self.pages.setdefault(key, {})
        found = [judged(observation.content.findings[position]) for position in observation.positions.get(key, ())]
        kept = _still_unknown(page[name].findings, found, observation.untested.get(key, ())) if name in page else []
        page[name] = Result(path, observation.as_of, observation.scan_id, observation.as_of, [*found, *kept], len(kept))

    def _remove_missing(self, name: str, observation: Observation) -> None:
        gone, known = set(map(page_key, observation.content.gone)), self.seen_by(name)
        missing = gone & self.pages.keys()
        if observation.content.whole_site:
            left_out = {key for key, page in self.pages.items() if name in page} - observation.named - gone
            if observation.content.omits_clean_pages:
                for key in left_out:
                    self._assess(name, key, self.pages[key][name].path, observation)
            else:
                missing |= left_out
        doubtful = len(known) >= FEW_PAGES and len(missing & known) > len(known) / 2
        for key in missing:
            page = self.pages[key]
            if doubtful and key in known and not page[name].missed:
                page[name] = replace(page[name], missed=True)
            elif key in gone or page.keys() == {name}:
                del self.pages[key]
            else:
                del page[name]

    def _move(self, old: str, new: str) -> None:
        below = [key for key in self.pages if re.match(rf"{re.escape(old)}(/(?!/)|\?|$)", key)]
        for page in [self.pages.pop(key) for key in below]:
            path = "/" + (new + next(iter(page.values())).path.removeprefix(old)).lstrip("/")
            self.pages[page_key(path)] = {name: replace(result, path=path) for name, result in page.items()}


def _still_unknown(earlier: Sequence[Finding], found: Sequence[Finding], untested: Sequence[Untested]) -> list[Finding]:
    """The earlier findings that the new result neither repeats nor clears."""
    crashed = {part.rule for part in untested if part.rule}
    frames = tuple(_without_numbers(part.frame) + FRAME_STEP for part in untested if part.frame)
    undecided = [finding for finding in found if finding.needs_review]
    if not (crashed or frames or undecided):
        return []
    failing = {finding.rule for finding in found if not finding.advisory}
    repeated = {(finding.rule, finding.selector) for finding in found if not finding.advisory}
    in_review = {(one.rule, part) for one in undecided for part in (one.selector, one.html_snippet) if part}
    # Where a rule fails nowhere any more and has more to review than before, the elements may have changed their names.
    more_to_review = {
        rule
        for rule in {finding.rule for finding in undecided} - failing
        if sum(one.rule == rule for one in undecided) > sum(one.rule == rule and one.needs_review for one in earlier)
    }

    def is_unknown(finding: Finding) -> bool:
        return (
            finding.rule in crashed
            or finding.rule in more_to_review
            or _without_numbers(finding.selector or "").startswith(frames)
            or not in_review.isdisjoint((finding.rule, part) for part in (finding.selector, finding.html_snippet))
        )

    return [one for one in earlier if not one.advisory and (one.rule, one.selector) not in repeated and is_unknown(one)]


def _without_numbers(selector: str) -> str:
    """A frame's id is often generated."""
    return re.sub(r"\d[\da-f]*", "", selector)
