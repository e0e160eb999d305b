"""Runs axe-core on a page and its frames."""

import contextlib
from typing import Any

from bridge.scanner.browser.document import MOST_FRAMES, Document
from bridge.scanner.browser.protocol import ProtocolError
from bridge.scanner.browser.visit import AxeResults


async def run_axe(page: Document, *, only_chosen: bool) -> AxeResults:
    """With `only_chosen`, on the parts that the last of the scripts' `choose…` functions has found."""
    top = await page.call("assessTop", only_chosen)
    results: AxeResults | None = top.get("results")
    if results is None:
        parts = [top["part"]]
        await _assess_frames(page, top["frames"], parts, only_chosen)
        results = await page.call("combine", parts, only_chosen)
    return results


async def _assess_frames(parent: Document, contexts: list[Any], parts: list[str | None], only_chosen: bool) -> None:
    """Adds to `parts` in the order that axe expects: depth first, with None for a frame that was not entered."""
    for index, context in enumerate(contexts):
        found = None
        if len(parts) <= MOST_FRAMES:
            with contextlib.suppress(ProtocolError):
                frame = await parent.frame(index)
                found = await frame.call("assessFrame", context, only_chosen)
        parts.append(found["part"] if found else None)
        if found:
            await _assess_frames(frame, found["frames"], parts, only_chosen)
