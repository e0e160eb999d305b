"""Request bodies wait on disk until they are whole and their turn has come."""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile
from wsgiref.types import WSGIEnvironment

from werkzeug.wsgi import get_content_length

from bridge.api.body import LIMIT
from bridge.errors import Busy, IncompleteBody
from bridge.server import deadlines

PIECE = 64 * 1024
PIECE_SECONDS = 20
BODY_SECONDS = 300

_disk = threading.Semaphore(512 * 1024 * 1024 // PIECE)


@contextmanager
def received(environ: WSGIEnvironment) -> Iterator[int]:
    """Replaces the request's input with a file, and gives its size. A body past the limit is the app's to refuse."""
    declared = get_content_length(environ) or 0
    with SpooledTemporaryFile(PIECE) as file, ExitStack() as reserved:
        for piece in _pieces(environ) if declared <= LIMIT else ():
            if file.tell():
                if not _disk.acquire(blocking=False):
                    raise Busy
                reserved.callback(_disk.release)
            file.write(piece)
            if file.tell() > LIMIT:
                break
        if (size := file.tell()) < declared <= LIMIT:
            raise IncompleteBody
        file.seek(0)
        environ["wsgi.input"] = file
        deadlines.end(environ["gunicorn.socket"])
        yield size


def _pieces(environ: WSGIEnvironment) -> Iterator[bytes]:
    ends = time.monotonic() + BODY_SECONDS
    while (left := ends - time.monotonic()) > 0:
        deadlines.start(environ["gunicorn.socket"], min(left, PIECE_SECONDS))
        try:
            piece = environ["wsgi.input"].read(PIECE)
        except OSError:  # also what gunicorn raises for a broken chunk
            break
        if not piece:
            return
        yield piece
    raise IncompleteBody
