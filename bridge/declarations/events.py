"""The events that are about a declaration."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from babel import dates

from bridge.declarations.model import FULL, OUTDATED_REASONS, UP_TO_DATE, Declaration
from bridge.declarations.schemas import DeclarationOut
from bridge.events.draft import EventDraft
from bridge.events.message import Line, Message, criteria_line, page_path
from bridge.language import LANGUAGES, Phrase, Translated
from bridge.wcag import criteria

MOST_NAMED = 5
WAYS_OUT = Phrase("Fix the barriers, copy our draft into the statement, or confirm that its text covers them.")
WAYS_OUT_OF_FULL = Phrase(
    "It claims full conformance. Fix the barriers, or change the claim and copy our draft into it."
)

_as_json = DeclarationOut().dump


def published(declaration: Declaration) -> EventDraft:
    return _draft("declaration.published", declaration, Phrase("Statement published:"), _to_confirm(declaration))


def outdated(declaration: Declaration, failing_since: Mapping[str, datetime]) -> EventDraft:
    lines = [Line(OUTDATED_REASONS[str(declaration.outdated_reason)])]
    for criterion, since in list(failing_since.items())[:MOST_NAMED]:
        day = since.astimezone(declaration.site.zone).date()
        written = Translated({language: dates.format_date(day, "long", language) for language in LANGUAGES})
        lines.append(
            Line(Phrase("WCAG %(criterion)s, since %(day)s", criterion=criteria.label(criterion), day=written))
        )
    if further := list(failing_since)[MOST_NAMED:]:
        lines.append(Line(Phrase("Further criteria: %(count)d", count=len(further))))
    if failing_since or declaration.is_refuted:
        lines.append(Line(WAYS_OUT_OF_FULL if declaration.conformance_status == FULL else WAYS_OUT))
    previous = {"outdated": False, "outdated_reason": None}
    return _draft("declaration.outdated", declaration, Phrase("Statement outdated:"), lines, previous)


def revalidated(declaration: Declaration, earlier_reason: str) -> EventDraft:
    previous = {"outdated": True, "outdated_reason": earlier_reason}
    is_examined = declaration.status == UP_TO_DATE
    headline = Phrase("Statement up to date again:") if is_examined else Phrase("Statement no longer outdated:")
    return _draft("declaration.revalidated", declaration, headline, _to_confirm(declaration), previous)


def withdrawn(declaration: Declaration) -> EventDraft:
    previous = {"current": True, "withdrawn_at": None}
    return _draft("declaration.withdrawn", declaration, Phrase("Statement withdrawn:"), [], previous)


def _to_confirm(declaration: Declaration) -> list[Line]:
    presumed = declaration.presumed_criteria
    return [criteria_line(Phrase("Please confirm that it covers these failed criteria"), presumed)] if presumed else []


def _draft(
    event_type: str, declaration: Declaration, headline: str, lines: list[Line], previous: dict[str, Any] | None = None
) -> EventDraft:
    site = declaration.site
    version = Line(Phrase("Version %(number)s (%(locale)s)", number=declaration.version, locale=declaration.locale))
    if declaration.is_sample:
        headline = Phrase("Sample, not a real statement:")
    path = page_path(site.org_id, declaration.mode, f"sites/{site.id}/declarations")
    return EventDraft(
        type=event_type,
        org_id=site.org_id,
        mode=declaration.mode,
        data=_as_json(declaration),
        message=Message(Line(headline, site.name), [version, *lines], Phrase("Open the statement"), path),
        site_id=site.id,
        previous=previous,
    )
