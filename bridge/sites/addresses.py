"""Which page an address means. Pure.

A page is named by its *path*: path and query, which leaves it the same page when its site moves. On one of the site's
other hosts, the path begins with `//` and that host. What is no web address names a page as it is.
"""

import re
from contextlib import suppress
from functools import lru_cache
from urllib.parse import unquote, urljoin

import idna
from urllib3.util import Url, parse_url

_TRACKING = re.compile(r"(utm_\w*|mtm_\w*|fbclid|gclid)(=|$)", re.IGNORECASE)
_BEYOND_ASCII = re.compile(r"(?:%[89a-f][\da-f])+", re.IGNORECASE)


def canonical_url(url: str, site_url: str) -> str:
    """`/über-uns/#top` and `HTTPS://Site.example:443/%c3%bcber-uns/` are one URL. `#/` and `#!` routes stay."""
    try:
        parts = _parse(urljoin(site_url, url) if url.startswith("/") else url)
    except ValueError:
        return url
    return parts.url if parts else url


def host_of(url: str) -> str | None:
    """Without `www.`, and with the port unless it is the scheme's own."""
    if url.lower().startswith("file:"):
        return "file"
    if not (parts := _parse(url)) or not parts.host:
        return None
    return parts.host.removeprefix("www.").rstrip(".") + (f":{parts.port}" if parts.port else "")


def path_of(url: str, *, with_host: bool = False) -> str:
    """As it is spelled, but without tracking parameters."""
    if not (parts := _parse(url)):
        return url
    query = "&".join(part for part in (parts.query or "").split("&") if part and not _TRACKING.match(part))
    path = Url(path="/" + str(parts.path).lstrip("/"), query=query or None, fragment=parts.fragment).url
    return f"//{host_of(url)}{path}" if with_host else path


def page_key(path: str) -> str:
    """Equal for all spellings of one page."""
    return re.sub(r"^([^?#]*[^/?#])/+(?=[?#]|$)", r"\1", path) if path.startswith("/") else path


def url_of(path: str, site_url: str) -> str:
    if not path.startswith("/") or not (site := _parse(site_url)):
        return path
    return f"{site.scheme}:{path}" if path.startswith("//") else f"{site.scheme}://{site.netloc}{path}"


def folder_of(site_url: str) -> str:
    """The path below which a site's pages lie, without the last slash: empty for most sites."""
    path = re.split("[?#]", path_of(site_url))[0]
    return re.sub(r"/([^/]+\.(html?|php|aspx?))?$", "", path)


def is_below(path: str, folder: str) -> bool:
    """On the site's own host."""
    return re.match(rf"{re.escape(folder)}(/(?!/)|[?#]|$)", path) is not None


def moved(path: str, old_folder: str, new_folder: str) -> str:
    """A path that is not below the old folder stays."""
    return "/" + (new_folder + path.removeprefix(old_folder)).lstrip("/") if is_below(path, old_folder) else path


def site_key(site_url: str) -> tuple[str | None, str]:
    """Equal for all spellings of one site's address."""
    return host_of(site_url), folder_of(site_url)


def name_of(site_url: str) -> str:
    """As people say it: `bäckerei.example`, or `example.org/verein`."""
    host = host_of(site_url) or ""
    if "xn--" in host:
        with suppress(idna.IDNAError):
            host = idna.decode(host)
    return (host + unquote(folder_of(site_url)))[:200]


def readable(address: str) -> str:
    """`/%C3%BCber-uns/` as people type it. What is invisible, or would make it another address, stays encoded."""

    def decoded(encoded: re.Match[str]) -> str:
        letters = unquote(encoded[0])
        return letters if letters.isprintable() and "\ufffd" not in letters else encoded[0]

    return _BEYOND_ASCII.sub(decoded, address)


@lru_cache(maxsize=256)
def _parse(url: str) -> Url | None:
    if not re.match("https?://", url, re.IGNORECASE):
        return None
    try:
        parts = parse_url(url)
    except ValueError:
        return None
    return parts._replace(
        auth=None,  # a staging site's password is no part of the page
        port=None if (parts.scheme, parts.port) in (("http", 80), ("https", 443)) else parts.port,
        path=parts.path or "/",
        fragment=parts.fragment if (parts.fragment or "").startswith(("/", "!")) else None,
    )
