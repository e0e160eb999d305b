"""Each scanner's newest result for each page, and what the next entry of the record does to them. Pure."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bridge.scans.placement import judged
from bridge.scans.record import Content
from bridge.scans.report import FRAME_STEP, Finding, Untested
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
class Statement:
    """An entry of the record, by page."""

    content: Content
    scanner: str | None
    as_of: int
    scan_id: str | None = None
    completed: bool = True

    @cached_property
    def assessed(self) -> dict[str, str]:
        return {page_key(path): path for path in self.content.assessed.values()}

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        """Of each page's findings."""
        keys = {url: page_key(path) for url, path in self.content.assessed.items()}
        positions, repeats = defaultdict(list), set(self.content.repeats)
        for position, finding in enumerate(self.content.findings):
            if position not in repeats:
                positions[keys[finding.page_url]].append(position)
        return positions

    @cached_property
    def untested(self) -> dict[str, list[Untested]]:
        parts = defaultdict(list)
        for part in self.content.untested:
            parts[page_key(self.content.assessed[part.page_url])].append(part)
        return parts

    @property
    def ends_stocktaking(self) -> bool:
        return self.content.whole_site or self.content.ends_stocktaking

    @property
    def named(self) -> set[str]:
        return {*self.assessed, *map(page_key, self.content.failed)}

    @property
    def removes(self) -> bool:
        return bool(self.content.gone or self.content.moved)


@dataclass
class Results:
    """It needs all pages for a statement that is about the whole site or removes any, and else those that it names."""

    pages: dict[str, Page] = field(default_factory=dict)
    scanners: dict[str, Scanner] = field(default_factory=dict)
    removed_at: int = 0  # when a page last went, for all scanners

    def is_late(self, statement: Statement) -> bool:
        """Whether something newer has been taken in already that it should have come before."""
        name, scanner = str(statement.scanner), self.scanners.get(str(statement.scanner))
        concerned = self.pages if statement.content.whole_site else statement.named
        newer = [self.removed_at, *(page[name].as_of for key in concerned if name in (page := self.pages.get(key, {})))]
        if scanner:
            newer.append(scanner.latest_at if statement.content.whole_site else scanner.whole_site_at)
        if statement.removes:
            newer += [one.latest_at for one in self.scanners.values()]
            newer += [result.as_of for page in self.pages.values() for result in page.values()]
        return statement.as_of < max(newer)

    def takes_stock(self, statement: Statement) -> bool:
        """A scan of the site that ends the stocktaking is still part of it."""
        if not (scanner := self.scanners.get(str(statement.scanner))):
            return True
        goes_on = statement.ends_stocktaking or self.seen_by(statement.scanner).isdisjoint(statement.assessed)
        return scanner.taking_stock and statement.as_of < scanner.first_at + STOCKTAKING and goes_on

    def seen_by(self, scanner: str | None) -> set[str]:
        return {key for key, page in self.pages.items() if scanner in page and page[scanner].assessed_at is not None}

    def take(self, statement: Statement) -> None:
        if statement.removes:
            self.removed_at = statement.as_of
        if statement.content.moved:
            self._move(*statement.content.moved)
        if not statement.scanner:
            for path in statement.content.gone:
                self.pages.pop(page_key(path), None)
            return
        if statement.completed:
            self._note_scan(statement.scanner, statement)
            self._remove_missing(statement.scanner, statement)
        for key, path in statement.assessed.items():
            self._assess(statement.scanner, key, path, statement)
        for path, error in statement.content.failed.items():
            page = self.pages.setdefault(page_key(path), {})
            before = page.get(statement.scanner) or Result(path, 0, None)
            page[statement.scanner] = replace(
                before, as_of=statement.as_of, scan_id=statement.scan_id, failed=True, error=error
            )

    def _note_scan(self, name: str, statement: Statement) -> None:
        goes_on = self.takes_stock(statement) and not statement.ends_stocktaking
        scanner = self.scanners.setdefault(name, Scanner(statement.as_of, statement.as_of))
        scanner.latest_at, scanner.taking_stock = max(scanner.latest_at, statement.as_of), goes_on
        if statement.content.whole_site:
            scanner.whole_site_at = statement.as_of
        if statement.content.undercounted:
            scanner.undercounted_at = max(scanner.undercounted_at, statement.as_of)

    def _assess(self, name: str, key: str, path: str, statement: Statement) -> None:
        page = self.pages.setdefault(key, {})
        found = [judged(statement.content.findings[position]) for position in statement.positions.get(key, ())]
        kept = _still_unknown(page[name].findings, found, statement.untested.get(key, ())) if name in page else []
        page[name] = Result(path, statement.as_of, statement.scan_id, statement.as_of, [*found, *kept], len(kept))

    def _remove_missing(self, name: str, statement: Statement) -> None:
        gone, known = set(map(page_key, statement.content.gone)), self.seen_by(name)
        missing = gone & self.pages.keys()
        if statement.content.whole_site:
            left_out = {key for key, page in self.pages.items() if name in page} - statement.named - gone
            if statement.content.omits_clean_pages:
                for key in left_out:
                    self._assess(name, key, self.pages[key][name].path, statement)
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
