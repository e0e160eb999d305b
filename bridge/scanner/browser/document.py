"""Calls our scripts in a document, in a world of their own that its scripts and its security policy do not reach."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Self

from bridge.scanner.browser.protocol import ProtocolError, Session

MOST_FRAMES = 30  # axe reports the others as not tested
_WORLD = "a11y-bridge"
_AMONG_THE_PAGES = ("clock", "page")
_APART = ("dom", "waiting", "staying", "dialogs", "scrolling", "opening", "assess", "tuning", "outline")
_FOR_CHECKS = ("checks", "reading", "keyboard", "screen", "languages")


def script(name: str) -> str:
    return (files(__package__) / "scripts" / f"{name}.js").read_text(encoding="utf-8")


def _axe() -> str:
    return (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")


@cache
def axe_version() -> str:
    return _axe().partition("axe v")[2].split(maxsplit=1)[0]


@cache
def _own_world() -> str:
    # Elements are globals by their id, and axe would take <div id="module"> for a module loader.
    loader = f"function loadAxe(setTimeout, module, define, exports) {{\n{_axe()}\n}}"
    checks = sorted((one for one in files("bridge.checks").iterdir() if one.name.endswith(".js")), key=str)
    each_in_its_scope = (f"(() => {{\n{one.read_text(encoding='utf-8')}\n}})();" for one in checks)
    return "\n".join([loader, *map(script, _APART + _FOR_CHECKS), *each_in_its_scope])


async def install_scripts(session: Session) -> None:
    """For every document that the tab will show."""
    await session.send("Page.enable")
    await session.send("Runtime.enable")  # without it, a frame that may run no script gets none of ours
    await session.send("Page.addScriptToEvaluateOnNewDocument", {"source": "\n".join(map(script, _AMONG_THE_PAGES))})
    await session.send("Page.addScriptToEvaluateOnNewDocument", {"source": _own_world(), "worldName": _WORLD})


@dataclass(frozen=True)
class Document:
    """A page or a frame. Once that has moved on to another address, calls raise `ProtocolError`."""

    session: Session
    frame_id: str
    world: int

    @classmethod
    async def of(cls, session: Session, frame_id: str) -> Self:
        world = await session.send("Page.createIsolatedWorld", {"frameId": frame_id, "worldName": _WORLD})
        return cls(session, frame_id, world["executionContextId"])

    async def call(self, function: str, *arguments: object) -> Any:
        # As one string, a large result passes through the protocol unexamined.
        call = f"(async () => JSON.stringify(await {function}(...{json.dumps(arguments)}) ?? null))()"
        return json.loads((await self._evaluate(call))["value"])

    async def frame(self, which: int | str | list[str]) -> "Document":
        """By its selector, or its place among the frames that axe or the checks last found here."""
        element = await self._evaluate(f"frameAt({json.dumps(which)})")
        described = await self.session.send("DOM.describeNode", {"objectId": element.get("objectId", "")})
        return await Document.of(self.session, described["node"].get("frameId", ""))

    async def _evaluate(self, expression: str) -> Any:
        options = {"expression": expression, "contextId": self.world, "awaitPromise": True}
        answer = await self.session.send("Runtime.evaluate", options)
        if "exceptionDetails" in answer:
            raise ProtocolError(answer["result"].get("description", "A script failed."))
        return answer["result"]


async def frame_ids(session: Session) -> list[str]:
    """The page's own comes first."""
    trees = [(await session.send("Page.getFrameTree"))["frameTree"]]
    for tree in trees:
        trees.extend(tree.get("childFrames", []))
    return [tree["frame"]["id"] for tree in trees]
