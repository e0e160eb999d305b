"""Scrolls through a page, screen by screen, and back to its top."""

from bridge.scanner.browser.document import Document
from bridge.scanner.browser.steps.waiting import Waiting

# In milliseconds of the page's time.
_AT_EACH_SCREEN = 400
_AT_THE_END = 2000  # for entrances with a delay


async def scroll_through(page: Document, waiting: Waiting) -> bool:
    """False if the page would not notice."""
    if not await page.call("startScrolling"):
        return False
    while await page.call("scrollOn"):
        await waiting.let_pass(_AT_EACH_SCREEN)
        await waiting.let_fades_end()
    await waiting.rest(_AT_THE_END)
    await page.call("scrollBack")
    await waiting.rest()
    await page.call("showWhatWasInView")
    await page.call("renderAll")
    return True
