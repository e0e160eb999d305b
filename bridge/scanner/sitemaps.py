"""Finds the pages that a site's sitemaps list."""

import asyncio
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from bridge.scanner import sitemap_file
from bridge.scanner.fetch import Fetcher
from bridge.scanner.links import absolute, origin_of
from bridge.scanner.scope import Scope
from bridge.scans import notes
from bridge.sites import addresses

USUAL_NAMES = ("wp-sitemap.xml", "sitemap.xml", "sitemap_index.xml")
MOST_SITEMAPS = 100
MOST_DEPTH = 3  # of indexes within indexes
MOST_PAGES = 100_000
MOST_SECONDS = 300


@dataclass
class Listing:
    groups: list[list[str]] = field(default_factory=list)  # the pages of each sitemap
    gaps: list[str] = field(default_factory=list)  # notes on why pages may be missing


async def find(fetcher: Fetcher, scope: Scope) -> Listing:
    """Reads the sitemaps that robots.txt names. If they list no page, it tries the usual names."""
    search = _Search(fetcher, scope)
    await search.read_all(scope.robots.sitemaps if scope.robots else (), scope.url, depth=0)
    for folder in dict.fromkeys((addresses.folder_of(scope.url), "")):
        for name in USUAL_NAMES:
            if not search.listing.groups:
                await search.read(f"{origin_of(scope.url)}{folder}/{name}", depth=0, is_guess=True)
    return search.listing


class _Search:
    def __init__(self, fetcher: Fetcher, scope: Scope) -> None:
        self._fetcher, self._scope = fetcher, scope
        self._tried: dict[str, bool] = {}
        self._deadline = time.monotonic() + MOST_SECONDS
        self.listing = Listing()

    async def read_all(self, entries: Iterable[str], base: str, depth: int) -> None:
        for entry in entries:
            if self._is_spent() or depth > MOST_DEPTH:
                self.listing.gaps.append(notes.SITEMAPS_TOO_LARGE)
                return
            url = absolute(entry, base)
            here = self._scope.moved_here(url)
            if self._scope.is_own_host(url):
                await self.read(here, depth)
            # A staging copy names the live site's sitemaps, but has its own. Otherwise they are hosted elsewhere.
            elif not await self.read(here, depth, is_guess=True):
                await self.read(url, depth)

    async def read(self, url: str, depth: int, *, is_guess: bool = False) -> bool:
        """Adds a sitemap's pages; False if it is not there. One that was only guessed then leaves no gap."""
        if url in self._tried:
            return self._tried[url]
        answer = await self._fetcher.get(url, sitemap_file.MOST_BYTES + 1)
        # WordPress serves sitemaps with status 404 while it has no posts.
        found = await asyncio.to_thread(sitemap_file.read, answer.body) if answer.status in (200, 404) else None
        self._tried[url] = found is not None
        is_absent = not found and answer.status in (200, 400, 401, 403, 404, 410)
        if not (found and found.whole) and not (is_guess and is_absent):
            self.listing.gaps.append(f"{notes.SITEMAP_UNREAD} {url[:300]}")
        if found and found.is_index:
            await self.read_all(found.entries, url, depth + 1)
        elif found and (pages := await asyncio.to_thread(self._pages, found.entries, url)):
            self.listing.groups.append(pages)
        return found is not None

    def _pages(self, entries: list[str], sitemap: str) -> list[str]:
        scope, urls = self._scope, [absolute(entry, sitemap) for entry in entries]
        # A build or a staging copy lists its pages under the live site's host.
        if scope.is_own_host(sitemap) and not any(map(scope.is_own_host, urls)):
            urls = [scope.moved_here(url) for url in urls]
        return list(filter(None, map(scope.page, urls)))

    def _is_spent(self) -> bool:
        return (
            len(self._tried) >= MOST_SITEMAPS
            or sum(map(len, self.listing.groups)) >= MOST_PAGES
            or time.monotonic() > self._deadline
        )
