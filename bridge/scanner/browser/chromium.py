"""Starts Chromium so that it reaches nothing but the proxy, and stops it."""

import asyncio
import contextlib
import logging
import os
import shutil
import signal
import tempfile
from asyncio.subprocess import PIPE, Process
from typing import IO, Self

from bridge.scanner.browser.program import HOW_TO_INSTALL, find
from bridge.scanner.browser.protocol import Connection, ProtocolError, Session
from bridge.scanner.browser.visit import BrowserError

log = logging.getLogger(__name__)

FEATURES_OFF = (
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "LocalNetworkAccessChecks",  # the proxy judges addresses
    "PaintHolding",
    "ThirdPartyStoragePartitioning",
    # A new frame, with a compositor of its own, for each page
    "ProactivelySwapBrowsingInstance",
    "RenderDocument",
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
    f"--disable-features={','.join(FEATURES_OFF)}",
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
    # A page is gone before TurboFan's work on it pays. axe's bytecode is kept for the tab's next page.
    "--js-flags=--optimize-for-size --no-turbofan --no-flush-bytecode",
    # A browser that nobody sits at
    "--headless",
    "--remote-debugging-pipe",
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-blink-features=AutomationControlled",  # some consent dialogs hide from `navigator.webdriver`
    "--password-store=basic",
    "--use-mock-keychain",
    "--mute-audio",
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-client-side-phishing-detection",
    "--disable-component-extensions-with-background-pages",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--disable-dev-shm-usage",  # containers give it 64 MB
    # Without these two, a screenshot may lack a photo or a tile that is not ready yet
    "--disable-checker-imaging",
    "--run-all-compositor-stages-before-draw",
    # The same page looks the same everywhere, and every tab runs at full speed
    "--disable-field-trial-config",
    "--force-color-profile=srgb",
    "--hide-scrollbars",
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    "--enable-blink-features=AudioVideoTracks",  # tells a silent film
    "--disable-back-forward-cache",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--disable-hang-monitor",
    "--disable-ipc-flooding-protection",
)
# Heroku's buildpack keeps Chrome's libraries and fonts outside the system's folders.
_PASSED_ON = ("LD_LIBRARY_PATH", "FONTCONFIG_PATH")
# Without a sandbox, processes of their own for graphics and the network protect nothing.
_WITHOUT_SANDBOX = ("--no-sandbox", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2")
# Chromium wants its pipe as files 3 and 4. The shell outlives us if we are killed, and clears up after it.
_SHELL = '"$@" 3<&0 4>&1 </dev/null >&2; rm -rf "$0"; kill -9 0'
_LONGEST_MESSAGE = 256 * 1024 * 1024
_LONGEST_START = 60  # seconds
_LONGEST_ANSWER = 10  # seconds
_LONGEST_STOP = 5  # seconds


class Chromium:
    """It ends when its pipe to us closes, so a killed scanner leaves none behind."""

    def __init__(self, process: Process, profile: str) -> None:
        assert process.stdout and process.stdin
        self._process, self._pipe, self._profile = process, process.stdin, profile
        self.session = Session(Connection(process.stdout, process.stdin))

    @property
    def pid(self) -> int:
        """All its processes are in this one's session."""
        return self._process.pid

    @classmethod
    async def start(cls) -> Self:
        if not (program := find()):
            raise BrowserError(HOW_TO_INSTALL)
        with tempfile.TemporaryFile() as output:
            if chromium := await cls._launch(program, (), output):
                return chromium
            has_no_sandbox = "sandbox" in _read(output).lower()
            if has_no_sandbox and (chromium := await cls._launch(program, _WITHOUT_SANDBOX, output)):
                log.info("Chromium runs without its sandbox, which root and some containers cannot have.")
                return chromium
            last_words = _read(output).strip().rpartition("\n")[2]
        raise BrowserError(f"{program} did not start: {last_words or 'it gave no reason.'}")

    @classmethod
    async def _launch(cls, program: str, switches: tuple[str, ...], output: IO[bytes]) -> Self | None:
        profile = tempfile.mkdtemp(prefix="a11y-bridge-chromium-")
        process = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _SHELL, profile, program, *_SWITCHES, *switches, f"--user-data-dir={profile}"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=output,
            limit=_LONGEST_MESSAGE,
            env={"PATH": os.defpath, **{name: os.environ[name] for name in _PASSED_ON if name in os.environ}},
            start_new_session=True,  # a signal to our group is ours to act on: the scanner may want to finish its page
        )
        chromium, has_started = cls(process, profile), False
        try:
            has_started = await chromium.responds(_LONGEST_START)
        finally:
            if not has_started:
                await chromium.stop()
        return chromium if has_started else None

    async def responds(self, within: float = _LONGEST_ANSWER) -> bool:
        with contextlib.suppress(ProtocolError, TimeoutError):
            await asyncio.wait_for(self.session.send("Browser.getVersion"), within)
            return True
        return False

    async def stop(self) -> None:
        self._pipe.close()
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._process.wait(), _LONGEST_STOP)
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS raises the second for zombies
                os.killpg(self._process.pid, signal.SIGKILL)
            shutil.rmtree(self._profile, ignore_errors=True)


def _read(output: IO[bytes]) -> str:
    output.seek(0)
    return output.read().decode(errors="replace")
