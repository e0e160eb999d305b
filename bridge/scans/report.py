"""The one result that every reader and our own JSON lead to."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import NamedTuple

from bridge.errors import Invalid
from bridge.sites.addresses import canonical_url
from bridge.wcag import criteria, rules

RUNNING, COMPLETED, FAILED = STATUSES = ("running", "completed", "failed")
QUEUED = "queued"  # only our own scans wait; no report has this status
OWN_SCANNER = "a11y-bridge"
SEVERITIES = ("critical", "serious", "moderate", "minor")
TEMPLATE, CONTENT = REGIONS = ("template", "content")  # who wrote an element: the theme, or the page's author
EXCLUDED, REDIRECTED = SKIP_REASONS = ("excluded", "redirected")
DEFAULT_SEVERITY = "moderate"
MOST_FINDINGS = 100_000
MOST_OWN_FINDINGS = 250_000  # of a scan by the service's scanner, which sends its pages one by one
MOST_PAGES = 50_000
MOST_CHARACTERS = 50_000_000  # of all findings; each repeats what its report says once of a rule or page
MOST_PICTURE_BYTES = 40_000
LONGEST_URL = 4000
FRAME_STEP = " >>> "
UNNAMED = "unknown:"  # with a number, it stands for a failed page that its report does not name
LONGEST_TEXT = 2000  # a title, selector, snippet or help text is cut here
_FINGERPRINTED = 10  # a finding's first fields; stored fingerprints depend on this number


class Finding(NamedTuple):
    """One rule failing on one element of one page."""

    rule: str
    page_url: str
    severity: str = DEFAULT_SEVERITY
    success_criteria: tuple[str, ...] = ()
    title: str | None = None
    selector: str | None = None
    html_snippet: str | None = None
    help: str | None = None
    help_url: str | None = None
    advisory: bool = False
    needs_review: bool = False  # advisory, because the scanner could not decide; so an earlier failure still stands
    region: str | None = None  # if the scanner could tell
    cause: str | None = None  # likewise: what must be changed, in the same words on every page
    platform: str | None = None  # likewise: what the site is made with
    excerpt: str | None = None  # likewise: how its text begins, if the snippet has no room for that

    @property
    def is_question(self) -> bool:
        """A person can decide it with a yes or a no. Other undecided results stay advice."""
        explanation = self.needs_review and rules.explain(self.rule)
        return bool(explanation and explanation.question and (self.cause or not explanation.asks_only_with_cause))

    @property
    def is_advice(self) -> bool:
        """Neither a barrier nor a question."""
        return self.advisory and not self.is_question

    @property
    def is_undecided(self) -> bool:
        """Nobody has judged it, or will. A question takes the place of what was found there before."""
        return self.needs_review and not self.is_question


class Picture(NamedTuple):
    """Of a finding's element."""

    page_url: str
    rule: str
    selector: str | None
    data_url: str


class Untested(NamedTuple):
    """A part of an assessed page whose result is unknown: a rule that crashed, or a frame that was not entered."""

    page_url: str
    rule: str | None = None
    frame: str | None = None  # its selector; a finding inside it has that, FRAME_STEP and its own


@dataclass(frozen=True)
class Report:
    status: str
    scanner: str | None = None
    scanner_version: str | None = None  # another one may see what this one could not
    external_id: str | None = None
    finished_at: datetime | None = None
    pages: list[str] = field(default_factory=list)
    failed_pages: dict[str, str | None] = field(default_factory=dict)  # each with its error
    gone_pages: list[str] = field(default_factory=list)  # they no longer exist
    skipped_pages: dict[str, str] = field(default_factory=dict)  # out of this scanner's reach, each with its reason
    requested: dict[str, str] = field(default_factory=dict)  # by page: the address that redirected to it
    untested: list[Untested] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    whole_site: bool = False
    omits_clean_pages: bool = False  # it lists no pages, so those without findings are clean
    pages_left_out: int = 0  # it was meant to cover the whole site, and stopped at a limit
    notes: list[str] = field(default_factory=list)  # see `notes`
    error: str | None = None

    def fingerprint(self, site_url: str) -> str:
        """Equal for the same result sent again, in whichever form and order."""
        spell = cache(lambda url: canonical_url(url, site_url))
        findings = [finding._replace(page_url=spell(finding.page_url))[:_FINGERPRINTED] for finding in self.findings]
        pages = {*map(spell, self.pages), *(spell(finding.page_url) for finding in self.findings)}
        failed = set(map(spell, [*self.failed_pages, *self.gone_pages, *self.skipped_pages])) - pages
        finished_at = self.finished_at and self.finished_at.timestamp()
        head = (self.status, self.scanner, finished_at, self.whole_site, self.error)
        digest = hashlib.sha256(repr((head, sorted(pages), sorted(failed))).encode())
        for finding in sorted(hashlib.sha256(repr(one).encode()).digest() for one in findings):
            digest.update(finding)
        return digest.hexdigest()


def in_order(criteria: Iterable[str]) -> list[str]:
    """1.4.3 comes before 1.4.10."""
    return sorted(set(criteria), key=lambda criterion: [int(part) for part in criterion.split(".")])


def check_size(report: Report) -> Report:
    named = {*report.pages, *report.failed_pages, *report.gone_pages, *report.skipped_pages}
    check_page_count(len(named.union(one.page_url for one in report.findings)))
    characters = 0
    for finding in report.findings:
        characters += sum(len(part) for part in (*finding, *finding.success_criteria) if isinstance(part, str))
        if characters > MOST_CHARACTERS:
            raise Invalid.field(
                "findings", f"The findings' texts come to over {MOST_CHARACTERS:,} characters. Send the pages in parts."
            )
    return report


def check_page_count(pages: int) -> None:
    if pages > MOST_PAGES:
        raise Invalid.field("pages", f"At most {MOST_PAGES:,} pages are accepted. Send them in parts.")


def check_count(findings: int) -> None:
    if findings > MOST_FINDINGS:
        raise Invalid.field("findings", f"At most {MOST_FINDINGS:,} findings are accepted. Send the pages in parts.")


def judged(finding: Finding) -> Finding:
    """A finding is advisory if all its criteria are."""
    if finding.advisory or not criteria.are_advisory(finding.success_criteria):
        return finding
    return finding._replace(advisory=True)
