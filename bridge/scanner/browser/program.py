"""Finds Chromium on this machine."""

import os
import shutil

HOW_TO_INSTALL = (
    "Chromium was not found. Install it (Debian: apt install chromium; macOS: brew install --cask google-chrome), "
    "or set BRIDGE_CHROMIUM to the path of Chromium or Chrome."
)
_NAMES = (
    "chromium",
    "chrome",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",  # on Ubuntu this may be a stub that only asks for the snap
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find() -> str | None:
    """The program that `BRIDGE_CHROMIUM` names or, without that setting, the first that is installed."""
    if named := os.environ.get("BRIDGE_CHROMIUM", "").strip():
        return shutil.which(os.path.expanduser(named))  # noqa: PTH111
    return next(filter(None, map(shutil.which, _NAMES)), None)
