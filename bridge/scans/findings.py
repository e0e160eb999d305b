"""Reading a scan's findings: one by one, or gathered by rule."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy.orm import Session

from bridge.db.paging import Page
from bridge.scans import record
from bridge.scans.model import Scan
from bridge.scans.report import SEVERITIES, Finding, in_order
from bridge.sites import addresses


@dataclass(frozen=True, slots=True)
class Listed:
    """A finding in a list. It also answers for the finding's own fields."""

    finding: Finding
    id: str
    position: int
    new: bool = False
    dismissed: bool = False
    edit_url: str | None = None

    def __getattr__(self, name: str) -> object:
        return getattr(self.finding, name)


@dataclass
class Rule:
    name: str
    advisory: bool
    severity: str  # the worst among its occurrences
    title: str | None
    success_criteria: list[str] = field(default_factory=list)
    pages: set[str] = field(default_factory=set)
    occurrences: int = 0
    new: int = 0


def search(session: Session, scan: Scan, page_url: str | None = None, **filters: object) -> Iterator[Listed]:
    """In the report's order. Each filter names a field and its value."""
    content = record.content_of(session, scan)
    new, dismissed = set(content.new), set(content.dismissed)
    spellings = page_url and _spellings(addresses.canonical_url(page_url, scan.site.url), content.findings)
    for position, finding in enumerate(content.as_answered):
        listed = Listed(finding, f"{scan.id}-{position}", position, position in new, position in dismissed)
        if (not page_url or finding.page_url in (spellings or ())) and all(
            getattr(listed, name) == value for name, value in filters.items()
        ):
            yield listed


def page(found: Iterator[Listed], limit: int, cursor: int | None) -> Page[Listed]:
    rows = [one for one in found if one.position >= (cursor or 0)]
    return Page(rows[:limit], str(rows[limit].position) if len(rows) > limit else None)


def by_rule(session: Session, scan: Scan) -> list[Rule]:
    """Without the dismissed. Binding before advisory, new before old, then by severity and number."""
    rules: dict[tuple[str, bool], Rule] = {}
    for listed in search(session, scan, dismissed=False):
        finding = listed.finding
        first = Rule(finding.rule, finding.advisory, finding.severity, finding.title)
        rule = rules.setdefault((finding.rule, finding.advisory), first)
        rule.severity = min(rule.severity, finding.severity, key=SEVERITIES.index)
        if list(finding.success_criteria) != rule.success_criteria:
            rule.success_criteria = in_order([*rule.success_criteria, *finding.success_criteria])
        rule.pages.add(finding.page_url)
        rule.occurrences += 1
        rule.new += listed.new
    return sorted(
        rules.values(), key=lambda one: (one.advisory, not one.new, SEVERITIES.index(one.severity), -one.occurrences)
    )


def _spellings(url: str, findings: list[Finding]) -> set[str]:
    def page_of(one: str) -> str:
        return addresses.page_key(addresses.path_of(one, with_host=True))

    return {one for one in {finding.page_url for finding in findings} if page_of(one) == page_of(url)}
