"""The events that are about a declaration."""

from typing import Any

from bridge.declarations.model import OUTDATED_REASONS, Declaration
from bridge.declarations.schemas import DeclarationOut
from bridge.events.draft import EventDraft
from bridge.events.message import Line, Message, criteria_line, page_path
from bridge.language import Phrase

_as_json = DeclarationOut().dump


def published(declaration: Declaration) -> EventDraft:
    return _draft("declaration.published", declaration, Phrase("Declaration published:"), [])


def outdated(declaration: Declaration) -> EventDraft:
    lines = [Line(OUTDATED_REASONS[str(declaration.outdated_reason)])]
    if declaration.outdated_criteria:
        lines.append(criteria_line(Phrase("Newly failed WCAG criteria"), declaration.outdated_criteria))
    previous = {"outdated": False, "outdated_reason": None}
    return _draft("declaration.outdated", declaration, Phrase("Declaration outdated:"), lines, previous)


def _draft(
    event_type: str, declaration: Declaration, headline: str, lines: list[Line], previous: dict[str, Any] | None = None
) -> EventDraft:
    site = declaration.site
    version = Line(Phrase("Version %(number)s (%(locale)s)", number=declaration.version, locale=declaration.locale))
    path = page_path(site.org_id, declaration.mode, f"sites/{site.id}")
    return EventDraft(
        type=event_type,
        org_id=site.org_id,
        mode=declaration.mode,
        data=_as_json(declaration),
        message=Message(Line(headline, site.name), [version, *lines], Phrase("Open the site"), path),
        site_id=site.id,
        previous=previous,
    )
