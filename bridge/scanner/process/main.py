"""Starts the scanner's lanes and its heartbeat, and stops them in good order."""

import asyncio
import logging
import os
import signal
import sys
import threading
from contextlib import suppress

from redis import Redis, RedisError

from bridge import VERSION, config, logs, queue, scan_queue
from bridge.scanner import browser
from bridge.scanner.client import Client
from bridge.scanner.crawl import crawl
from bridge.scanner.guard import Guard
from bridge.scanner.process import lanes
from bridge.scanner.process.attempt import Attempt
from bridge.scanner.visits import AT_ONCE

log = logging.getLogger(__name__)

STOP_SECONDS = 15.0  # Heroku kills after 30


def main() -> None:
    try:
        settings = config.scanner_settings()
    except config.SettingError as error:
        sys.exit(f"a11y-bridge cannot start: {error}")
    if not browser.find():
        sys.exit(f"a11y-bridge cannot start: {browser.HOW_TO_INSTALL}")
    logs.start()
    asyncio.new_event_loop().run_until_complete(_Scanner(settings).serve())
    log.info(logs.line("scanner_stopped"))
    os._exit(0)  # a thread may still wait for Redis or the service


class _Scanner:
    def __init__(self, settings: config.ScannerSettings) -> None:
        self._settings, self._guard = settings, Guard(settings.allowed_networks)
        self._tabs = browser.Tabs(AT_ONCE)
        self._stopping = asyncio.Event()
        self._attempts: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        self._loop = asyncio.get_running_loop()
        for signal_number in (signal.SIGTERM, signal.SIGINT):
            self._loop.add_signal_handler(signal_number, self._stopping.set)
        for lane in scan_queue.LANES:
            threading.Thread(target=lanes.work, args=(self._redis(), lane, self._scan), daemon=True).start()
        heartbeat = asyncio.create_task(self._beat())
        log.info(logs.line("scanner_started", version=VERSION))

        await self._stopping.wait()
        for task in (heartbeat, *self._attempts):
            task.cancel()
        await asyncio.wait([heartbeat, *self._attempts], timeout=STOP_SECONDS)

    def _scan(self, scan_id: str, credential: str) -> None:
        """The jobs' function, called in a lane's thread."""
        asyncio.run_coroutine_threadsafe(self._attempt(scan_id, credential), self._loop).result()

    async def _attempt(self, scan_id: str, credential: str) -> None:
        if not self._stopping.is_set():
            client = Client(self._settings.base_url, credential)
            attempt = Attempt(scan_id, client, lambda plan, note: crawl(plan, self._guard, note, self._tabs))
            self._attempts.add(task := asyncio.create_task(attempt.run()))
            await asyncio.wait([task])
            self._attempts.remove(task)
        if self._stopping.is_set():
            await asyncio.Future()  # so that this lane takes no job away from another scanner

    async def _beat(self) -> None:
        redis = self._redis()
        while True:
            with suppress(RedisError):  # the lanes log it
                await asyncio.to_thread(scan_queue.beat, redis)
            await asyncio.sleep(scan_queue.BEAT_SECONDS)

    def _redis(self) -> Redis:
        """With one connection. RQ raises the timeout of those that wait for jobs."""
        url, self_signed = self._settings.redis_url, self._settings.redis_self_signed
        return Redis(connection_pool=queue.connections_to(url, self_signed=self_signed, most=1, timeout=5))
