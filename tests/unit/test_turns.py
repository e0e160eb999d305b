"""Which scan's page is opened next."""

import asyncio

import pytest

from bridge.scanner.browser import turns


class Scan:
    def __init__(self, name):
        self.name = name


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(turns, "_LOOK_EVERY", 0.001)


def opened(*pages, has_room=True, ending=()):
    """Asks for a turn for each page, such as `a1` of scan a; `!` wants to be alone. Gives those that have got one."""

    async def run():
        shared, scans, started = turns.Turns(lambda: 2, lambda: has_room), {name: Scan(name) for name in "abc"}, []

        async def page(name):
            async with shared.take(scans[name[0]], alone="!" in name):
                started.append(name)
                await asyncio.Future()

        tasks = {}
        for name in pages:
            tasks[name] = asyncio.create_task(page(name))
            await asyncio.sleep(0.005)
        for name in ending:
            tasks[name].cancel()
            await asyncio.sleep(0.005)
        return list(started)

    return asyncio.run(run())


def test_only_so_many_pages_are_open():
    assert opened("a1", "b1", "c1") == ["a1", "b1"]


def test_a_scan_that_has_had_no_turn_is_next():
    assert opened("a1", "a2", "a3", "b1", ending=["a1"]) == ["a1", "a2", "b1"]


def test_a_scan_keeps_its_tab_while_the_others_have_one():
    assert opened("a1", "b1", "a2", "b2", ending=["b1"]) == ["a1", "b1", "b2"]


@pytest.mark.parametrize(("has_room", "started"), [(True, ["a1", "a2", "b1"]), (False, ["a1", "a2"])])
def test_slow_pages_let_another_scan_in_if_there_is_memory(monkeypatch, has_room, started):
    monkeypatch.setattr(turns, "TURN", 0)
    assert opened("a1", "a2", "a3", "b1", has_room=has_room) == started


def test_a_page_that_needs_all_the_memory_is_alone():
    assert opened("a1", "b1!", "c1", ending=["a1"]) == ["a1", "b1!"]
