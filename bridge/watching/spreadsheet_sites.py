"""Sites as a spreadsheet, one in each row."""

from collections.abc import Iterable
from datetime import date

from bridge import downloads
from bridge.declarations.model import STATUS_NAMES
from bridge.language import Phrase, say
from bridge.scans.outcome import SEVERITY_NAMES
from bridge.scans.report import SEVERITIES
from bridge.watching import spreadsheet
from bridge.watching.attention import SiteStatus
from bridge.watching.spreadsheet import Cell, Spreadsheet

HEADINGS = (
    Phrase("Site"),
    Phrase("Address"),
    Phrase("Needs attention"),
    Phrase("Open barriers"),
    *(SEVERITY_NAMES[severity] for severity in SEVERITIES),
    Phrase("New in the last 7 days"),
    Phrase("Fixed in the last 7 days"),
    Phrase("Last scan"),
    Phrase("Statement"),
)


def write(statuses: Iterable[SiteStatus], mode: str, today: date, language: str) -> Spreadsheet:
    rows = (_row(status, language) for status in statuses)
    return spreadsheet.write(downloads.name(say(Phrase("Sites"), language), mode, today), HEADINGS, rows, language)


def _row(status: SiteStatus, language: str) -> list[Cell]:
    """A site without a result has empty cells: 0 would say that it has no barriers."""
    site = status.site
    figures: list[Cell] = [None] * (len(SEVERITIES) + 3)
    if totals := status.totals:
        by_severity = [totals.barriers_by_severity[severity] for severity in SEVERITIES]
        figures = [totals.open_barriers, *by_severity, status.movement.new, status.movement.fixed]
    return [
        site.name,
        site.url,
        ", ".join(say(concern.why, language) for concern in status.concerns),
        *figures,
        status.last_scan_at.astimezone(site.zone).date() if status.last_scan_at else None,
        STATUS_NAMES[status.declaration_status] if status.declaration_status else Phrase("None"),
    ]
