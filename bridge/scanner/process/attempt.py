"""One attempt at one scan: start it, crawl while reporting progress, post the result."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from bridge import logs
from bridge.scanner.client import Client, ServiceError
from bridge.scanner.plan import Outcome, Plan
from bridge.scanner.visits import Progress

log = logging.getLogger(__name__)

Crawl = Callable[[Plan, Progress], Awaitable[Outcome]]

PROGRESS_SECONDS = 2.0
TRY_AGAIN_SECONDS = 5.0
NOT_OURS = (401, 404, 409)  # the scan has ended, was discarded, or is with another scanner
REFUSED = (400, 413, 422)


class Attempt:
    def __init__(self, scan_id: str, client: Client, crawl: Crawl) -> None:
        self._scan_id, self._client, self._crawl = scan_id, client, crawl
        self._progress = {"done": 0, "total": 0}

    async def run(self) -> None:
        """When it is cancelled or crashes, it hands the scan back."""
        try:
            plan = Plan(**await self._call("POST", "/attempt/start"))
            await self._work_while_wanted(plan)
        except ServiceError as error:
            self._log("scan_dropped", reason=error)
            if error.status not in NOT_OURS:
                await asyncio.sleep(TRY_AGAIN_SECONDS)
        except asyncio.CancelledError:
            await self._hand_back()
            raise
        except Exception:
            log.exception(logs.line("scan_crashed", scan=self._scan_id))
            await asyncio.sleep(TRY_AGAIN_SECONDS)
            await self._hand_back()

    async def _work_while_wanted(self, plan: Plan) -> None:
        self._log("scan_started", pages=len(plan.pages) if plan.pages else "all")
        self._note(0, len(plan.pages or ()))
        work = asyncio.create_task(self._work(plan))
        try:
            while not (await asyncio.wait([work], timeout=PROGRESS_SECONDS))[0]:
                await self._report_progress()
            work.result()
        finally:
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)  # until its browser has closed

    async def _work(self, plan: Plan) -> None:
        began = time.monotonic()
        outcome = await self._crawl(plan, self._note)
        try:
            await self._post(outcome)
        except ServiceError as error:
            if error.status not in REFUSED:
                raise
            await self._post(Outcome.failure(plan.url, f"The result could not be stored. Lower max_pages. {error}"))
        seconds = round(time.monotonic() - began)
        self._log("scan_finished", assessed=len(outcome.assessed), failed=len(outcome.failed), seconds=seconds)

    async def _post(self, outcome: Outcome) -> None:
        """A finished crawl is worth keeping for as long as the service is away."""
        while True:
            try:
                await asyncio.to_thread(self._client.post, outcome)
                return
            except ServiceError as error:
                if error.status in (*NOT_OURS, *REFUSED):
                    raise
            await asyncio.sleep(TRY_AGAIN_SECONDS)

    def _note(self, done: int, total: int) -> None:
        self._progress = {"done": done, "total": total}

    async def _report_progress(self) -> None:
        try:
            await self._call("PUT", "/attempt/progress", json.dumps(self._progress).encode())
        except ServiceError as error:
            if error.status in NOT_OURS:
                raise
            self._log("service_unavailable", reason=error)

    async def _hand_back(self) -> None:
        with suppress(ServiceError):  # then its lease runs out
            await self._call("POST", "/attempt/hand-back")
            self._log("scan_handed_back")

    async def _call(self, method: str, route: str, body: bytes | None = None) -> Any:
        return await asyncio.to_thread(self._client.request, method, route, body)

    def _log(self, event: str, **facts: object) -> None:
        log.info(logs.line(event, scan=self._scan_id, **facts))
