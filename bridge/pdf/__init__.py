"""HTML to a tagged PDF. WeasyPrint runs in a process of its own, which gives its memory back and can be stopped."""

import contextlib
import os
import signal
import struct
import subprocess
import sys
import threading
import time
from collections import OrderedDict

from bridge import ids
from bridge.errors import Busy, TooLarge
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
    is_fresh, process = _process is None, _process or _start()
    assert process.stdin and process.stdout
    with contextlib.suppress(BrokenPipeError, struct.error):
        process.stdin.write(REQUEST.pack(max(deadline - time.monotonic(), 0.001), len(html)) + html)
        process.stdin.flush()
        (length,) = ANSWER.unpack(process.stdout.read(ANSWER.size))
        if len(content := process.stdout.read(length)) == length:
            _process = process
            return content
    _process = None
    with contextlib.suppress(BrokenPipeError), process:
        process.wait()
    if not is_fresh and time.monotonic() < deadline:  # it had stopped waiting, or earlier ones had used up its memory
        return _lay_out(html, deadline)
    if process.returncode == -signal.SIGTERM:  # a deploy stops every process
        raise Busy
    if process.returncode == OUT_OF_MEMORY or process.returncode < 0:  # Pango aborts without memory
        return None
    raise subprocess.CalledProcessError(process.returncode, process.args)


def _start() -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name.startswith(_SETTINGS)}
    pipe = subprocess.PIPE
    process = subprocess.Popen([sys.executable, "-m", __name__], stdin=pipe, stdout=pipe, env=environment)
    threading.Thread(target=process.wait, daemon=True).start()  # so that it leaves no zombie
    return process
