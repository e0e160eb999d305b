"""The details of an audit entry, in the reader's words."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from babel import dates
from flask import g

from bridge.accounts.audit import Change, Entry
from bridge.language import LANGUAGES, Phrase
from bridge.sites import addresses
from bridge.subscriptions.model import STATES
from bridge.wcag.manual_checks import steps
from bridge.web import labels
from bridge.web.templating import rule_title, say, time

NAMES: Mapping[str, str] = labels.FIELDS | {
    "count": Phrase("Number"),
    "delivery": Phrase("Delivery"),
    "mode": Phrase("Mode"),
    "month": Phrase("Month"),
    "page": Phrase("Page"),
    "pages": Phrase("Pages"),
    "cause": Phrase("Reason"),
    "rule": Phrase("Barrier"),
    "scan": Phrase("Scan"),
    "scanner": Phrase("Scanner"),
    "since": Phrase("Since"),
    "site": Phrase("Site"),
    "sites": Phrase("Sites"),
    "skip_backlog": Phrase("Backlog skipped"),
    "state": Phrase("State"),
    "step": Phrase("Manual check"),
    "result": Phrase("Result"),
    "hosted": Phrase("Public page"),
    "version": Phrase("Version"),
}
CODES: Mapping[str, Mapping[str, str]] = {
    "cause": labels.DISABLED_REASONS,
    "events": labels.EVENTS,
    "format": labels.FORMATS,
    "language": LANGUAGES,
    "locale": LANGUAGES,
    "mode": labels.MODES,
    "reason": labels.DISMISSAL_REASONS,
    "result": labels.RESULTS,
    "step": {key: step.name for key, step in steps().items()},
    "role": labels.ROLES,
    "scan_schedule": labels.SCHEDULES,
    "second_factor_for": labels.SECOND_FACTOR_FOR,
    "scopes": labels.SCOPES,
    "state": {state: labels.BADGES[state][0] for state in STATES},
}
MEANING_OF_NONE = {
    "assignee": Phrase("Nobody"),
    "site_ids": Phrase("All"),
    "silence_days": Phrase("Off"),
    "review_interval_days": Phrase("Off"),
}


def lines(entry: Entry, site_names: Mapping[str, str]) -> Iterator[tuple[str, str | None, str]]:
    """Each detail's label, its value before if it had another, and its value."""
    for name, value in entry.details.items():
        label = say(NAMES.get(name, name))
        if not isinstance(value, Change):
            yield label, None, _words(name, value, site_names)
        elif name == "url" and value.old == value.new:
            yield label, None, say(Phrase("another one at %(host)s", host=value.new))
        else:
            yield label, _words(name, value.old, site_names), _words(name, value.new, site_names)


def _words(name: str, value: object, site_names: Mapping[str, str]) -> str:
    if value is None or value in ("", []):
        return say(MEANING_OF_NONE.get(name, "–"))
    if isinstance(value, list):
        return ", ".join(_words(name, one, site_names) for one in value)
    if isinstance(value, bool):
        return say(Phrase("Yes") if value else Phrase("No"))
    written = str(value)
    match name:
        case "site_ids":
            return site_names.get(written) or say(Phrase("Deleted site"))
        case "rule":
            return rule_title(written, None)
        case "page" | "pages":
            return addresses.readable(written)
        case "since":
            return time(datetime.fromisoformat(written))
        case "overlap_seconds":
            return _from_now(int(written))
    return say(CODES.get(name, {}).get(written, written))


def _from_now(seconds: int) -> str:
    if not seconds:
        return say(Phrase("At once"))
    return dates.format_timedelta(timedelta(seconds=seconds), threshold=2, add_direction=True, locale=g.language)
