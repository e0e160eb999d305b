"""A scan's pages: each is opened once, under whichever address, and gets its checkpoint."""

import asyncio
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice

from bridge.scanner import links, report, stand_ins
from bridge.scanner.pages import GONE, Pages, Seen
from bridge.scanner.plan import Checkpoint, Entry, Plan, Trail
from bridge.scanner.scope import LONGEST_URL, Scope
from bridge.scans import notes, page_errors
from bridge.scans.report import REDIRECTED
from bridge.sites import addresses

MOST_LINKS = 50_000

OnProgress = Callable[[int, int], object]  # pages done, and pages known so far


@dataclass(frozen=True)
class Listener:
    on_progress: OnProgress = lambda done, total: None
    on_checkpoint: Callable[[Checkpoint], object] = lambda checkpoint: None  # a page's later one replaces the earlier


class Visits:
    def __init__(self, pages: Pages, plan: Plan, listener: Listener, at_once: int) -> None:
        self._pages, self._listener, self._at_once = pages, listener, at_once
        self._ends_at = time.monotonic() + plan.seconds
        self.scope = Scope(addresses.canonical_url(plan.url, plan.url), plan.exclude, plan.other_hosts)
        self.phone_pages = {self.scope.key(self.scope.url)} if plan.phone else set()  # by key
        self._site_changed_at = plan.site_changed_at
        self._changed_at = {self.scope.key(url): at for url, at in plan.changed_at.items()}
        self.checkpoints = {one.key: one for one in plan.done}
        self.has_run_out_of_time = False
        self._links = {link for one in plan.done for link in one.trail.links}
        self._new_links = set(self._links)
        self.found: set[str] = set()  # keys of the pages that were listed or linked, and not only redirected to
        self._claimed = set(self.checkpoints)
        self._done = self._planned = len(self.checkpoints)

    @property
    def entries(self) -> list[Entry]:
        return [one.entry for _, one in sorted(self.checkpoints.items())]

    @property
    def notes(self) -> list[str]:
        found = [one.trail.note for _, one in sorted(self.checkpoints.items()) if one.trail.note]
        return found + [notes.OUT_OF_TIME] * self.has_run_out_of_time

    @property
    def counted(self) -> int:
        """The pages that count towards `max_pages`."""
        return sum("gone" not in one.entry for one in self.checkpoints.values())

    @property
    def has_dropped_links(self) -> bool:
        return len(self._links) >= MOST_LINKS

    def take_links(self) -> set[str]:
        """Those that were met since the last call."""
        taken, self._new_links = self._new_links, set()
        return taken

    def unseen(self, urls: Iterable[str]) -> list[str]:
        """One address for each page that has not been opened."""
        pages: dict[str, str] = {}
        for url in urls:
            pages.setdefault(self.scope.key(url), url)
        return [url for key, url in pages.items() if key not in self._claimed]

    def has_time(self) -> bool:
        self.has_run_out_of_time |= time.monotonic() > self._ends_at
        return not self.has_run_out_of_time

    def record(self, checkpoint: Checkpoint) -> None:
        self.checkpoints[checkpoint.key] = checkpoint
        self._listener.on_checkpoint(checkpoint)

    def enter(self, entry: Entry, note: str | None = None) -> None:
        """What is known of a page that was not assessed."""
        self.record(Checkpoint(self.scope.key(entry["url"]), entry, Trail(note=note)))

    async def open_all(self, urls: list[str]) -> None:
        self._plan(urls)
        waiting = iter(urls)

        async def work() -> None:
            for url in waiting:
                if self.has_time():
                    await self._open(url)

        workers = [asyncio.create_task(work()) for _ in range(self._at_once)]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)

    def _plan(self, urls: list[str]) -> None:
        self.found.update(keys := set(map(self.scope.key, urls)))
        self._claimed.update(keys)
        self._planned += len(urls)
        self._listener.on_progress(self._done, self._planned)

    async def _open(self, url: str) -> None:
        """The start page counts wherever on its host it leads."""
        scope = self.scope
        is_start = scope.key(url) == scope.key(scope.url)
        own, phone = {scope.key(url)}, scope.key(url) in self.phone_pages

        def belongs(target: str) -> bool:
            return scope.key(target) in own or scope.is_on_site(target) or (is_start and scope.is_own_host(target))

        def wanted(target: str) -> bool:
            key = scope.key(target)
            if key not in self._claimed and belongs(target) and (is_start or scope.page(target)):
                self._claimed.add(key)
                own.add(key)
            return key in own

        changed_at = max(self._site_changed_at, self._changed_at.get(scope.key(url), 0))
        seen = await self._pages.see(url, scope, phone=phone, changed_at=changed_at, belongs=belongs, wanted=wanted)
        final = seen.visit.url
        if addresses.host_of(final) and not belongs(final):
            error = page_errors.OFF_THE_SITE % {"url": addresses.canonical_url(final, "")[:200]}
            self.enter(report.failed(url, error), notes.OFF_THE_SITE)
        else:
            self._note(url, seen, is_own=scope.key(final) in own)
        self._claimed -= own - self.checkpoints.keys() - {scope.key(url)}  # a target that failed may be listed itself
        self._done += 1
        self._listener.on_progress(self._done, self._planned)

    def _note(self, url: str, seen: Seen, *, is_own: bool) -> None:
        visit = seen.visit
        final = addresses.url_of(addresses.path_of(links.without_session(visit.url)), visit.url)
        key, final_key = self.scope.key(url), self.scope.key(final)
        led_to = final if final_key != key else None
        trail = Trail(led_to=led_to, is_temporary=seen.is_temporary, note=visit.note)
        if visit.error:
            self.record(Checkpoint(key, report.failed(url, visit.error), trail))
            return
        if is_own and (visit.results or seen.is_unchanged):
            entry = report.entry(final, visit.results) if visit.results else {"url": final, "unchanged": True}
            trail_of_page = Trail(self._first_met(visit.links), likeness=stand_ins.likeness(visit))
            self.record(Checkpoint(final_key, entry, trail_of_page, seen.fingerprint))
        if visit.status in GONE or led_to:
            self.record(Checkpoint(key, report.gone(url, REDIRECTED if led_to else None), trail))

    def _first_met(self, found: list[str]) -> list[str]:
        urls = dict.fromkeys(addresses.canonical_url(links.without_session(url), url) for url in found)
        new = (
            url for url in urls if url not in self._links and self.scope.is_own_host(url) and len(url) <= LONGEST_URL
        )
        kept = list(islice(new, max(0, MOST_LINKS - len(self._links))))
        self._links.update(kept)
        self._new_links.update(kept)
        return kept
