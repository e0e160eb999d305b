"""A browser with a few tabs."""

import asyncio
from collections.abc import Callable
from importlib.resources import files
from typing import Self

from playwright.async_api import Error, async_playwright

from bridge.scanner.browser.program import HOW_TO_INSTALL, find
from bridge.scanner.browser.visit import BrowserError, Credentials, Visit


class Browser:
    def __init__(
        self, *, proxy: str, user_agent: str, credentials: Credentials | None = None, tabs: int = 2, timeout: float = 60
    ) -> None:
        self._proxy, self._user_agent, self._credentials, self._timeout = proxy, user_agent, credentials, timeout
        self._free = asyncio.Semaphore(tabs)

    async def __aenter__(self) -> Self:
        if not (program := find()):
            raise BrowserError(HOW_TO_INSTALL)
        self._playwright = await async_playwright().start()
        self._chromium = await self._playwright.chromium.launch(
            executable_path=program, proxy={"server": self._proxy, "bypass": "<-loopback>"}
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._chromium.close()
        await self._playwright.stop()

    async def visit(self, url: str, *, phone: bool = False, wanted: Callable[[str], bool] = lambda _: True) -> Visit:
        login = self._credentials
        async with (
            self._free,
            await self._chromium.new_context(
                user_agent=self._user_agent,
                http_credentials=login and {"origin": login.origin, "username": login.user, "password": login.password},
            ) as context,
        ):
            await context.add_init_script((files("axe_playwright_python") / "axe.min.js").read_text())
            page = await context.new_page()
            try:
                response = await page.goto(url, timeout=self._timeout * 1000)
                assert response
                if response.status >= 400 or (page.url != url and not wanted(page.url)):
                    return Visit(page.url, response.status, response.headers.get("retry-after"))
                if "html" not in response.headers.get("content-type", "html"):
                    return Visit(page.url, response.status, is_page=False)
                results = await page.evaluate("axe.run()")
                return Visit(
                    page.url,
                    response.status,
                    results=results,
                    links=await page.evaluate("[...document.links].map(a => a.href)"),
                )
            except Error as error:
                if "Download is starting" in error.message:
                    return Visit(url, is_page=False)
                return Visit(url, error=error.message.splitlines()[0])
