"""HTML to a tagged PDF. WeasyPrint runs in a process of its own, which gives its memory back and can be stopped."""

import os
import subprocess
import sys
import threading
from collections import OrderedDict

from bridge import ids
from bridge.errors import Busy, TooLarge
from bridge.language import Phrase

# Together they stay under the 30 seconds after which Heroku's router gives up.
MOST_SECONDS, TURN_WAIT_SECONDS = 18, 10
MOST_KEPT = 100
OUT_OF_MEMORY = 3  # the process's exit status
# What the process gets of the environment. No secret is among them.
_SETTINGS = ("PATH", "HOME", "PYTHON", "FONTCONFIG", "XDG", "LD_", "DYLD_")

_turn = threading.Lock()
_kept: OrderedDict[str, bytes | None] = OrderedDict()  # by the HTML's digest; None: it is too large


def write(html: str) -> bytes:
    """One at a time. The last ones are kept, so that asking again and again for a public one costs nothing."""
    key = ids.digest(html)
    try:
        content = _kept[key]
    except KeyError:
        content = _write_in_turn(key, html)
    if content is None:
        raise TooLarge(Phrase("This text is too long to be made into a PDF."))
    return content


def _write_in_turn(key: str, html: str) -> bytes | None:
    if not _turn.acquire(timeout=TURN_WAIT_SECONDS):
        raise Busy
    try:
        if key not in _kept:
            _kept[key] = _run(html)
            if len(_kept) > MOST_KEPT:
                _kept.popitem(last=False)
        return _kept[key]
    finally:
        _turn.release()


def _run(html: str) -> bytes | None:
    command = [sys.executable, "-m", __name__]
    environment = {name: value for name, value in os.environ.items() if name.startswith(_SETTINGS)}
    try:
        return subprocess.check_output(command, input=html.encode(), env=environment, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        return None
    except subprocess.CalledProcessError as failure:
        if failure.returncode == OUT_OF_MEMORY or failure.returncode < 0:  # Pango aborts without memory
            return None
        raise
