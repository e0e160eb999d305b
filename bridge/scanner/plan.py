"""What a scan is asked to do, and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from bridge import VERSION
from bridge.scanner.browser import Credentials

NAME = "a11y-bridge"  # in scans, and for robots.txt
USER_AGENT = f"Mozilla/5.0 (compatible; {NAME}/{VERSION}; accessibility scan)"
# Raise it when the checks, or the way of seeing pages, change. What the next look at a page then finds is not new.
REVISION = 1

# One page in axe's array: its results, or `url` with `error` or `gone`.
Entry = dict[str, Any]


@dataclass(frozen=True)
class Plan:
    url: str
    pages: Sequence[str] | None = None  # only these, in place of the whole site
    max_pages: int = 200
    exclude: Sequence[str] = ()
    other_hosts: Sequence[str] = ()
    known_pages: Sequence[str] = ()  # addresses from earlier scans
    credentials: Credentials | None = None
    phone: bool = True  # the page at `url` is also assessed at a phone's width
    is_part: bool = False  # `url` or `exclude` leave out pages that are still the site's


@dataclass(frozen=True)
class Outcome:
    entries: list[Entry]
    whole_site: bool = False  # a page without an entry no longer exists
    left_out: int = 0  # pages that were found, but lie past `max_pages`
    error: str | None = None  # why the scan failed as a whole
    notes: list[str] = field(default_factory=list)  # why pages may be missing

    @classmethod
    def failure(cls, url: str, error: str) -> "Outcome":
        return cls([{"url": url, "error": error}], error=error)

    @property
    def assessed(self) -> list[Entry]:
        return [entry for entry in self.entries if "violations" in entry]

    @property
    def scanner_version(self) -> str | None:
        return next((f"{REVISION}, axe-core {entry['testEngine']['version']}" for entry in self.assessed), None)

    @property
    def failed(self) -> list[Entry]:
        return [entry for entry in self.entries if "error" in entry]
