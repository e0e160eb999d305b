"""What the readers share: the result for a page, and checked access to a report's members."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from marshmallow import ValidationError

from bridge import text
from bridge.errors import Invalid
from bridge.fields import Items, Time
from bridge.scans.report import DEFAULT_SEVERITY, LONGEST_TEXT, LONGEST_URL, SEVERITIES, Finding, Picture, Untested


@dataclass(frozen=True)
class PageResult:
    url: str  # empty if the page failed and the report does not say which it was
    at: datetime | None = None
    findings: list[Finding] = field(default_factory=list)
    error: str | None = None
    untested: list[Untested] = field(default_factory=list)
    requested: str | None = None  # the address that redirected to it
    gone: bool = False
    skipped: str | None = None  # why it is gone for this scanner alone
    scanner_version: str | None = None
    pictures: list[Picture] = field(default_factory=list)


def damaged(what: str) -> Invalid:
    return Invalid.field("report", f"The report is damaged: {what}.")


def member(holder: dict[str, Any], name: str) -> dict[str, Any]:
    """An optional object."""
    value = holder.get(name)
    return value if isinstance(value, dict) else {}


def objects(value: Any, name: str) -> list[dict[str, Any]]:
    """A list that holds results. Skipping a broken one would make its page look cleaner than it is."""
    value = Items.without_gaps(value)
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise damaged(f"{name} must be a list of objects")
    return value


def words(value: Any, limit: int = LONGEST_TEXT) -> str | None:
    return (text.shorten(text.clean(value).strip(), limit) or None) if isinstance(value, str) else None


def rule_name(value: Any, name: str) -> str:
    if not (rule := words(value, 200)):
        raise damaged(f"a result has no {name}")
    return rule


def page_address(own: Any, page_url: str | None) -> str:
    if not (url := words(own, LONGEST_URL) or page_url):
        raise Invalid.field("page_url", "This report does not name its page. Add ?page_url=… to the address.")
    return url


def severity(*impacts: Any) -> str:
    return next((impact for impact in impacts if impact in SEVERITIES), DEFAULT_SEVERITY)


def moment(value: Any, name: str) -> datetime | None:
    try:
        return Time(local=True).deserialize(value) if value else None
    except ValidationError:
        raise damaged(f"{name} is not a time") from None
