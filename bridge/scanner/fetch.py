"""Loads what needs no tab, at the site's pace: robots.txt, sitemaps, and a page's document before it is opened."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bridge.scanner import languages, links, page_cache
from bridge.scanner.browser import ANY_LANGUAGE, Browser, Response
from bridge.scanner.pace import Pace
from bridge.scanner.proxy import Proxy
from bridge.sites import addresses

AT_ONCE = 2
SECONDS = 30.0
SECONDS_FOR_A_PAGE = 60.0
MOST_REDIRECTS = 5
MOST_BYTES_OF_A_PAGE = 4_000_000  # a larger one is left to its tab
_PERMANENT = (301, 308)

MayFollow = Callable[[str], bool]


@dataclass(frozen=True)
class Arrival:
    """Where an address has led. The response is a redirect if that was not to be followed, or they had no end."""

    response: Response
    language: str
    is_temporary: bool = False  # one of the redirects on the way


class Fetcher:
    def __init__(self, browser: Browser, proxy: Proxy, pace: Pace) -> None:
        self._browser, self._proxy, self._pace = browser, proxy, pace
        self._at_once = asyncio.Semaphore(AT_ONCE)
        self._sites_language: str | None = None  # of its first page whose address names none

    async def get(self, url: str, most_bytes: int, *, is_paced: bool = True) -> Response:
        """Follows redirects, and reads no more than `most_bytes` of the unpacked body."""
        ask = partial(self._paced if is_paced else self._once, most_bytes=most_bytes, seconds=SECONDS)
        for _ in range(MOST_REDIRECTS + 1):
            response = await ask(url, ANY_LANGUAGE)
            if not (url := response.location or "") or links.is_action(url):
                break
        return response

    async def page(self, url: str, may_follow: MayFollow) -> Arrival:
        """If it redirects, it is asked for in other languages too: it may be there for those who prefer its own."""
        named = languages.of_address(url)
        asked = named or self._sites_language or ANY_LANGUAGE
        arrival = await self._follow(url, asked, may_follow)
        target = arrival.response.location or arrival.response.url
        if not _is_same_page(target, url) and (arrival.is_temporary or languages.of_address(target) != named):
            for language in (one for one in languages.others(arrival.response.body) if one != asked):
                again = await self._follow(url, language, lambda to: may_follow(to) and _is_same_page(to, url))
                if again.response.status == 200:
                    arrival = again
                    break
        own = languages.of_document(arrival.response.body)
        if not (self._sites_language or languages.of_address(arrival.response.url)):
            self._sites_language = own
        return replace(arrival, language=own or arrival.language)

    async def since(self, changed_at: int, arrival: Arrival) -> Response:
        """The page as it has been since that time, which a cache may not have."""
        fetch = partial(
            self._paced, language=arrival.language, most_bytes=MOST_BYTES_OF_A_PAGE, seconds=SECONDS_FOR_A_PAGE
        )
        return await page_cache.since(changed_at, arrival.response, fetch)

    async def _follow(self, url: str, language: str, may_follow: MayFollow) -> Arrival:
        is_temporary = False
        for _ in range(MOST_REDIRECTS + 1):
            response = await self._paced(url, language, most_bytes=MOST_BYTES_OF_A_PAGE, seconds=SECONDS_FOR_A_PAGE)
            if not response.location:
                break
            is_temporary |= response.status not in _PERMANENT and not _is_same_page(response.location, url)
            if not may_follow(url := addresses.canonical_url(response.location, url)):
                break
        return Arrival(response, languages.USUAL[0] if language == ANY_LANGUAGE else language, is_temporary)

    async def _paced(self, url: str, language: str, *, most_bytes: int, seconds: float) -> Response:
        async with self._at_once:
            return await self._pace.ask(partial(self._once, url, language, most_bytes=most_bytes, seconds=seconds))

    async def _once(self, url: str, language: str, *, most_bytes: int, seconds: float) -> Response:
        header = languages.header(language)
        response = await self._browser.fetch(url, most_bytes=most_bytes, seconds=seconds, language=header)
        cause = (response.error or response.status == 502) and self._proxy.failure(url)
        return Response(url, error=cause) if cause else response


def _is_same_page(url: str, other: str) -> bool:
    def key(one: str) -> str:
        return addresses.page_key(addresses.path_of(links.without_session(one), with_host=True))

    return key(url) == key(other)
