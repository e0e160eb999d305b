"""One attempt at one scan: start it or go on with it, send each page as it is done, and finish it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from bridge import logs
from bridge.scanner import report
from bridge.scanner.client import Client, ServiceError
from bridge.scanner.plan import Checkpoint, Fingerprint, Outcome, Plan, Trail, scanner_version
from bridge.scanner.visits import Listener

log = logging.getLogger(__name__)

Crawl = Callable[[Plan, Listener], Awaitable[Outcome]]

PROGRESS_SECONDS = 2.0
TRY_AGAIN_SECONDS = 5.0
NOT_OURS = (401, 404, 409)  # the scan has ended, was discarded, or is with another scanner
REFUSED = (400, 413, 422)
_MOST_ELEMENTS = 5000  # in one request


class Attempt:
    def __init__(self, scan_id: str, client: Client, crawl: Crawl) -> None:
        self._scan_id, self._client, self._crawl = scan_id, client, crawl
        self._progress = {"done": 0, "total": 0}
        self._unsent: dict[str, Checkpoint] = {}
        self._thread = ThreadPoolExecutor(1)  # of its own, so that no other scan can hold up its lease

    async def run(self) -> None:
        """When it is cancelled, it hands the scan back. When it crashes, the scan's lease runs out."""
        try:
            assignment = await self._call("POST", "/attempt/start", {"scanner_version": scanner_version()})
            await self._work(_plan(**assignment))
        except ServiceError as error:
            self._log("scan_dropped", reason=error)
            if error.status not in NOT_OURS:
                await asyncio.sleep(TRY_AGAIN_SECONDS)
        except asyncio.CancelledError:
            await self._hand_back()
            raise
        except Exception:
            log.exception(logs.line("scan_crashed", scan=self._scan_id))
        finally:
            self._thread.shutdown(wait=False)

    async def _work(self, plan: Plan) -> None:
        self._log("scan_started", pages=len(plan.pages) if plan.pages else "all", done=len(plan.done))
        self._note(len(plan.done), len(plan.pages or plan.done))
        began = time.monotonic()
        crawling = asyncio.ensure_future(self._crawl(plan, Listener(self._note, self._keep)))
        try:
            while not (await asyncio.wait([crawling], timeout=PROGRESS_SECONDS))[0]:
                await self._unless_away(self._report_progress)
        finally:
            crawling.cancel()
            await asyncio.gather(crawling, return_exceptions=True)  # until its browser has closed
        outcome = crawling.result()
        # A finished crawl is worth keeping for as long as the service is away.
        while not await self._unless_away(lambda: self._finish(outcome)):
            await asyncio.sleep(TRY_AGAIN_SECONDS)
        seconds = round(time.monotonic() - began)
        self._log("scan_finished", assessed=len(outcome.assessed), failed=len(outcome.failed), seconds=seconds)

    def _note(self, done: int, total: int) -> None:
        self._progress = {"done": done, "total": total}

    def _keep(self, checkpoint: Checkpoint) -> None:
        self._unsent[checkpoint.key] = checkpoint

    async def _unless_away(self, call: Callable[[], Awaitable[None]]) -> bool:
        try:
            await call()
        except ServiceError as error:
            if error.status in (*NOT_OURS, *REFUSED):
                raise
            self._log("service_unavailable", reason=error)
            return False
        return True

    async def _report_progress(self) -> None:
        """Results are the service's from then on, so a scan's memory does not grow with them."""
        for part in list(report.parts(self._unsent.values(), lambda one: one.entry, _MOST_ELEMENTS)) or [[]]:
            await self._call("PUT", "/attempt/progress", self._progress | {"pages": list(map(_written, part))})
            for sent in part:
                sent.entry, sent.fingerprint = report.without_results(sent.entry), None
                sent.trail = replace(sent.trail, links=())
                if self._unsent[sent.key] is sent:
                    del self._unsent[sent.key]

    async def _finish(self, outcome: Outcome) -> None:
        await self._report_progress()
        end = {"whole_site": outcome.whole_site, "pages_left_out": outcome.left_out, "notes": outcome.notes}
        await self._call("POST", "/attempt/finish", end)

    async def _hand_back(self) -> None:
        with suppress(ServiceError):  # then its lease runs out
            await self._report_progress()
            await self._call("POST", "/attempt/hand-back")
            self._log("scan_handed_back")

    async def _call(self, method: str, route: str, body: object = None) -> Any:
        content = None if body is None else report.encode(body)
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, self._client.request, method, route, content
        )

    def _log(self, event: str, **facts: object) -> None:
        log.info(logs.line(event, scan=self._scan_id, **facts))


def _written(page: Checkpoint) -> dict[str, Any]:
    fingerprint = page.fingerprint and asdict(page.fingerprint)
    return {"key": page.key, "entry": page.entry, "trail": asdict(page.trail), "fingerprint": fingerprint}


def _plan(done: list[Any], fingerprints: list[Any], sources: list[str], **members: Any) -> Plan:
    return Plan(
        done=[Checkpoint(one["key"], one["entry"], Trail(**one["trail"])) for one in done],
        fingerprints=[
            Fingerprint(one["url"], one["digest"], [sources[at] for at in one["sources"]]) for one in fingerprints
        ],
        takes_pictures=True,
        **members,
    )
