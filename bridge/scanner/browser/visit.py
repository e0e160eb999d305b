"""What a visit to one page needs and gives."""

from dataclasses import dataclass, field
from typing import Any

# axe-core's own result object, which is passed on as a report.
AxeResults = dict[str, Any]


@dataclass(frozen=True)
class Credentials:
    """Basic authentication for one origin, such as `https://staging.site.example`."""

    origin: str
    user: str = field(repr=False)
    password: str = field(repr=False)


@dataclass(frozen=True)
class Visit:
    """`results` is None for an error, a status of 400 or more, a file, and a redirect that was not wanted."""

    url: str  # after redirects
    status: int | None = None
    retry_after: str | None = None  # the header, as sent
    error: str | None = None  # why no answer came, or the page could not be assessed; not set for a status
    is_page: bool = True  # False for a download, and whatever else is not HTML
    results: AxeResults | None = None
    links: list[str] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Visitor:
    """One scan, as sites see it. A tab serves only the visitor that it was opened for."""

    proxy: str
    user_agent: str
    credentials: Credentials | None


class BrowserError(Exception):
    """Chromium is missing or does not start."""
