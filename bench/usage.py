"""Runs a command, and measures it together with every process that it starts."""

import contextlib
import os
import time
from pathlib import Path
from subprocess import PIPE, TimeoutExpired
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

_INTERVAL = 0.2  # seconds
_MEMORY_EVERY = 5  # intervals; the kernel walks every page table to answer


class Usage(NamedTuple):
    output: str
    seconds: float
    cpu_seconds: float
    peak_pss: float  # MB
    peak_without_files: float  # MB of PSS that the kernel cannot drop and read again


def of(command: list[str], *, succeeds_with: tuple[int, ...] = (0,)) -> Usage:
    # With the service's address and token, the scanner would post to it.
    env = {name: value for name, value in os.environ.items() if not name.startswith("A11Y_BRIDGE_")}
    began, samples = time.monotonic(), 0
    cpu = pss = without_files = 0.0
    # Node cuts off what it still has to write to a pipe when it exits.
    with TemporaryFile("w+") as file, psutil.Popen(command, env=env, stdout=file, stderr=PIPE, text=True) as child:
        while True:
            with contextlib.suppress(TimeoutExpired):
                _, errors = child.communicate(timeout=_INTERVAL)
                break
            family = [child, *child.children(recursive=True)]
            cpu = max(cpu, sum(map(_cpu_seconds, family)))
            if (samples := samples + 1) % _MEMORY_EVERY == 0:
                sizes = [_megabytes(process) for process in family]
                pss = max(pss, sum(whole for whole, _ in sizes))
                without_files = max(without_files, sum(whole - files for whole, files in sizes))
        file.seek(0)
        output = file.read()
    if child.returncode not in succeeds_with:
        raise RuntimeError(f"{command[:2]} ended with {child.returncode}: {errors}")
    return Usage(output, time.monotonic() - began, cpu, pss, without_files)


def _cpu_seconds(process: psutil.Process) -> float:
    """With that of its children that have ended, such as a closed tab's renderer."""
    try:
        times = process.cpu_times()
    except psutil.NoSuchProcess:
        return 0
    return float(times.user + times.system + times.children_user + times.children_system)


def _megabytes(process: psutil.Process) -> tuple[float, float]:
    """Its PSS, and the part of that in mapped files."""
    try:
        lines = Path(f"/proc/{process.pid}/smaps_rollup").read_text().splitlines()[1:]
    except (FileNotFoundError, ProcessLookupError):
        return 0, 0
    sizes = {name: int(size) * 1024 / 1e6 for name, size, _ in map(str.split, lines)}
    return sizes.get("Pss:", 0), sizes.get("Pss_File:", 0)
