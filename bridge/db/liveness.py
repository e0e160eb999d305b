"""Tells a frozen PostgreSQL from a slow statement.

A frozen server's kernel still answers keepalives, and a time limit would cut a migration short. So while a statement
gets no answer, a second connection asks whether the server answers at all.
"""

import threading
import time
from typing import Any, Self, TypeVar

import psycopg
from psycopg.abc import PQGen

QUIET_SECONDS = 3  # without an answer, before the server is asked
REST_SECONDS = 2  # for which a silent server is not asked again, so that queued requests do not each wait for it

Result = TypeVar("Result")

_asking = threading.Lock()
_silent_until = 0.0


class Silent(psycopg.OperationalError):
    def __init__(self) -> None:
        super().__init__("The server does not answer.")


class _Impatient(psycopg.Connection[Any]):
    """Gives up on a statement that gets no answer."""

    def wait(self, gen: PQGen[Result], *args: Any, **options: Any) -> Result:
        try:
            return super().wait(self._watched(gen), *args, **options)
        except Silent:
            self.pgconn.finish()
            raise

    def is_worth_waiting_for(self) -> bool:
        return False

    def _watched(self, steps: PQGen[Result]) -> PQGen[Result]:
        """psycopg resumes its steps when the socket is ready, and ten times a second while it is not."""
        heard_at = time.monotonic()
        try:
            wanted = next(steps)
            while True:
                if ready := (yield wanted):
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > QUIET_SECONDS:
                    if not self.is_worth_waiting_for():
                        raise Silent
                    heard_at = time.monotonic()
                wanted = steps.send(ready)
        except StopIteration as done:
            result: Result = done.value
            return result


class Connection(_Impatient):
    """Waits for a statement as long as the server answers others."""

    _parameters: dict[str, Any]

    @classmethod
    def open(cls, parameters: dict[str, Any]) -> Self:
        if is_silent():
            raise Silent
        try:
            connection = cls.connect(**parameters)
        except psycopg.errors.ConnectionTimeout:
            _note_silence()
            raise
        connection._parameters = parameters
        return connection

    def is_worth_waiting_for(self) -> bool:
        with _asking:
            if not is_silent():
                _ask(self._parameters)
            return not is_silent()


def is_silent() -> bool:
    return time.monotonic() < _silent_until


def _ask(parameters: dict[str, Any]) -> None:
    try:
        with _Impatient.connect(**parameters, autocommit=True) as connection:
            connection.execute("SELECT 1")  # a pooler accepts connections without the server
    except (Silent, psycopg.errors.ConnectionTimeout):
        _note_silence()
    except psycopg.OperationalError:
        pass  # "too many clients" is an answer too


def _note_silence() -> None:
    global _silent_until
    _silent_until = time.monotonic() + REST_SECONDS
