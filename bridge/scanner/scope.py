"""Which addresses are pages of the site, and which of them a scan may open. Pure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from urllib.parse import unquote

from protego import Protego

from bridge.scanner.plan import NAME
from bridge.sites import addresses

LONGEST_URL = 2000
_FILE = re.compile(
    r"\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|txt|xml|json|rss|ics|vcf|epub|kml|gpx|zip|gz|tar|rar|7z|exe|msi|dmg|apk|iso"
    r"|jpe?g|png|gif|webp|avif|svg|ico|tiff?|eps|mp[34]|m4[av]|wav|og[gv]|webm|mov|avi|css|woff2?)$|/(feed|wp-json)(/|$)",
    re.IGNORECASE,
)
_NOISE = re.compile(r"((?<=[?&])|;)(phpsessid|jsessionid)=[^?&#]*|#[!/]$", re.IGNORECASE)
_ACTING_PATH = re.compile(
    r"/(wp-admin|wp-login|wp-cron|xmlrpc|cdn-cgi|(\w+-)?log[-_]?(out|off)|sign[-_]?out|abmelden|ausloggen|unsubscribe"
    r"|add[-_]?to[-_]?(cart|basket|wishlist)|(cart|basket|warenkorb|wishlist)/(add|remove|clear|empty)|delete|remove"
    r"|loeschen)(/|\.\w+$|$)",
    re.IGNORECASE,
)
_ACTING_QUERY = re.compile(
    r"(^|&)([^=&]*(nonce|token|csrf|log[-_]?out|abmelden|unsubscribe|add[-_]?to|remove|delete|download)[^=&]*"
    r"|action|do|cmd|replytocom|undo_item|empty[-_]cart|vote|like|share|ical|feed|rest_route|wc-ajax)(=|&|$)"
    r"|=(log[-_]?out|delete|remove)(&|$)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Scope:
    url: str  # with the scheme and host at which the site answers
    exclude: Sequence[str] = ()
    other_hosts: Sequence[str] = ()
    robots: Protego | None = None

    def is_own_host(self, url: str) -> bool:
        return addresses.host_of(url) == addresses.host_of(self.url)

    def is_on_site(self, url: str) -> bool:
        if not self.is_own_host(url):
            return addresses.host_of(url) in self.other_hosts
        return addresses.is_below(addresses.path_of(url), addresses.folder_of(self.url))

    def key(self, url: str) -> str:
        """Equal for all spellings of one page."""
        return addresses.page_key(addresses.path_of(url, with_host=not self.is_own_host(url)))

    def moved_here(self, url: str) -> str:
        """The same path at the site's scheme and host, without anchor and tracking parameters."""
        return addresses.url_of(addresses.path_of(url), self.url)

    def page(self, url: str) -> str | None:
        """The address to open for a link or a sitemap's entry, or None if it is not to be opened."""
        if len(url) > LONGEST_URL or not (self.is_own_host(url) and self.is_on_site(url)):
            return None
        url = self.moved_here(_NOISE.sub("", url))
        return url if is_harmless(url) and self.robots_allow(url) and not self.excludes(url) else None

    def robots_allow(self, url: str) -> bool:
        return not self.robots or self.robots.can_fetch(url, NAME)

    def excludes(self, url: str) -> bool:
        return any(matches(pattern, addresses.path_of(url)) for pattern in self.exclude)


def origin_of(url: str) -> str:
    return addresses.url_of("/", url).removesuffix("/")


def is_harmless(url: str) -> bool:
    """A harmless address looks like a page to read, and not like a download or an action."""
    path, _, query = unquote(addresses.path_of(url)).partition("?")
    return not (_FILE.search(path) or _ACTING_PATH.search(path) or _ACTING_QUERY.search(query))


def matches(pattern: str, path: str) -> bool:
    """A pattern covers its path and all below it, and `*` stands for any text. `/` is the start page alone."""
    pattern, path = unquote(addresses.path_of(pattern.strip())), unquote(path)
    if pattern in ("", "/"):
        return pattern == path
    pattern = pattern if pattern.startswith(("/", "*")) else f"*{pattern}" if pattern[0] == "?" else f"/{pattern}"
    glob = re.sub(r"[?\[]", r"[\g<0>]", pattern.rstrip("/"))
    return fnmatchcase(path, glob) or fnmatchcase(f"{path}/", f"{glob}[/?&]*") or fnmatchcase(f"{path}/", glob)
