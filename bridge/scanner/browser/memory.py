"""Keeps this process and its Chromium within their memory. It reads Linux's /proc; elsewhere there is no limit."""

import asyncio
import contextlib
import math
import os
import re
import signal
import time
from pathlib import Path

_EVERY = 0.05  # seconds; a script can take a gigabyte in one
_ROOMY, _TIGHT = 0.7, 0.9  # of the budget
_WARY_FOR = 60  # seconds after it was tight
_OWN = re.compile(rb"Rss(?:Anon|Shmem):\s+(\d+)")  # kB; mapped files can be dropped and read again
_PROCESSES = Path("/proc")


class Memory:
    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self.ran_out_at = 0.0  # when it last ended a process
        self._used, self._tight_at = 0.0, -math.inf

    @property
    def has_room(self) -> bool:
        return self._used < _ROOMY * self.megabytes

    @property
    def is_tight(self) -> bool:
        return self._used > _TIGHT * self.megabytes

    @property
    def was_tight(self) -> bool:
        return time.monotonic() - self._tight_at < _WARY_FOR

    async def watch(self, session_id: int) -> None:
        """Past the budget, ends the largest of Chromium's processes, which is the greediest page's."""
        ended: set[int] = set()
        while _PROCESSES.is_dir():
            sizes = {pid: _megabytes(pid) for pid in _in_session(session_id) - ended}
            self._used = _megabytes(os.getpid()) + sum(sizes.values())
            if self.is_tight:
                self._tight_at = time.monotonic()
            if self._used > self.megabytes and sizes:
                ended.add(largest := max(sizes, key=sizes.__getitem__))
                self.ran_out_at = time.monotonic()
                with contextlib.suppress(ProcessLookupError):
                    os.kill(largest, signal.SIGKILL)
            await asyncio.sleep(_EVERY)


def _in_session(session_id: int) -> set[int]:
    found = set()
    for pid in map(int, filter(str.isdigit, os.listdir(_PROCESSES))):  # noqa: PTH208
        with contextlib.suppress(OSError):
            if os.getsid(pid) == session_id:
                found.add(pid)
    return found


def _megabytes(pid: int) -> float:
    try:
        return sum(map(int, _OWN.findall((_PROCESSES / f"{pid}/status").read_bytes()))) / 1024
    except OSError:
        return 0
