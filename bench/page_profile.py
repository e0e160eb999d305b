"""python -m bench.page_profile [heavy]: where one tab's time goes, by step and by kind of process."""

import asyncio
import re
import sys
import time
from collections import defaultdict
from typing import Any

import psutil

from bench import website
from bridge.scanner.browser import Browser, Tabs, tab
from bridge.scanner.browser.steps import checking, opening, scrolling, waiting
from bridge.scanner.guard import ANYWHERE
from bridge.scanner.proxy import Proxy

PAGES = 10
STEPS = (
    (waiting.Waiting, "load"),
    (waiting.Waiting, "wake"),
    (scrolling, "scroll_through"),
    (checking, "run_axe"),
    (checking.Checking, "whole_page"),
    (checking.Checking, "behaviour"),
    (opening.Opening, "open_all"),
    (tab.Tab, "forget"),
)
seconds: dict[str, float] = defaultdict(float)


def _time(owner: object, name: str) -> None:
    step = getattr(owner, name)

    async def timed(*arguments: Any, **options: Any) -> Any:
        began = time.monotonic()
        try:
            return await step(*arguments, **options)
        finally:
            seconds[name] += time.monotonic() - began

    setattr(owner, name, timed)


def _cpu_seconds() -> dict[str, float]:
    used: dict[str, float] = defaultdict(float)
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        kind = re.search(r"--type=([\w-]+)", " ".join(process.cmdline()))
        used[kind[1] if kind else process.name()] += sum(process.cpu_times()[:4])
    return used


async def main(urls: list[str]) -> None:
    began = time.monotonic()
    async with Proxy(ANYWHERE) as proxy, Browser(proxy=proxy, user_agent="bench", tabs=Tabs(512)) as browser:
        await browser.visit(urls[0])
        print(f"start-up and first page: {time.monotonic() - began:.1f} s")
        for owner, name in (*STEPS, (Browser, "visit")):
            _time(owner, name)
        before = _cpu_seconds()
        for url in urls[1:]:
            await browser.visit(url)
        seconds.update({f"CPU of {kind}": used - before[kind] for kind, used in _cpu_seconds().items()})
    for name, total in seconds.items():
        print(f"{name}: {total / PAGES * 1000:.0f} ms a page")


with website.serving(PAGES + 1, is_heavy="heavy" in sys.argv) as shop:
    asyncio.run(main(shop.urls))
