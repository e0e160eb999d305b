"""Waits for a loaded page to come to rest, and runs axe-core on it and its frames."""

import asyncio
import contextlib
import time
from typing import Any

from bridge.scanner.browser.document import Document, frame_ids
from bridge.scanner.browser.protocol import ProtocolError
from bridge.scanner.browser.results import merge
from bridge.scanner.browser.traffic import Traffic
from bridge.scanner.browser.visit import AxeResults

_LONGEST_LOAD = 10  # seconds after the markup is read; an image that never comes does not fail the page
_LONGEST_SETTLING = 8  # seconds
_POLL = 0.03  # seconds
_MOST_FRAMES = 30  # axe reports the others as not tested


async def load(page: Document) -> None:
    """Asks for the state, since no load event comes when a download has cut the loading short."""
    deadline = time.monotonic() + _LONGEST_LOAD
    while (state := await page.call("readyState")) != "complete":
        if state == "loading":
            deadline = time.monotonic() + _LONGEST_LOAD
        elif time.monotonic() > deadline:
            return
        await asyncio.sleep(_POLL)


async def settle(page: Document, traffic: Traffic) -> None:
    """Returns when no content is on its way, no timer is due and nothing fades, or when that takes too long."""
    deadline = time.monotonic() + _LONGEST_SETTLING
    while time.monotonic() < deadline:
        was_quiet = traffic.is_quiet
        at_rest = [await page.call("isAtRest"), await _frames_are_at_rest(page)]
        if was_quiet and all(at_rest) and traffic.is_quiet:
            return
        await asyncio.sleep(_POLL)


async def _frames_are_at_rest(page: Document) -> bool:
    at_rest = True
    for frame_id in (await frame_ids(page.session))[1 : _MOST_FRAMES + 1]:
        with contextlib.suppress(ProtocolError):  # frames come and go
            at_rest &= await (await Document.of(page.session, frame_id)).call("isAtRest")
    return at_rest


async def assess(page: Document, traffic: Traffic) -> AxeResults:
    """Any dialog first, and then the whole page without it."""
    await page.call("stay")
    in_dialogs = None
    if await page.call("findDialogs"):
        in_dialogs = await _run_axe(page, only_dialogs=True)
        await page.call("removeDialogs")
        await settle(page, traffic)
    if await page.call("scrollDown"):
        await settle(page, traffic)
        await page.call("scrollUp")
        await settle(page, traffic)
    results = await _run_axe(page, only_dialogs=False)
    return merge(results, in_dialogs, by_markup=False) if in_dialogs else results


async def _run_axe(page: Document, *, only_dialogs: bool) -> AxeResults:
    top = await page.call("assessTop", only_dialogs)
    results: AxeResults | None = top.get("results")
    if results is None:
        parts = [top["part"]]
        await _assess_frames(page, top["frames"], parts)
        results = await page.call("combine", parts)
    return results


async def _assess_frames(parent: Document, contexts: list[Any], parts: list[str | None]) -> None:
    """Adds to `parts` in the order that axe expects: depth first, with None for a frame that was not entered."""
    for index, context in enumerate(contexts):
        found = None
        if len(parts) <= _MOST_FRAMES:
            with contextlib.suppress(ProtocolError):
                frame = await parent.frame(index)
                found = await frame.call("assessFrame", context)
        parts.append(found["part"] if found else None)
        if found:
            await _assess_frames(frame, found["frames"], parts)
