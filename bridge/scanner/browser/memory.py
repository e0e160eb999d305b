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
_TIGHT = 0.85  # of the budget
_WARY_FOR = 60  # seconds after it was tight
# In kB, without mapped files, which can be dropped and read again. The second counts what processes share only once.
_RESIDENT = "status", re.compile(rb"Rss(?:Anon|Shmem):\s+(\d+)")
_PROPORTIONAL = "smaps_rollup", re.compile(rb"Pss_(?:Anon|Shmem):\s+(\d+)")
_SHARED_EVERY = 3  # seconds; the kernel walks every page table to tell
_PROCESSES = Path("/proc")


class Memory:
    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self.ran_out_at = -math.inf  # when it last ended a process
        self._used, self._tight_at = 0.0, -math.inf
        self._shared: dict[int, tuple[float, float]] = {}  # by process: when it was read, and the MB

    @property
    def is_tight(self) -> bool:
        return self._used > _TIGHT * self.megabytes

    @property
    def was_tight(self) -> bool:
        return time.monotonic() - self._tight_at < _WARY_FOR

    async def watch(self, session_id: int) -> None:
        """If the next look would be past the budget, ends the largest of Chromium's processes."""
        ended: set[int] = set()
        try:
            while _PROCESSES.is_dir():
                sizes = {pid: self._size(pid) for pid in _in_session(session_id) - ended}
                before, self._used = self._used, self._size(os.getpid()) + sum(sizes.values())
                self._shared = {pid: one for pid, one in self._shared.items() if pid in (*sizes, os.getpid())}
                if self.is_tight:
                    self._tight_at = time.monotonic()
                if self.is_tight and self._used + max(0, self._used - before) > self.megabytes and sizes:
                    ended.add(largest := max(sizes, key=sizes.__getitem__))
                    self.ran_out_at = time.monotonic()
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(largest, signal.SIGKILL)
                await asyncio.sleep(_EVERY)
        finally:
            self._used = 0

    def _size(self, pid: int) -> float:
        resident, (read_at, shared) = _megabytes(pid, *_RESIDENT), self._shared.get(pid, (-math.inf, 0))
        if time.monotonic() - read_at > _SHARED_EVERY:
            shared = max(0, resident - (_megabytes(pid, *_PROPORTIONAL) or resident))  # a sandbox may hide it
            self._shared[pid] = time.monotonic(), shared
        return resident - shared


def _in_session(session_id: int) -> set[int]:
    found = set()
    for pid in map(int, filter(str.isdigit, os.listdir(_PROCESSES))):  # noqa: PTH208
        with contextlib.suppress(OSError):
            if os.getsid(pid) == session_id:
                found.add(pid)
    return found


def _megabytes(pid: int, file: str, lines: re.Pattern[bytes]) -> float:
    try:
        return sum(map(int, lines.findall((_PROCESSES / str(pid) / file).read_bytes()))) / 1024
    except OSError:
        return 0
