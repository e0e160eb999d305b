"""One scan: finds a site's pages and has each assessed."""

import re
from dataclasses import replace

from bridge.scanner import choice, report, sitemaps, stand_ins
from bridge.scanner.browser import Album, Browser, Tabs
from bridge.scanner.fetch import Fetcher
from bridge.scanner.files import Files
from bridge.scanner.guard import Guard
from bridge.scanner.links import origin_of
from bridge.scanner.pace import BUSY, Pace
from bridge.scanner.pages import GONE, Pages
from bridge.scanner.plan import NAME, USER_AGENT, Outcome, Plan
from bridge.scanner.proxy import Proxy
from bridge.scanner.scope import Scope, robots_rules
from bridge.scanner.unchanged import Fingerprints
from bridge.scanner.visits import Listener, Visits
from bridge.scans import notes
from bridge.scans.report import EXCLUDED, REDIRECTED
from bridge.sites import addresses

ROBOTS_BYTES = 512 * 1024
MOST_CLICKS = 20  # from the start page
FEWEST_IN_TURN = 5  # pages with barriers that are looked at beyond `max_pages`; else a tenth of that
_FETCHED_AHEAD = 2  # pages, so that no tab waits for the server
_LIKE_A_START_PAGE = re.compile(r"/([a-z]{2}([-_][a-z]{2})?|home|start(seite)?|index)(\.\w+)?$", re.IGNORECASE)


async def crawl(plan: Plan, guard: Guard, tabs: Tabs, listener: Listener) -> Outcome:
    """A site's faults are part of the outcome. Raises BrowserError if Chromium does not start."""
    album = Album(plan.pictured) if plan.takes_pictures else None
    async with (
        Proxy(guard) as proxy,
        Browser(proxy=proxy, user_agent=USER_AGENT, credentials=plan.credentials, tabs=tabs, album=album) as browser,
    ):
        fetcher = Fetcher(browser, proxy, pace := Pace())
        fingerprints = None if plan.fingerprints is None else Fingerprints(fetcher, plan.fingerprints)
        pages = Pages(browser, proxy, pace, fetcher, Files(fetcher), fingerprints)
        visits = Visits(pages, plan, listener, tabs.most + _FETCHED_AHEAD)
        if plan.pages is None:
            return await _WholeSite(plan, visits, fetcher, pace).scan()
        return await _only([addresses.canonical_url(url, plan.url) for url in plan.pages], visits, fetcher)


async def _only(pages: list[str], visits: Visits, fetcher: Fetcher) -> Outcome:
    scope = visits.scope
    # If the start page leads to one of these, its barriers at a phone's width must not look fixed.
    if visits.phone_pages and any(_LIKE_A_START_PAGE.search(scope.key(url)) for url in pages):
        visits.phone_pages.add(scope.key((await fetcher.page(scope.url, scope.is_own_host)).response.url))
    await visits.open_all(visits.unseen(pages))
    _reconsider(visits, pages)
    if not visits.checkpoints:
        visits.enter(report.failed(pages[0] if pages else scope.url, "The address is not a web page."))
    outcome = Outcome(visits.entries, notes=_once_each(visits.notes))
    return replace(outcome, error=outcome.failed[0]["error"]) if outcome.failed and not outcome.assessed else outcome


def _reconsider(visits: Visits, known: list[str]) -> None:
    real = visits.found.union(map(visits.scope.key, known))
    for checkpoint in list(stand_ins.in_hindsight(visits.checkpoints, visits.scope, real)):
        visits.record(checkpoint)


def _once_each(found: list[str]) -> list[str]:
    return list(dict.fromkeys(found))[: notes.MOST]


class _WholeSite:
    def __init__(self, plan: Plan, visits: Visits, fetcher: Fetcher, pace: Pace) -> None:
        self._plan, self._visits, self._fetcher, self._pace = plan, visits, fetcher, pace
        self._gaps: list[str] = []  # notes on why pages may be missing
        self._left_out: set[str] = set()
        self._variants = choice.Variants()
        self._known = [addresses.canonical_url(url, plan.url) for url in plan.known_pages]
        # Pages on the site's other hosts are not searched for, and must not look removed.
        self._is_part = plan.is_part or any(addresses.host_of(url) in plan.other_hosts for url in self._known)

    @property
    def _scope(self) -> Scope:
        return self._visits.scope

    async def scan(self) -> Outcome:
        if await self._read_robots() and await self._open_start_page():
            listing = await sitemaps.find(self._fetcher, self._scope)
            self._gaps += listing.gaps
            await self._follow_links(listing.groups)
            await self._check_known_pages()
        else:
            self._is_part = True
        return self._finish()

    async def _read_robots(self) -> bool:
        """False if the site may not be crawled. RFC 9309 says so too of one whose rules cannot be read."""
        scope = self._scope
        robots = await self._fetcher.get(f"{origin_of(scope.url)}/robots.txt", ROBOTS_BYTES)
        if robots.status is None or robots.status >= 500 or robots.status in BUSY:
            cause = robots.error or f"It answered with status {robots.status}."
            return self._stop(f"robots.txt could not be read, so the site is not crawled. {cause}", notes.ROBOTS_UNREAD)
        if robots.status == 200:
            self._visits.scope = replace(scope, robots=(rules := robots_rules(robots.body)))
            self._pace.crawl_delay = rules.crawl_delay(NAME) or 0
        error = f"robots.txt forbids the scan. To allow it, add the lines “User-agent: {NAME}” and “Allow: /”."
        return self._scope.robots_allow(scope.url) or self._stop(error, notes.ROBOTS_FORBID)

    def _stop(self, error: str, note: str) -> bool:
        self._visits.enter(report.failed(self._scope.url, error), note)
        return False

    async def _open_start_page(self) -> bool:
        """The scan goes on at the scheme and host where it answers. False if there is no use in going on."""
        scope = self._scope
        await self._visits.open_all(self._visits.unseen([scope.url]))
        if not (start := self._visits.checkpoints.get(scope.key(scope.url))):
            return self._visits.has_time()
        if scope.is_own_host(final := start.trail.led_to or start.entry["url"]):
            self._visits.scope = replace(scope, url=addresses.url_of(addresses.path_of(scope.url), final))
        return start.trail.note not in (notes.NEEDS_LOGIN, notes.OFF_THE_SITE)

    async def _open(self, urls: list[str]) -> None:
        """As many as `max_pages` has room for. One that turns out to be gone makes room for the next."""
        waiting, tries = self._visits.unseen(urls), 2 * self._plan.max_pages
        while waiting and (room := min(self._plan.max_pages - self._visits.counted, tries)) > 0:
            await self._visits.open_all(waiting[:room])
            waiting, tries = self._visits.unseen(waiting[room:]), tries - room
        self._left_out.update(map(self._scope.key, waiting))

    async def _follow_links(self, listed: list[list[str]]) -> None:
        """Level by level, so that the choice does not depend on which page loads faster.

        The start page's links take their turn beside the sitemaps, which often leave out the imprint.
        """
        pages = choice.in_turns([*listed, self._linked_pages()])
        for _ in range(MOST_CLICKS):
            if not pages:
                break
            await self._open(pages)
            pages = self._linked_pages()
        if pages or self._visits.has_dropped_links:
            self._gaps.append(notes.TOO_MANY_LINKS)
        if not listed and Outcome(self._visits.entries).failed:
            self._gaps.append(notes.LINKS_UNREAD)

    def _linked_pages(self) -> list[str]:
        return list(filter(self._variants.admit, self._new_pages(list(self._visits.take_links()))))

    async def _check_known_pages(self) -> None:
        """Those that were not found this time are assessed if there is room, and else asked whether they exist."""
        pages = self._new_pages(self._known)
        self._is_part |= bool(off_limits := list(filter(self._is_off_limits, self._known)))
        if not all(map(self._scope.robots_allow, off_limits)):
            self._gaps.append(notes.ROBOTS_FORBID)
        if not self._gaps:
            pages = list(filter(self._variants.admit, pages))
        await self._open(pages)
        await self._open_in_turn()
        for url in self._visits.unseen(pages)[: self._plan.max_pages]:
            if self._pace.given_up or not self._visits.has_time():
                break
            await self._ask_whether_it_exists(url)

    async def _open_in_turn(self) -> None:
        """Else a barrier on a page past the limit would stay open for ever."""
        urls = (
            self._scope.page(addresses.canonical_url(url, self._plan.url)) for url in self._plan.pages_with_barriers
        )
        due = self._visits.unseen(url for url in urls if url and self._scope.key(url) in self._left_out)
        most = self._plan.max_pages + max(FEWEST_IN_TURN, self._plan.max_pages // 10)
        await self._visits.open_all(due[: max(0, most - self._visits.counted)])

    async def _ask_whether_it_exists(self, url: str) -> None:
        scope = self._scope
        arrival = await self._fetcher.page(url, lambda target: bool(scope.page(target)))
        answer, is_redirected = arrival.response, scope.key(arrival.response.url) != scope.key(url)
        if not arrival.is_temporary and (answer.status in GONE or (answer.status == 200 and is_redirected)):
            self._visits.enter(report.gone(url, REDIRECTED if is_redirected else None))

    def _is_off_limits(self, url: str) -> bool:
        """Such a page, as one that robots.txt forbids, is not opened and must not look removed."""
        scope = self._scope
        is_unseen = scope.key(url) not in self._visits.checkpoints
        return is_unseen and scope.is_on_site(url) and not scope.excludes(url) and not scope.page(url)

    def _new_pages(self, urls: list[str]) -> list[str]:
        pages = self._visits.unseen(choice.in_order(filter(None, map(self._scope.page, urls))))
        return [url for url in pages if self._scope.key(url) not in self._left_out]

    def _finish(self) -> Outcome:
        visits, scope = self._visits, self._scope
        _reconsider(visits, self._known)
        left_out = len(self._left_out - visits.checkpoints.keys())
        why = _once_each([*visits.notes, *self._gaps, *[notes.PAST_THE_LIMIT] * bool(left_out)])
        # The start page is opened even if it is excluded, for its links.
        opened = [one["url"] for one in visits.entries if scope.excludes(one["url"])]
        outcome = Outcome([one for one in visits.entries if one["url"] not in opened], notes=why)
        if not self._plan.is_part:
            for url in (*opened, *filter(scope.excludes, self._known)):
                visits.enter(report.gone(url, EXCLUDED))
        if outcome.assessed:
            whole_site = not (self._gaps or left_out or self._is_part or visits.has_run_out_of_time)
            return Outcome(outcome.entries if self._plan.is_part else visits.entries, whole_site, left_out, notes=why)
        if not (failed := outcome.failed):
            cause = "it answers that there is none (404)" if outcome.entries else "it is excluded, or not a web page"
            visits.enter(entry := report.failed(scope.url, f"No page was found at this address: {cause}."))
            failed = [entry]
        return Outcome(failed, error=failed[0]["error"], notes=why)
