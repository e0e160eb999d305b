"""HTML to a tagged PDF. WeasyPrint runs in a process of its own, which gives its memory back and can be stopped."""

import os
import subprocess
import sys
from collections import OrderedDict

from bridge import ids
from bridge.errors import TooLarge
from bridge.language import Phrase

MOST_SECONDS = 18  # with the wait for its turn, under the 30 seconds after which Heroku's router gives up
MOST_KEPT, MOST_BYTES_KEPT = 100, 5_000_000
OUT_OF_MEMORY = 3  # the process's exit status
# What the process gets of the environment. No secret is among them.
_SETTINGS = ("PATH", "HOME", "PYTHON", "FONTCONFIG", "XDG", "LD_", "DYLD_")

_kept: OrderedDict[str, bytes | None] = OrderedDict()  # by the HTML's digest; None: it is too large


def write(html: str) -> bytes:
    """The last ones are kept, so that asking again and again for a public one costs nothing.

    A process makes one at a time: `server.admission` and the worker see to that.
    """
    if (key := ids.digest(html)) not in _kept:
        _kept[key] = _run(html)
    content = _kept[key]
    while len(_kept) > MOST_KEPT or sum(map(len, filter(None, _kept.values()))) > MOST_BYTES_KEPT:
        _kept.popitem(last=False)
    if content is None:
        raise TooLarge(Phrase("This text is too long to be made into a PDF."))
    return content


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
