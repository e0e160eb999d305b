"""What a finished scan meant for its site, as the scan keeps it."""

from dataclasses import dataclass, field
from datetime import datetime

from bridge.language import Phrase
from bridge.scans.report import SEVERITIES
from bridge.wcag import rules

ASKED, SAMPLE, FOREIGN_HOST, STAND_IN, PAGES_KEPT = "asked", "sample", "foreign_host", "stand_in", "pages_kept"
PAGES_LEFT_OUT = "pages_left_out"
SEVERITY_NAMES = {
    "critical": Phrase("Critical"),
    "serious": Phrase("Serious"),
    "moderate": Phrase("Moderate"),
    "minor": Phrase("Minor"),
}


@dataclass(frozen=True)
class Diff:
    new: int
    fixed: int
    new_criteria: list[str]
    new_barriers: int | None = None  # None in a scan that was compared by counts alone
    fixed_barriers: int | None = None
    found_barriers: int | None = None  # None in a scan that did not tell these two apart from the others
    removed_barriers: int | None = None
    new_questions: int = 0


@dataclass(frozen=True)
class NewBarrier:
    id: str
    rule: str
    scanner_title: str | None
    severity: str
    page_url: str
    element: str | None  # its snippet, or else its selector
    edit_url: str | None = None

    @property
    def title(self) -> str:
        return title_of(self.rule, self.scanner_title)


@dataclass(frozen=True)
class FailedPage:
    url: str | None
    error: str | None


@dataclass(frozen=True)
class Progress:
    """In pages. The total grows while links are followed."""

    done: int
    total: int


@dataclass(frozen=True)
class Totals:
    """Of a site's open barriers."""

    open_barriers: int = 0
    open_findings: int = 0
    by_severity: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SEVERITIES, 0))
    barriers_by_severity: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SEVERITIES, 0))
    failed_criteria: list[str] = field(default_factory=list)
    open_questions: int = 0


@dataclass(frozen=True)
class Summary(Totals):
    last_scan_at: datetime | None = None
    silent: bool = False


@dataclass(frozen=True)
class Notice:
    """Why a scan did not count, or not as usual."""

    code: str
    host: str | None = None
    pages: int = 0

    @property
    def text(self) -> Phrase:
        return {
            ASKED: Phrase("This scan was sent as a preview. It is compared with the site, and changes nothing."),
            SAMPLE: Phrase("This is a sample. It says nothing about the site, and changes nothing."),
            FOREIGN_HOST: Phrase(
                "This scan does not count, because %(host)s is neither the site’s address nor among its other hosts.",
                host=self.host,
            ),
            STAND_IN: Phrase("%(host)s stands for the site until that is scanned at its own address.", host=self.host),
            PAGES_KEPT: Phrase(
                "More than half of the known pages are missing. They are kept, unless the next scan lacks them too."
            ),
            PAGES_LEFT_OUT: Phrase(
                "The site has more pages than its limit allows. Pages left out: %(count)d.", count=self.pages
            ),
        }[self.code]


def title_of(rule: str, scanner_title: str | None) -> str:
    """Ours where we have one, which `say` can translate; else the scanner's."""
    explanation = rules.explain(rule)
    return explanation.title if explanation else scanner_title or rule
