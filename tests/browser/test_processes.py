"""Chromium's processes: what they are given, and what a crash or a hang costs."""

import asyncio
import os
import subprocess
import sys

import psutil
import pytest

from bridge.scanner.browser import BrowserError, Tabs, find
from tests.support.visits import Scanner, violations
from tests.support.website import Answer, page

KINDS = {"tab": "--type=renderer", "browser": "--remote-debugging-pipe"}


def started(kind, parent=None):
    processes = psutil.Process(parent).children(recursive=True)
    processes = [one for one in processes if one.name() != "sh"]
    lines = {one: " ".join(one.cmdline()) for one in processes if one.status() != psutil.STATUS_ZOMBIE}
    return [one for one, line in lines.items() if KINDS[kind] in line and (kind == "tab" or "--type=" not in line)]


async def open_pages(tabs):
    contexts = await (await tabs.chromium()).session.send("Target.getBrowserContexts")
    return len(contexts["browserContextIds"])


def visit_while_killing(scanner, website, kind):
    """The first request for the page is never answered."""
    website.pages = {"/": Answer(delay=60)}

    async def run():
        visit = asyncio.create_task(scanner.browser.visit(website.url))
        while not website.asked:
            await asyncio.sleep(0.01)
        website.pages["/"] = page("<input>")
        for process in started(kind):
            process.kill()
        return await visit

    return scanner.run(run())


def test_a_crashed_tab_costs_its_page_only(website):
    with Scanner() as scanner:
        assert visit_while_killing(scanner, website, "tab").error
        assert violations(scanner.visit(website.url)) == ["label"]


def test_a_page_is_tried_again_when_the_whole_browser_went_down(website):
    with Scanner() as scanner:
        assert violations(visit_while_killing(scanner, website, "browser")) == ["label"]


def test_a_page_that_never_ends_costs_that_page_only(website):
    website.pages = {"/": page("<input>"), "/endless": page("<script>for (;;);</script>")}
    with Scanner(timeout=6) as scanner:
        assert scanner.visit(website.url + "endless").error == "The page did not finish within 6 seconds."
        assert violations(scanner.visit(website.url)) == ["label"]


def test_a_page_that_takes_too_much_memory_fails_alone(website):
    greedy = "<script>const kept = []; while (kept.length < 50) kept.push(new Uint8Array(3e7).fill(1))</script>"
    website.pages = {
        "/": page('<input><script src="/slow.js"></script>'),
        "/slow.js": Answer(delay=1),
        "/big": page(greedy),
    }

    async def run():
        return await asyncio.gather(scanner.browser.visit(website.url), scanner.browser.visit(website.url + "big"))

    with Scanner(tabs=Tabs(800)) as scanner:
        innocent, greedy = scanner.run(run())
    assert (violations(innocent), greedy.error) == (["label"], "The page needs more memory than the scanner's 800 MB.")


def test_two_scans_share_one_chromium_and_its_budget_of_tabs(website):
    website.pages["/"] = page("<input>")

    async def run():
        async with scanner.another("second") as second:
            visits = []
            for one in (scanner.browser, second):
                visits += await asyncio.gather(one.visit(website.url), one.visit(website.url))
            return list(map(violations, visits)), len(started("browser")), await open_pages(tabs)

    with Scanner(tabs=(tabs := Tabs(500))) as scanner:
        assert scanner.run(run()) == ([["label"]] * 4, 1, 2)


def test_a_scan_never_gets_the_tab_of_another(website):
    website.pages["/"] = page("<script>fetch('/as-' + navigator.userAgent)</script>")

    async def run():
        async with scanner.another("second") as second:
            await scanner.browser.visit(website.url)
            await second.visit(website.url)

    with Scanner() as scanner:
        scanner.run(run())
    assert [path for path in website.asked if "/as-" in path] == ["/as-test-scanner", "/as-second"]


def test_a_cancelled_scan_leaves_no_tab_in_the_shared_chromium(website):
    website.pages["/"] = Answer(delay=60)

    async def run():
        async with scanner.another("second") as second:
            visit = asyncio.create_task(second.visit(website.url))
            while not website.asked:
                await asyncio.sleep(0.01)
            visit.cancel()
            await asyncio.wait([visit])
        return await open_pages(tabs)

    with Scanner(tabs=(tabs := Tabs(512))) as scanner:
        assert scanner.run(run()) == 0


def test_no_process_outlives_a_killed_scanner(website):
    website.pages["/"] = page("<script>fetch('/running'); setTimeout(() => { for (;;); }, 50)</script>")
    code = f"from tests.support.visits import Scanner; Scanner().__enter__().visit('{website.url}')"
    with subprocess.Popen([sys.executable, "-c", code]) as scanner:
        while "/running" not in website.asked and scanner.poll() is None:
            website.closed.wait(0.02)
        family = psutil.Process(scanner.pid).children(recursive=True)
        scanner.kill()
    _, left = psutil.wait_procs(family, timeout=5)
    left = [one for one in left if one.status() != psutil.STATUS_ZOMBIE]
    assert family
    assert psutil.wait_procs(left, timeout=40)[1] == []


def test_chromium_gets_none_of_our_environment(tmp_path, monkeypatch):
    wrapper = tmp_path / "chromium"
    wrapper.write_text(f'#!/bin/sh\nenv > "{tmp_path}/seen"\nexec "{find()}" "$@"\n')
    wrapper.chmod(0o755)
    monkeypatch.setenv("BRIDGE_CHROMIUM", str(wrapper))
    monkeypatch.setenv("DATABASE_URL", "sqlite://")
    with Scanner():
        assert "DATABASE_URL" not in (tmp_path / "seen").read_text()


def test_a_setting_that_names_no_program_finds_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("BRIDGE_CHROMIUM", os.fspath(tmp_path / "missing"))
    assert find() is None


def test_a_program_that_is_no_browser_is_named(monkeypatch):
    monkeypatch.setenv("BRIDGE_CHROMIUM", "false")
    with pytest.raises(BrowserError, match="false did not start"), Scanner():
        pass
