"""Requests take turns, so that memory and database connections do not grow with the number of clients."""

import fcntl
import socket
import tempfile
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from typing import TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from bridge import db
from bridge.api.authentication import REPEATED
from bridge.app import REFUSAL
from bridge.errors import Busy, Problem
from bridge.server import deadlines, uploads
from bridge.server.site_lines import SiteLines

LARGE = 1024 * 1024  # bytes; a body needs several times its size in memory
# Together the two waits stay under the 30 seconds after which Heroku's router gives up.
LARGE_WAIT_SECONDS = 15
TURN_WAIT_SECONDS = 10
FILE_WAIT_SECONDS = 10
SLOW_FILES = ("pdf", ".zip")  # how their paths end
ANSWER_SECONDS = 60
PATIENCE_MS = 100  # for a lock, while a request has its turn

Result = TypeVar("Result")


class Admission:
    """Must be made before gunicorn forks, since its processes share the lock file."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._app_threads = ThreadPoolExecutor(db.POOL_SIZE)
        self._lines = SiteLines()
        self._slow_file = threading.Lock()
        self._large_in_process = threading.Lock()
        self._large_on_machine = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._large_on_machine.close)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        try:
            with uploads.received(environ) as size, self._file_turn(environ["PATH_INFO"]):
                answer = self._answer_when_free(environ, start_response, size)
        except Problem as refusal:
            environ[REFUSAL] = refusal
            answer = self._answer(environ, start_response)
        deadlines.start(environ["gunicorn.socket"], ANSWER_SECONDS, socket.SHUT_RDWR)
        return answer

    def _answer_when_free(self, environ: WSGIEnvironment, start_response: StartResponse, size: int) -> list[bytes]:
        """A request whose site is locked gives up its turn and its connection, waits for the site, and starts anew."""
        with self._lines.waiting(self._in_turn) as wait_for:
            while True:
                try:
                    with self._large_turn() if size > LARGE else nullcontext():
                        return self._in_turn(partial(self._answer_unless_locked, environ, start_response))
                except db.Locked as locked:
                    wait_for(locked.site_id)
                    environ["wsgi.input"].seek(0)
                    environ[REPEATED] = True

    def _in_turn(self, work: Callable[[], Result]) -> Result:
        turn = self._app_threads.submit(work)
        wait([turn], TURN_WAIT_SECONDS)
        if turn.cancel():  # only one that has not begun
            raise Busy
        return turn.result()

    def _answer_unless_locked(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        with db.waiting_at_most(PATIENCE_MS):
            return self._answer(environ, start_response)

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        parts = ClosingIterator(self._app(environ, start_response))
        try:
            return list(parts)
        finally:
            parts.close()

    @contextmanager
    def _file_turn(self, path: str) -> Iterator[None]:
        """However many PDFs are asked for, they take one of the turns, and leave the others to everyone else."""
        with ExitStack() as held:
            if path.rstrip("/").endswith(SLOW_FILES):
                if not self._slow_file.acquire(timeout=FILE_WAIT_SECONDS):
                    raise Busy
                held.callback(self._slow_file.release)
            yield

    @contextmanager
    def _large_turn(self) -> Iterator[None]:
        """One large body at a time, across the processes. The kernel frees a killed process's file lock."""
        ends = time.monotonic() + LARGE_WAIT_SECONDS
        with ExitStack() as held:
            if not self._large_in_process.acquire(timeout=LARGE_WAIT_SECONDS):
                raise Busy
            held.callback(self._large_in_process.release)
            while not self._lock_file():
                if time.monotonic() > ends:
                    raise Busy
                time.sleep(0.02)
            held.callback(fcntl.lockf, self._large_on_machine, fcntl.LOCK_UN)
            yield

    def _lock_file(self) -> bool:
        try:
            fcntl.lockf(self._large_on_machine, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
