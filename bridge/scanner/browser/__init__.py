"""Opens pages in Chromium and runs axe-core on what a visitor would see."""

from bridge.scanner.browser.pool import Browser
from bridge.scanner.browser.program import HOW_TO_INSTALL, find
from bridge.scanner.browser.tabs import Tabs
from bridge.scanner.browser.visit import BrowserError, Credentials, Visit

__all__ = ["HOW_TO_INSTALL", "Browser", "BrowserError", "Credentials", "Tabs", "Visit", "find"]
