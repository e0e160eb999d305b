"""The event of a barrier that a person has entered. Those of scanners are told by their scans."""

from bridge.barriers.model import Barrier
from bridge.barriers.schemas import BarrierOut
from bridge.events.draft import EventDraft
from bridge.events.message import Line, Message, criteria_line, page_path
from bridge.language import Phrase, Translated
from bridge.scans.outcome import SEVERITY_NAMES
from bridge.sites.addresses import readable

_as_json = BarrierOut().dump


def entered(barrier: Barrier) -> EventDraft:
    site = barrier.site
    lines = [_line(words) for words in (barrier.title, barrier.affects) if words]
    lines.append(Line(Phrase("Severity: %(severity)s", severity=SEVERITY_NAMES[barrier.severity])))
    lines.append(Line(Phrase("Pages:"), ", ".join(map(readable, barrier.entered_paths))))
    if barrier.success_criteria:
        lines.append(criteria_line(Phrase("Failed WCAG criteria"), barrier.success_criteria))
    headline = Line(Phrase("New barrier, found by a person:"), site.name)
    path = page_path(site.org_id, barrier.mode, f"barriers/{barrier.id}")
    return EventDraft(
        type="barrier.entered",
        org_id=site.org_id,
        mode=barrier.mode,
        data=_as_json(barrier),
        message=Message(headline, lines, Phrase("Open the barrier"), path),
        site_id=site.id,
        regression=not barrier.advisory,
    )


def _line(words: str) -> Line:
    """A failed manual check's barrier is in our words."""
    return Line(words) if isinstance(words, Translated) else Line("•", words)
