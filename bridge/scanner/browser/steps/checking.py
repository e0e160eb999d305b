"""Runs axe and our checks on a page and its frames, and takes pictures of what they find."""

import contextlib
import time
from typing import Any

from bridge import ids
from bridge.scanner.browser.document import MOST_FRAMES, Document
from bridge.scanner.browser.protocol import Message, ProtocolError
from bridge.scanner.browser.results import join
from bridge.scanner.browser.screen import Area, Screen
from bridge.scanner.browser.steps.assess import run_axe
from bridge.scanner.browser.steps.waiting import Waiting
from bridge.scanner.browser.verdicts import Place, Verdict, as_axe_results
from bridge.scanner.browser.visit import AxeResults, View
from bridge.scanner.browser.visitor import Visitor

SECONDS_FOR_PICTURES = 20  # on one page
_EACH_PART, _ONCE = "each part", "once"  # see `checks.js`
_MOST_REMEMBERED = 5000


class Checking:
    """Of one page."""

    def __init__(self, url: str, page: Document, view: View, waiting: Waiting, visitor: Visitor) -> None:
        self._url, self._page, self._screen, self._waiting = url, page, Screen(page, view.size), waiting
        self._album = visitor.album if view.has_room_for_pictures else None
        self._tried, self._examine = visitor.tried, view.examine
        self._seconds_for_pictures: float = SECONDS_FOR_PICTURES
        self._verdicts: list[Verdict] = []
        self._frames_left = 0
        self._next_picture = "", 0.0  # its key, and when it was asked for

    @property
    def lacks_pictures(self) -> bool:
        return self._seconds_for_pictures <= 0

    async def whole_page(self) -> AxeResults:
        return await self._run(_EACH_PART, await run_axe(self._page, only_chosen=False), only_chosen=False)

    async def chosen_parts(self) -> AxeResults:
        return await self._run(_EACH_PART, await run_axe(self._page, only_chosen=True), only_chosen=True)

    async def behaviour(self) -> AxeResults:
        """What shows only to a keyboard, in a narrow window or over time."""
        return await self._run(_ONCE, as_axe_results([]), only_chosen=False)

    async def _run(self, stage: str, of_axe: AxeResults, *, only_chosen: bool) -> AxeResults:
        self._verdicts, self._frames_left = [], MOST_FRAMES
        await self._page.call("holdStill")
        await self._check(self._page, (), stage, only_chosen)
        for key, node in self._album.wanted(self._url, of_axe) if self._album else ():
            if self._begin_picture(key):
                await self._picture_at(*node["target"])
        await self._page.call("letGo")
        return join(of_axe, [as_axe_results(self._verdicts)])

    async def _check(self, document: Document, frames: tuple[Place, ...], stage: str, only_chosen: bool) -> None:
        for index in range(await self._drive(document, frames, "runChecks", stage, only_chosen)):
            if self._frames_left:
                self._frames_left -= 1
                place = Place(**await document.call("placeOfFrame", index))
                with contextlib.suppress(ProtocolError):  # frames come and go
                    await self._check(await document.frame(index), (*frames, place), stage, False)
        await self._screen.resize()

    async def _picture_at(self, *target: Any) -> None:
        with contextlib.suppress(ProtocolError):
            document = self._page
            for frame in target[:-1]:
                document = await document.frame(frame)
            await self._drive(document, (), "pictureAt", target[-1])

    async def _drive(self, document: Document, frames: tuple[Place, ...], job: str, *values: object) -> Any:
        step = await document.call("begin", job, *values)
        while "wish" in step:
            step = await document.call("goOn", await self._grant(document, frames, step["wish"]))
        if "error" in step:
            raise ProtocolError(step["error"])
        return step.get("result")

    async def _grant(self, document: Document, frames: tuple[Place, ...], wish: list[Any]) -> object:
        """All that a check can ask of `scanner`."""
        screen = self._screen
        match wish:
            case "report", verdict:
                return self._note(_verdict(**verdict).within(frames))
            case "recall", likeness:
                return self._tried.get(ids.digest(ascii(likeness)))
            case "remember", likeness, found if len(self._tried) < _MOST_REMEMBERED:
                self._tried[ids.digest(ascii(likeness))] = found
            case "examine", url:
                return (await self._examine(url))._asdict()
            case ("rest",):
                await self._waiting.rest()
            case ("missingPictures",):
                return await self._waiting.missing_pictures()
            case "resize", *size:
                await screen.resize((size[0], size[1]) if size else None)
            case "press", keys:
                await screen.press(keys)
            case "point", *place:
                await screen.point(document if place else None, *place)
            case "screenshot", area:
                return await screen.png(document, _area(area))
            case "digestOfScreen", area:
                return ids.digest(await screen.png(document, _area(area)))
            case "photograph", area:
                self._keep_picture(await screen.picture(document, _area(area)))
        return None

    def _note(self, verdict: Verdict) -> bool:
        """True if its picture is wanted."""
        self._verdicts.append(verdict)
        wanted = self._album.wanted(self._url, as_axe_results([verdict])) if self._album else ()
        return any(self._begin_picture(key) for key, _ in wanted)

    def _begin_picture(self, key: str) -> bool:
        self._next_picture = key, time.monotonic()
        return not self.lacks_pictures

    def _keep_picture(self, data_url: str | None) -> None:
        key, began = self._next_picture
        self._seconds_for_pictures -= time.monotonic() - began
        if self._album and data_url:
            self._album.add(key, data_url)


def _verdict(place: Message | None = None, **members: Any) -> Verdict:
    return Verdict(places=(Place(**place),) if place else (), **members)


def _area(rect: Message) -> Area:
    return Area(*(rect[name] for name in Area._fields))
