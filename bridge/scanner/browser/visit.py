"""What a visit to one page needs and gives."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import urljoin

# axe-core's own result object, which is passed on as a report.
AxeResults = dict[str, Any]

_HTML = ("text/html", "application/xhtml+xml")


@dataclass(frozen=True)
class Credentials:
    """Basic authentication for one origin, such as `https://staging.site.example`."""

    origin: str
    user: str = field(repr=False)
    password: str = field(repr=False)


@dataclass(frozen=True)
class Response:
    url: str
    status: int | None = None  # None if no answer came
    headers: dict[str, str] = field(default_factory=dict)  # names in lower case; a repeated one has several lines
    body: bytes = b""
    is_cut: bool = False  # there is more than `body`
    error: str | None = None  # why no answer came, or only a part

    @property
    def retry_after(self) -> str | None:
        return self.headers.get("retry-after")

    @property
    def location(self) -> str | None:
        """Where it redirects to."""
        target = self.headers.get("location", "").partition("\n")[0] if self.status in (301, 302, 303, 307, 308) else ""
        try:
            return urljoin(self.url, target) if target else None
        except ValueError:
            return target

    @property
    def is_file(self) -> bool:
        """A download, or whatever else is not HTML."""
        is_html = self.headers.get("content-type", "text/html").lower().startswith(_HTML)
        return not is_html or self.headers.get("content-disposition", "").lower().startswith("attachment")


class Source(NamedTuple):
    """A script, style sheet, frame or piece of data that a page has loaded."""

    url: str
    method: str
    status: int | None


class FileFacts(NamedTuple):
    """What checks want to know of a linked PDF or an animated picture. All is false for a file that is not there."""

    is_unreachable: bool = False
    is_unreadable: bool = False  # too large, damaged or locked
    is_pdf: bool = False
    has_tags: bool = False
    has_title: bool = False
    has_language: bool = False
    moves_on: bool = False  # for over five seconds


Examine = Callable[[str], Awaitable[FileFacts]]


class Size(NamedTuple):
    width: int
    height: int


@dataclass(frozen=True)
class View:
    """A page, and how it is to be seen."""

    url: str
    size: Size
    language: str
    wanted: Callable[[str], bool]  # whether to assess a redirect's target
    examine: Examine
    document: Response | None = None  # if it has been fetched already
    has_room_for_pictures: bool = True


@dataclass(frozen=True)
class Outline:
    """What tells a page from one that stands in for it."""

    titles: list[str]  # its title and first headings
    text: str  # the beginning
    own_links: int
    has_landmarks: bool
    is_noindex: bool
    reloads: bool


@dataclass(frozen=True)
class Visit:
    """`results` is None for an error, a status of 400 or more, a file, and a redirect that was not wanted."""

    url: str  # after redirects
    status: int | None = None
    retry_after: str | None = None  # the header, as sent
    error: str | None = None  # why no answer came, or the page could not be assessed; not set for a status
    note: str | None = None  # what the site's owner can do about the error, see `scans.notes`
    is_page: bool = True  # False for a file
    results: AxeResults | None = None
    links: list[str] = field(default_factory=list)
    sources: list[Source] | None = None  # None if the next scan must open it, even if these are as before
    outline: Outline | None = None

    @classmethod
    def without_page(cls, response: Response) -> "Visit | None":
        """The outcome, if the answer is an error or a file."""
        if response.status and response.status >= 400:
            return cls(response.url, response.status, response.retry_after)
        if response.status and response.status < 300 and response.is_file:
            return cls(response.url, response.status, is_page=False)
        return None


class PageFault(Exception):
    """A page cannot be assessed. Its text says why."""

    def __init__(self, error: str, note: str | None = None) -> None:
        super().__init__(error)
        self.note = note


class BrowserError(Exception):
    """Chromium is missing or does not start."""
