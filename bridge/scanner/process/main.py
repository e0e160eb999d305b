"""Starts the scanner's lanes and its heartbeat, and stops them in good order."""

import asyncio
import logging
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from redis import Redis, RedisError

from bridge import VERSION, config, logs, queue, scan_queue
from bridge.scanner import browser
from bridge.scanner.client import Client
from bridge.scanner.crawl import crawl
from bridge.scanner.guard import Guard
from bridge.scanner.process import lanes
from bridge.scanner.process.attempt import Attempt

log = logging.getLogger(__name__)

STOP_SECONDS = 15.0  # Heroku kills after 30
# Scans of one lane, side by side. Past the first figure, only while those that run leave tabs and memory unused.
FEWEST_SCANS, MOST_SCANS = 2, 8
_THREADS = 64  # they mostly wait for name servers
_LOOK_EVERY = 1.0  # seconds


def main() -> None:
    try:
        settings, megabytes = config.scanner_settings(), config.scanner_memory()
    except config.SettingError as error:
        sys.exit(f"a11y-bridge cannot start: {error}")
    if not browser.find():
        sys.exit(f"a11y-bridge cannot start: {browser.HOW_TO_INSTALL}")
    logs.start()
    asyncio.new_event_loop().run_until_complete(_Scanner(settings, megabytes).serve())
    log.info(logs.line("scanner_stopped"))
    os._exit(0)  # a thread may still wait for Redis or the service


class _Scanner:
    def __init__(self, settings: config.ScannerSettings, megabytes: int) -> None:
        self._settings, self._key = settings, scan_queue.ScannerKey()
        self._tabs, self._guard = browser.Tabs(megabytes), Guard(settings.allowed_networks)
        self._stopping = asyncio.Event()
        self._attempts: dict[str, set[asyncio.Task[None]]] = {lane: set() for lane in scan_queue.LANES}

    async def serve(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(_THREADS))
        for signal_number in (signal.SIGTERM, signal.SIGINT):
            self._loop.add_signal_handler(signal_number, self._stopping.set)
        threading.Thread(target=self._beat, daemon=True).start()
        for lane in scan_queue.LANES:
            work = partial(lanes.work, self._redis(), lane, partial(self._scan, lane))
            threading.Thread(target=work, daemon=True).start()
        log.info(logs.line("scanner_started", version=VERSION, tabs=self._tabs.most))

        await self._stopping.wait()
        if running := set().union(*self._attempts.values()):
            for task in running:
                task.cancel()
            await asyncio.wait(running, timeout=STOP_SECONDS)

    def _scan(self, lane: str, scan_id: str, sealed: dict[str, str]) -> None:
        """The jobs' function, called in a lane's thread. It returns when the lane has room for its next scan."""
        if credential := self._key.open(sealed):
            asyncio.run_coroutine_threadsafe(self._take(lane, scan_id, credential), self._loop).result()

    async def _take(self, lane: str, scan_id: str, credential: str) -> None:
        running = self._attempts[lane]
        if not self._stopping.is_set():
            client = Client(self._settings.base_url, credential, self._settings.ca_bundle)
            attempt = Attempt(scan_id, client, lambda plan, listener: crawl(plan, self._guard, self._tabs, listener))
            running.add(task := asyncio.create_task(attempt.run()))
            task.add_done_callback(running.discard)
        while len(running) >= FEWEST_SCANS:
            await asyncio.wait(running, timeout=_LOOK_EVERY, return_when=asyncio.FIRST_COMPLETED)
            if len(running) < MOST_SCANS and await self._tabs.can_serve_another_scan():
                break
        if self._stopping.is_set():
            await asyncio.Future()  # so that this lane takes no job away from another scanner

    def _beat(self) -> None:
        redis = self._redis()
        while True:
            with suppress(RedisError):  # the lanes log it
                scan_queue.beat(redis, self._key)
            time.sleep(scan_queue.BEAT_SECONDS)

    def _redis(self) -> Redis:
        """With one connection. RQ raises the timeout of those that wait for jobs."""
        url, self_signed = self._settings.redis_url, self._settings.redis_self_signed
        return Redis(connection_pool=queue.connections_to(url, self_signed=self_signed, most=1, timeout=5))
