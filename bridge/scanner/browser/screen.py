"""A tab's screen, keyboard and pointer. Places are given as a document sees them, be it the page or a frame."""

import contextlib
import string
from typing import NamedTuple

from bridge.scanner.browser.document import Document
from bridge.scanner.browser.protocol import Message, ProtocolError
from bridge.scanner.browser.window import resize
from bridge.scans.report import MOST_PICTURE_BYTES

_WIDEST_PICTURE = 640  # px
_QUALITIES = (60, 25, 0)  # the first that is small enough
_CAPTURES_PER_PURGE = 3
_MODIFIERS = {"Alt": 1, "Control": 2, "Shift": 8}
_KEYS = {"Tab": ("Tab", 9), "Escape": ("Escape", 27)} | {
    letter: (f"Key{letter.upper()}", ord(letter.upper())) for letter in string.ascii_lowercase
}


class Area(NamedTuple):
    x: float
    y: float
    width: float = 0
    height: float = 0


class Screen:
    def __init__(self, page: Document, size: tuple[int, int]) -> None:
        self._page, self._session = page, page.session
        self._usual_size = self._size = size
        self._captures = 0

    async def resize(self, size: tuple[int, int] | None = None) -> None:
        """Without a size, back to the usual one."""
        if (size := size or self._usual_size) != self._size:
            self._size = size
            await resize(self._session, *size)

    async def press(self, keys: str) -> None:
        """Such as `Shift+Tab`."""
        *modifiers, key = keys.split("+")
        code, number = _KEYS[key]
        event = {"key": key, "code": code, "windowsVirtualKeyCode": number}
        event |= {"modifiers": sum(_MODIFIERS[one] for one in modifiers)}
        for kind in ("rawKeyDown", "keyUp"):
            await self._session.send("Input.dispatchKeyEvent", event | {"type": kind})

    async def point(self, document: Document | None, x: float = 0, y: float = 0) -> None:
        origin = await self._origin(document or self._page)
        await self._session.send(
            "Input.dispatchMouseEvent", {"type": "mouseMoved", "x": origin.x + x, "y": origin.y + y}
        )

    async def png(self, document: Document, area: Area) -> str:
        """In base64."""
        return await self._capture(document, area, 1, {"optimizeForSpeed": True})

    async def picture(self, document: Document, area: Area) -> str | None:
        """As a data URL, if one can be had."""
        with contextlib.suppress(ProtocolError):
            for quality in _QUALITIES if area.width and area.height else ():
                scale = min(1, _WIDEST_PICTURE / area.width)
                base64 = await self._capture(document, area, scale, {"format": "webp", "quality": quality})
                if len(base64) * 3 // 4 < MOST_PICTURE_BYTES:
                    return f"data:image/webp;base64,{base64}"
        return None

    async def _capture(self, document: Document, area: Area, scale: float, options: Message) -> str:
        origin = await self._origin(document)
        scrolled = (await self._session.send("Page.getLayoutMetrics"))["cssLayoutViewport"]
        x, y = round(scrolled["pageX"] + origin.x + area.x), round(scrolled["pageY"] + origin.y + area.y)
        clip = {"x": x, "y": y, "width": area.width, "height": area.height, "scale": scale}
        shot = await self._session.send("Page.captureScreenshot", {"clip": clip, **options})
        self._captures += 1
        if self._captures % _CAPTURES_PER_PURGE == 0:  # else each photo that was painted stays decoded
            await self._session.send("Memory.simulatePressureNotification", {"level": "critical"})
        return str(shot["data"])

    async def _origin(self, document: Document) -> Area:
        if document.frame_id == self._page.frame_id:
            return Area(0, 0)
        owner = await self._session.send("DOM.getFrameOwner", {"frameId": document.frame_id})
        box = await self._session.send("DOM.getBoxModel", {"backendNodeId": owner["backendNodeId"]})
        return Area(*box["model"]["content"][:2])
