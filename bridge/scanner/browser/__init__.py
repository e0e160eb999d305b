"""Opens pages in Chromium and runs axe-core and our checks on what a visitor would see."""

from bridge.scanner.browser.album import Album
from bridge.scanner.browser.document import axe_version
from bridge.scanner.browser.pool import ANY_LANGUAGE, Browser
from bridge.scanner.browser.program import HOW_TO_INSTALL, find
from bridge.scanner.browser.tabs import Tabs
from bridge.scanner.browser.visit import BrowserError, Credentials, FileFacts, Outline, Response, Source, Visit

__all__ = [
    "ANY_LANGUAGE",
    "HOW_TO_INSTALL",
    "Album",
    "Browser",
    "BrowserError",
    "Credentials",
    "FileFacts",
    "Outline",
    "Response",
    "Source",
    "Tabs",
    "Visit",
    "axe_version",
    "find",
]
