"""Splits the addresses in attributes, and leaves the site's own host out of them."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urljoin, urlsplit

from bridge.barriers.keys.markup import SHORTEST_CUT

# What the shortest cut leaves of a host.
_HOST_START = SHORTEST_CUT - len("https://www.")
_VOLATILE = re.compile(r"utm_|mtm_|pk_|.*(?:nonce|token|clid|sess)|(?:_|_ga|_gl|ver|cb|t|ts|ref|si|igsh|hl|lang)$")
_ALIASES = {"youtube-nocookie.com": "youtube.com", "twitter.com": "x.com"}


class Address(NamedTuple):
    host: str  # empty on the site itself; for an address that is no web address, its scheme with the colon
    folders: tuple[str, ...]  # the parts of the path, the last included
    query: tuple[tuple[str, str], ...]  # sorted, without nonces and tracking
    fragment: str

    @property
    def path(self) -> str:
        return "/" + "/".join(self.folders)

    @property
    def host_start(self) -> str:
        return self.host[:_HOST_START]


def read(written: str, page_url: str, *, cut: bool = False) -> Address | None:
    """None for what is no address."""
    written = written.strip()
    try:
        # A link to another host means the same on every page, so it is split once.
        address = _split(written if "://" in written[:8] else urljoin(page_url, written))
        own = _split(page_url).host
    except ValueError:
        return None
    host_is_cut = cut and not address.folders and not written.endswith("/")
    # A copy at staging.example.org may still link to example.org.
    if f".{own}".endswith(f".{address.host}") or (host_is_cut and own.startswith(address.host)):
        return address._replace(host="")
    return address


@lru_cache(maxsize=4096)
def _split(url: str) -> Address:
    parts = urlsplit(url)
    host = (parts.hostname or "").removeprefix("www.") if parts.scheme in ("http", "https", "") else f"{parts.scheme}:"
    query = (pair for pair in parse_qsl(parts.query, keep_blank_values=True) if not _VOLATILE.match(pair[0].lower()))
    folders = tuple(folder for folder in unquote(parts.path).split("/") if folder)
    return Address(_ALIASES.get(host, host), folders, tuple(sorted(query)), parts.fragment)
