"""Which addresses are pages of the site, and which of them a scan may open. Pure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from urllib.parse import unquote

from protego import Protego

from bridge.scanner import links
from bridge.scanner.plan import NAME
from bridge.sites import addresses

LONGEST_URL = 2000
_AGENT_WITH_VERSION = re.compile(rf"^(\s*user-agent\s*:\s*{NAME})/\S*", re.IGNORECASE | re.MULTILINE)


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
        return addresses.page_key(addresses.path_of(links.without_session(url), with_host=not self.is_own_host(url)))

    def moved_here(self, url: str) -> str:
        """The same path at the site's scheme and host, without anchor and tracking parameters."""
        return addresses.url_of(addresses.path_of(url), self.url)

    def page(self, url: str) -> str | None:
        """The address to open for a link or a sitemap's entry, or None if it is not to be opened."""
        if len(url) > LONGEST_URL or not (self.is_own_host(url) and self.is_on_site(url)):
            return None
        url = self.moved_here(links.without_session(url))
        is_harmless = not (links.is_file(url) or links.is_action(url))
        return url if is_harmless and self.robots_allow(url) and not self.excludes(url) else None

    def robots_allow(self, url: str) -> bool:
        return not self.robots or self.robots.can_fetch(url, NAME)

    def excludes(self, url: str) -> bool:
        return any(matches(pattern, addresses.path_of(url)) for pattern in self.exclude)


def robots_rules(content: bytes) -> Protego:
    """People copy our name with its version from their logs, and Protego would pass over that group."""
    return Protego.parse(_AGENT_WITH_VERSION.sub(r"\1", content.decode("utf-8-sig", errors="replace")))


def matches(pattern: str, path: str) -> bool:
    """A pattern covers its path and all below it, and `*` stands for any text. `/` is the start page alone."""
    pattern, path = unquote(addresses.path_of(pattern.strip())), unquote(path)
    if pattern in ("", "/"):
        return pattern == path
    pattern = pattern if pattern.startswith(("/", "*")) else f"*{pattern}" if pattern[0] == "?" else f"/{pattern}"
    glob = re.sub(r"[?\[]", r"[\g<0>]", pattern.rstrip("/"))
    return fnmatchcase(path, glob) or fnmatchcase(f"{path}/", f"{glob}[/?&]*") or fnmatchcase(f"{path}/", glob)
