"""Opens what is one click away, and assesses it."""

from bridge import ids
from bridge.scanner.browser.document import Document
from bridge.scanner.browser.steps.checking import Checking
from bridge.scanner.browser.steps.waiting import Waiting
from bridge.scanner.browser.visit import AxeResults

MOST_PRESSES = 100
MOST_LAYERS = 25  # each takes a run of axe
_MOST_REMEMBERED = 500


class Opening:
    """Of one page. `opened` is the scan's memory, which spares it the same menu on every page."""

    def __init__(
        self, page: Document, waiting: Waiting, checking: Checking, opened: dict[str, list[AxeResults]]
    ) -> None:
        self._page, self._waiting, self._checking, self._opened = page, waiting, checking, opened
        self._presses = self._layers = 0

    async def open_all(self) -> list[AxeResults]:
        """Within the innermost layer that is open: at first the page."""
        results: list[AxeResults] = []
        while self._has_budget() and (likeness := await self._page.call("chooseOpener")) is not None:
            self._presses += 1
            known = self._opened.get(ids.digest(likeness))
            results += await self._open(likeness) if known is None else known
        if await self._page.call("chooseWhatWasOpened"):
            results.append(await self._checking.chosen_parts())
        return results

    def _has_budget(self) -> bool:
        return self._presses < MOST_PRESSES and self._layers < MOST_LAYERS

    async def _open(self, likeness: str) -> list[AxeResults]:
        await self._page.call("press")
        await self._waiting.rest()
        if not (layer := await self._page.call("enterWhatOpened")):
            return []
        self._layers += 1
        results = await self.open_all()
        await self._close()
        is_repeatable = likeness and layer["is_in_component"] and self._has_budget()
        # A barrier is reported with the selector that it has on each page.
        if is_repeatable and not any(map(_has_barrier, results)) and len(self._opened) < _MOST_REMEMBERED:
            self._opened[ids.digest(likeness)] = results
        return results

    async def _close(self) -> None:
        for way in ("pressEscape", "pressAgain"):
            if await self._page.call(way):
                await self._waiting.rest()
        await self._page.call("leaveLayer")


def _has_barrier(results: AxeResults) -> bool:
    return any("best-practice" not in rule["tags"] for rule in results["violations"])
