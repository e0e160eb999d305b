"""The scanner beside pa11y-ci on a light and a heavy site, a night on which little has changed, and its memory."""

import json
import os
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from bench import usage, website
from bench.rig import Rig, Row
from bench.usage import Usage
from bench.website import Shop
from bridge.scanner import browser
from tests.support.clients import Caller
from tests.support.servers import until

PAGES = int(os.environ.get("PAGES") or 60)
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
    for is_heavy in (False, True):
        with website.serving(PAGES, is_heavy=is_heavy) as shop:
            few = _ours(rig.folder, shop.urls)
            yield from _speed(rig.folder, shop, few)
            yield _memory(PAGES, few)
            yield from _pictures(rig.folder, shop, few)
            yield from _night(rig, shop)
    with website.serving(MANY_PAGES, is_heavy=True) as shop:
        yield _memory(MANY_PAGES, many := _ours(rig.folder, shop.urls))
    growth = many.peak_without_files / few.peak_without_files
    yield Row(f"– {MANY_PAGES} pages against {PAGES}", f"{growth:.2f} times", "flat (within 10%)", growth <= 1.1)


def _speed(folder: Path, shop: Shop, ours: Usage) -> Iterator[Row]:
    def pace(run: Usage) -> str:
        return f"{PAGES / run.seconds:.2f} a second, {run.cpu_seconds / PAGES:.2f} CPU s a page"

    yield Row(f"Scanning {PAGES} pages of {shop.name}", pace(ours))
    tabs, run = min(
        ((tabs, _pa11y_ci(folder, shop.urls, tabs)) for tabs in _RIVALS_TABS), key=lambda one: one[1].seconds
    )
    ratio = run.seconds / ours.seconds
    measured = f"{pace(run)}, {run.peak_without_files:.0f} MB; we are {ratio:.2f} times as fast"
    yield Row(f"– pa11y-ci with axe, {tabs} tabs", measured, "as fast", ratio >= 1)


def _memory(pages: int, run: Usage) -> Row:
    measured = f"{run.peak_without_files:.0f} MB; {run.peak_pss:.0f} with mapped files"
    return Row(f"– our peak memory at {pages} pages", measured, "within 512 MB", run.peak_without_files < 512)


def _pictures(folder: Path, shop: Shop, without: Usage) -> Iterator[Row]:
    """Each page has a barrier of its own, and so needs a picture."""
    run = _ours(folder, shop.urls, f"--html={folder / 'scan.html'}")
    measured = f"{run.seconds / without.seconds:.2f} times as long, {run.peak_without_files:.0f} MB"
    yield Row("– with a picture on each page", measured, "within 512 MB", run.peak_without_files < 512)


def _night(rig: Rig, shop: Shop) -> Iterator[Row]:
    with rig.service() as service:
        service.start("scanner")
        site = service.org().site(url=shop.urls[0], max_pages=PAGES)
        first, _ = requested(site)
        shop.changed = set(range(10, PAGES, 20))
        night, scan = requested(site, changed_only=True)
    if (scan["pages_assessed"], scan["pages_unchanged"]) != (PAGES, PAGES - len(shop.changed)):
        raise RuntimeError(f"The night has opened other pages than the changed ones: {scan}")
    measured = f"{night:.1f} s against {first:.1f} s, {first / night:.1f} times as fast"
    yield Row("– in the service, a night with one page in twenty changed", measured, "4 times", first / night >= 4)


def requested(site: Caller, **request: bool) -> tuple[float, dict]:
    """From the request to the result."""
    route = "/sites/current/scan-requests"
    path = f"/scans/{until(lambda: site.request('POST', route, request).json().get('id'), what='a scanner')}"
    began = time.monotonic()
    while not (scan := site.get(path))["finished_at"]:
        time.sleep(0.2)
    return time.monotonic() - began, scan


def _ours(folder: Path, urls: list[str], *options: str) -> Usage:
    report = folder / "scan.json"
    command = str(Path(sys.executable).with_name("a11y-bridge"))
    run = usage.of([command, "scan", urls[0], f"--max-pages={len(urls)}", f"--output={report}", *options])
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


def _check(who: str, urls: list[str], found: Mapping[str, list[str]]) -> None:
    for url in urls:
        if missed := website.BARRIERS.difference(found.get(url, [])):
            raise RuntimeError(f"{who} missed {sorted(missed)} on {url}")
