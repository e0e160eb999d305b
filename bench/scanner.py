"""`a11y-bridge scan` beside pa11y-ci and a bare Playwright loop, and its memory on a small and a large site."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from bench import usage, website
from bench.rig import Rig, Row
from bench.usage import Usage
from bridge.scanner import browser

PAGES = int(os.environ.get("PAGES") or 50)
MANY_PAGES = int(os.environ.get("MANY_PAGES") or 500)
_RIVALS_TABS = (2, 4, 8)
_PA11Y_CI = ".venv/pa11y/node_modules/.bin/pa11y-ci"
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def measure(rig: Rig) -> Iterator[Row]:
    with website.serving(PAGES) as urls:
        few = _ours(rig.folder, urls)
        yield from _speed(rig.folder, urls, few)
    with website.serving(MANY_PAGES) as urls:
        yield from _memory(few, _ours(rig.folder, urls))


def _speed(folder: Path, urls: list[str], ours: Usage) -> Iterator[Row]:
    def pace(run: Usage) -> str:
        return f"{PAGES / run.seconds:.2f} a second, {run.cpu_seconds / PAGES:.2f} CPU s a page, load {run.load:.1f}"

    def best(rival: Callable[[Path, list[str], int], Usage]) -> tuple[int, Usage]:
        return min(((tabs, rival(folder, urls, tabs)) for tabs in _RIVALS_TABS), key=lambda one: one[1].seconds)

    yield Row(f"Scanning {PAGES} pages of 600 elements", pace(ours))
    for name, rival, target in (("pa11y-ci with axe", _pa11y_ci, 1.1), ("a bare Playwright loop", _loop, 0.8)):
        tabs, run = best(rival)
        ratio = run.seconds / ours.seconds
        measured = f"{pace(run)}; we are {ratio:.2f} times as fast"
        yield Row(f"– {name}, {tabs} tabs", measured, f"{target} times", ratio >= target)


def _memory(few: Usage, many: Usage) -> Iterator[Row]:
    for pages, run in ((PAGES, few), (MANY_PAGES, many)):
        measured = f"{run.peak_pss:.0f} MB, {run.peak_without_files:.0f} without mapped files, load {run.load:.1f}"
        yield Row(f"Peak PSS of `a11y-bridge scan` at {pages} pages", measured, "under 512 MB", run.peak_pss < 512)
    growth = many.peak_pss / few.peak_pss
    yield Row(f"– {MANY_PAGES} pages against {PAGES}", f"{growth:.2f} times", "flat (within 10%)", growth <= 1.1)


def _ours(folder: Path, urls: list[str]) -> Usage:
    report = folder / "scan.json"
    command = str(Path(sys.executable).with_name("a11y-bridge"))
    run = usage.of([command, "scan", urls[0], f"--max-pages={len(urls)}", f"--output={report}"])
    found = {
        page["url"]: [rule["id"] for rule in page.get("violations", [])] for page in json.loads(report.read_text())
    }
    _check("The scanner", urls, found)
    return run


def _pa11y_ci(folder: Path, urls: list[str], tabs: int) -> Usage:
    defaults = {
        "runners": ["axe"],
        "concurrency": tabs,
        "timeout": 300_000,
        "useIncognitoBrowserContext": False,  # so that its tabs share a cache
        "viewport": {"width": 1280, "height": 800},
        "chromeLaunchConfig": {"executablePath": browser.find(), "args": [*_OFFLINE, "--no-sandbox"]},
    }
    config = folder / "pa11y-ci.json"
    config.write_text(json.dumps({"defaults": defaults, "urls": urls}))
    run = usage.of([_PA11Y_CI, "--json", "--config", str(config)], succeeds_with=(0, 2))  # 2: it found barriers
    results = json.loads(run.output)["results"]
    _check("pa11y-ci", urls, {url: [issue.get("code") for issue in issues] for url, issues in results.items()})
    return run


def _loop(folder: Path, urls: list[str], tabs: int) -> Usage:
    config = folder / "loop.json"
    config.write_text(json.dumps({"program": browser.find(), "switches": _OFFLINE, "tabs": tabs, "urls": urls}))
    run = usage.of([sys.executable, "-m", "bench.rivals.playwright_loop", str(config)])
    _check("The loop", urls, json.loads(run.output))
    return run


def _check(who: str, urls: list[str], found: Mapping[str, list[str]]) -> None:
    for url in urls:
        if missed := website.BARRIERS.difference(found.get(url, [])):
            raise RuntimeError(f"{who} missed {sorted(missed)} on {url}")
