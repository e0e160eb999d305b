"""The way of a loaded page: wake, dialog, scroll, checks, open. Each step has its script of the same name."""

from bridge.scanner.browser.document import Document
from bridge.scanner.browser.gate import Gate
from bridge.scanner.browser.results import join
from bridge.scanner.browser.steps import opening, scrolling
from bridge.scanner.browser.steps.checking import Checking
from bridge.scanner.browser.steps.waiting import Waiting
from bridge.scanner.browser.visit import AxeResults, PageFault


async def see(
    page: Document, waiting: Waiting, checking: Checking, gate: Gate, opened: dict[str, list[AxeResults]]
) -> AxeResults:
    """What axe and our checks find in all that a visitor can meet on the page without sending anything."""
    await waiting.load()
    await waiting.wake()
    await page.call("stay")
    parts = await _dialogs(page, waiting, checking)
    if await scrolling.scroll_through(page, waiting):
        parts += await _dialogs(page, waiting, checking)
    if await page.call("isMainHidden"):
        raise PageFault("The page's content stayed hidden, as behind a loading screen.")
    results = await checking.whole_page()
    parts += await _what_comes_late(page, waiting, checking)
    gate.only_reading = True
    parts.append(await checking.behaviour())
    parts += await opening.Opening(page, waiting, checking, opened).open_all()
    return join(results, parts)


async def _dialogs(page: Document, waiting: Waiting, checking: Checking) -> list[AxeResults]:
    """They are assessed, and taken away without an answer."""
    if not await page.call("chooseDialogs"):
        return []
    results = await checking.chosen_parts()
    await page.call("removeDialogs")
    await waiting.rest()
    return [results]


async def _what_comes_late(page: Document, waiting: Waiting, checking: Checking) -> list[AxeResults]:
    """Such as a newsletter's box, or a carousel's next slide."""
    if not await waiting.linger():
        return []
    results = [await checking.chosen_parts()] if await page.call("chooseWhatIsNew") else []
    return results + await _dialogs(page, waiting, checking)
