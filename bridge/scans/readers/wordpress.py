"""WordPress's maintenance, error and 404 pages. axe and pa11y record no HTTP status, and assess them like any other."""

import re
from collections.abc import Iterable
from typing import NamedTuple

ERROR_PAGE = "WordPress showed its maintenance or error page."
NOT_FOUND = "WordPress showed its 404 page."


class Element(NamedTuple):
    """An element of the page itself. One in a frame says nothing about the page around it."""

    selector: str | None
    snippet: str | None


class _Signs(NamedTuple):
    error: str
    selector: re.Pattern[str]
    snippet: re.Pattern[str]
    title: re.Pattern[str]


_BODY = r"(?:<html\b.*?)?<body\b[^<>]*?\s"  # a short page is quoted whole
_PAGES = (
    _Signs(
        ERROR_PAGE,
        selector=re.compile(r"(?:html > )?body#error-page(?![\w-])|#error-page > "),
        snippet=re.compile(rf"""{_BODY}id=["']error-page["']|<div class=["']wp-die-message["']""", re.DOTALL),
        # Only whole titles: a page about maintenance has the site's name in its title too.
        title=re.compile(r"WordPress \u203a (?:Error|Fehler)|Maintenance|Wartung|Database Error|Datenbank-?[Ff]ehler"),
    ),
    _Signs(
        NOT_FOUND,
        selector=re.compile(r"(?:html > )?body(?:[.#][\w-]+)*\.error404(?![\w-])"),
        snippet=re.compile(rf"""{_BODY}class=["'](?:[^"'<>]*\s)?error404[\s"']""", re.DOTALL),
        title=re.compile(r"(?:Page not found|Seite (?:wurde )?nicht gefunden)\.?(?: [-\u2013\u2014|] .*)?"),
    ),
)
_TITLE = re.compile(r"<title>(.*)</title>")


def failure(elements: Iterable[Element], title: str | None = None) -> str | None:
    """The page's error, if its title or one of the elements that a report quotes gives it away."""
    titles = [title] if title else []
    for selector, snippet in elements:
        for page in _PAGES:
            if page.selector.match(selector or "") or page.snippet.match(snippet or ""):
                return page.error
        # An SVG icon has a title too.
        if (selector or "").endswith("head > title") and (quoted := _TITLE.fullmatch(snippet or "")):
            titles.append(quoted[1])
    return next((page.error for page in _PAGES if any(map(page.title.fullmatch, titles))), None)
