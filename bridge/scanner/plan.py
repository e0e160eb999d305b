"""What a scan is asked to do, and what came of it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bridge import VERSION
from bridge.scanner.browser import Credentials, axe_version

NAME = "a11y-bridge"  # in scans, and for robots.txt
USER_AGENT = f"Mozilla/5.0 (compatible; {NAME}/{VERSION}; accessibility scan)"
# Raise it when the checks, or the way of seeing pages, change. What the next look at a page then finds is not new.
REVISION = 3

# One page in axe's array: its results, or `url` with `error` or `gone`. With `unchanged`, it keeps its results.
Entry = dict[str, Any]


def scanner_version() -> str:
    return f"{REVISION}, axe-core {axe_version()}"


@dataclass(frozen=True)
class Fingerprint:
    """Of all that a page's result was made from."""

    url: str
    digest: str
    sources: Sequence[str]  # the addresses of its scripts, style sheets, frames and data


@dataclass(frozen=True)
class Trail:
    """What the rest of a scan needs to know of a page."""

    links: Sequence[str] = ()  # those that no page before it had
    led_to: str | None = None  # the address to which it redirects
    is_temporary: bool = False  # that redirect
    likeness: str | None = None  # see `stand_ins.likeness`
    note: str | None = None


@dataclass
class Checkpoint:
    """A page that is done."""

    key: str
    entry: Entry
    trail: Trail = Trail()
    fingerprint: Fingerprint | None = None


@dataclass(frozen=True)
class Plan:
    url: str
    pages: Sequence[str] | None = None  # only these, in place of the whole site
    max_pages: int = 200
    exclude: Sequence[str] = ()
    other_hosts: Sequence[str] = ()
    known_pages: Sequence[str] = ()  # addresses from earlier scans
    pages_with_barriers: Sequence[str] = ()  # of those; the one that was assessed longest ago comes first
    credentials: Credentials | None = None
    phone: bool = True  # the page at `url` is also assessed at a phone's width
    is_part: bool = False  # `url` or `exclude` leave out pages that are still the site's
    takes_pictures: bool = False

    # Only for the service's scans.
    pictured: Sequence[str] = ()  # keys of the barriers that need no picture
    fingerprints: Sequence[Fingerprint] | None = None  # a page that matches its own is not opened; None: take none
    changed_at: Mapping[str, int] = field(default_factory=dict)  # by page, as Unix time; an older copy will not do
    site_changed_at: int = 0  # likewise, for all pages
    done: Sequence[Checkpoint] = ()  # by an attempt that was interrupted
    seconds: float = math.inf


@dataclass(frozen=True)
class Outcome:
    entries: list[Entry]
    whole_site: bool = False  # a page without an entry no longer exists
    left_out: int = 0  # pages that were found, but lie past `max_pages`
    error: str | None = None  # why the scan failed as a whole
    notes: list[str] = field(default_factory=list)  # see `scans.notes`

    @property
    def assessed(self) -> list[Entry]:
        return list(filter(is_assessed, self.entries))

    @property
    def failed(self) -> list[Entry]:
        return [entry for entry in self.entries if "error" in entry]


def is_assessed(entry: Entry) -> bool:
    return "error" not in entry and "gone" not in entry
