"""HTML to a tagged PDF. WeasyPrint runs in a process of its own, which gives its memory back and can be stopped."""

import atexit
import contextlib
import os
import struct
import subprocess
import sys
import time
from collections import OrderedDict

from bridge import ids
from bridge.errors import TooLarge
from bridge.language import Phrase

MOST_SECONDS = 18  # with the wait for its turn, under the 30 seconds after which Heroku's router gives up
MOST_KEPT, MOST_BYTES_KEPT = 100, 5_000_000
OUT_OF_MEMORY = 3  # the process's exit status
REQUEST, ANSWER = struct.Struct("!dI"), struct.Struct("!I")  # the seconds allowed and the HTML's length; the PDF's
# What the process gets of the environment. No secret is among them.
_SETTINGS = ("PATH", "HOME", "PYTHON", "FONTCONFIG", "XDG", "LD_", "DYLD_")

_kept: OrderedDict[str, bytes | None] = OrderedDict()  # by the HTML's digest; None: it is too large
_process: subprocess.Popen[bytes] | None = None


def write(html: str) -> bytes:
    """The last ones are kept, so that asking again and again for a public one costs nothing.

    A process asks for one at a time: `server.admission` and the worker see to that.
    """
    if (key := ids.digest(html)) not in _kept:
        _kept[key] = _lay_out(html.encode(), time.monotonic() + MOST_SECONDS)
    content = _kept[key]
    while len(_kept) > MOST_KEPT or sum(map(len, filter(None, _kept.values()))) > MOST_BYTES_KEPT:
        _kept.popitem(last=False)
    if content is None:
        raise TooLarge(Phrase("This text is too long to be made into a PDF."))
    return content


def _lay_out(html: bytes, deadline: float) -> bytes | None:
    """Starting takes as long as a report does, so the process waits a moment for the next."""
    global _process
    is_fresh = _process is None
    environment = {name: value for name, value in os.environ.items() if name.startswith(_SETTINGS)}
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    _process = _process or subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment)
    assert _process.stdin and _process.stdout
    with contextlib.suppress(BrokenPipeError, struct.error):
        _process.stdin.write(REQUEST.pack(max(deadline - time.monotonic(), 0.001), len(html)) + html)
        _process.stdin.flush()
        (length,) = ANSWER.unpack(_process.stdout.read(ANSWER.size))
        if len(content := _process.stdout.read(length)) == length:
            return content
    status = _end()
    if not is_fresh and time.monotonic() < deadline:  # it had stopped waiting, or earlier ones had used up its memory
        return _lay_out(html, deadline)
    if status == OUT_OF_MEMORY or status < 0:  # Pango aborts without memory
        return None
    raise subprocess.CalledProcessError(status, command)


@atexit.register
def _end() -> int:
    global _process
    ending, _process = _process, None
    if not ending:
        return 0
    with contextlib.suppress(BrokenPipeError), ending:
        pass
    return ending.wait()
