"""Requests take turns, so that memory and database connections do not grow with the number of clients."""

import fcntl
import socket
import tempfile
import threading
import time
import weakref
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, nullcontext
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from bridge import db
from bridge.app import REFUSAL
from bridge.errors import Busy, Problem
from bridge.server import deadlines, uploads

LARGE = 1024 * 1024  # bytes; a body needs several times its size in memory
# Together the two waits stay under the 30 seconds after which Heroku's router gives up.
LARGE_WAIT_SECONDS = 15
TURN_WAIT_SECONDS = 10
ANSWER_SECONDS = 60


class Admission:
    """Must be made before gunicorn forks, since its processes share the lock file."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._app_threads = ThreadPoolExecutor(db.POOL_SIZE)
        self._large_in_process = threading.Lock()
        self._large_on_machine = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._large_on_machine.close)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        try:
            with uploads.received(environ) as size, self._large_turn() if size > LARGE else nullcontext():
                answer = self._answer_in_turn(environ, start_response)
        except Problem as refusal:
            environ[REFUSAL] = refusal
            answer = self._answer(environ, start_response)
        deadlines.start(environ["gunicorn.socket"], ANSWER_SECONDS, socket.SHUT_RDWR)
        return answer

    def _answer_in_turn(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        turn = self._app_threads.submit(self._answer, environ, start_response)
        wait([turn], TURN_WAIT_SECONDS)
        if turn.cancel():  # only one that has not begun
            raise Busy
        return turn.result()

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        parts = ClosingIterator(self._app(environ, start_response))
        try:
            return list(parts)
        finally:
            parts.close()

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
