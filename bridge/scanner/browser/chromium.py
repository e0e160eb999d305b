"""Starts Chromium so that it reaches nothing but the proxy, and stops it."""

import asyncio
import contextlib
import logging
import os
from typing import Self

from playwright.async_api import Browser, BrowserContext, Error, HttpCredentials, Playwright, async_playwright

from bridge.scanner.browser.program import HOW_TO_INSTALL, find
from bridge.scanner.browser.visit import BrowserError, Credentials

log = logging.getLogger(__name__)

# This list replaces Playwright's, so it starts with those of its entries that matter here.
_FEATURES_OFF = (
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "PaintHolding",
    "ThirdPartyStoragePartitioning",
    # Traffic of Chromium's own
    "AimEnabled",
    "AutofillServerCommunication",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
    "Prerender2",
    "Translate",
    "WebRtcHideLocalIpsWithMdns",
    # Processes that nobody would use
    "AudioServiceOutOfProcess",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "InitialWebUI",
    "WebUIReloadButton",
)
_SWITCHES = (
    f"--disable-features={','.join(_FEATURES_OFF)}",
    # Only tabs get the real proxy, and it alone looks names up. What Chromium itself asks for ends here.
    "--proxy-server=http://nowhere.invalid",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-quic",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--block-new-web-contents",
    # One process for a page and its frames, where each embedded map or video would take one more.
    "--disable-site-isolation-trials",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--optimize-for-size",
)
# Heroku's buildpack keeps Chrome's libraries and fonts outside the system's folders.
_PASSED_ON = ("LD_LIBRARY_PATH", "FONTCONFIG_PATH")
_NODE_OPTIONS = "--max-semi-space-size=1"  # MB; Playwright's Node.js only passes messages on
_LONGEST_STOP = 10  # seconds


class Chromium:
    """It ends when its pipe to Playwright closes, and Playwright when its pipe to us does: a kill leaves neither."""

    def __init__(self, playwright: Playwright, browser: Browser) -> None:
        self._playwright, self._browser = playwright, browser

    @classmethod
    async def start(cls) -> Self:
        if not (program := find()):
            raise BrowserError(HOW_TO_INSTALL)
        os.environ.setdefault("NODE_OPTIONS", _NODE_OPTIONS)  # Playwright has no parameter for its own process
        playwright = await async_playwright().start()
        try:
            return cls(playwright, await _launch(playwright, program))
        except BaseException:
            await playwright.stop()
            raise

    async def responds(self) -> bool:
        try:
            async with asyncio.timeout(_LONGEST_STOP):
                await (await self._browser.new_browser_cdp_session()).detach()
        except Exception:  # when Playwright's own process is gone, it raises nothing more specific
            return False
        return True

    async def new_context(self, proxy: str, user_agent: str, credentials: Credentials | None) -> BrowserContext:
        return await self._browser.new_context(
            proxy={"server": proxy, "bypass": "<-loopback>"},
            user_agent=user_agent,
            http_credentials=_login(credentials) if credentials else None,
            accept_downloads=False,
            service_workers="block",
        )

    async def stop(self) -> None:
        """Playwright closes its browser as it stops, and kills one that does not obey."""
        with contextlib.suppress(Exception):
            await self._playwright.stop()


def _login(credentials: Credentials) -> HttpCredentials:
    default_port = ":443" if credentials.origin.startswith("https:") else ":80"
    origin = credentials.origin.rstrip("/").removesuffix(default_port)
    return {"origin": origin, "username": credentials.user, "password": credentials.password}


async def _launch(playwright: Playwright, program: str, *, sandbox: bool = True) -> Browser:
    try:
        return await playwright.chromium.launch(
            executable_path=program,
            args=_SWITCHES,
            ignore_default_args=["--disable-popup-blocking"],
            env={"PATH": os.defpath, **{name: os.environ[name] for name in _PASSED_ON if name in os.environ}},
            chromium_sandbox=sandbox,
            # A signal to the whole group is ours to act on: the scanner may want to finish its page.
            handle_sigint=False,
            handle_sigterm=False,
            handle_sighup=False,
        )
    except Error as error:
        if not (sandbox and "sandbox" in error.message.lower()):
            raise BrowserError(f"{program} did not start: {error.message.splitlines()[0]}") from error
    browser = await _launch(playwright, program, sandbox=False)
    log.info("Chromium runs without its sandbox, which root and some containers cannot have.")
    return browser
