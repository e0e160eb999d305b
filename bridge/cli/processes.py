"""The service's real processes, as children of a command."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any

import click


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Children:
    def __init__(self, stack: ExitStack, output: IO[Any] | None) -> None:
        self._stack, self._output = stack, output
        self._running: dict[str, subprocess.Popen[bytes]] = {}

    def start_redis(self) -> str:
        """A private server that only this user can reach. It saves nothing, since SQL is the record."""
        if not shutil.which("redis-server"):
            raise click.ClickException(
                "redis-server is missing. Install it: apt install redis-server, brew install redis"
            )
        path = self._stack.enter_context(tempfile.TemporaryDirectory()) + "/redis"
        self._start("Redis", "redis-server", "--port", "0", "--unixsocket", path, "--save", "", "--loglevel", "warning")
        return f"unix://{path}"

    def start_service(self, port: int) -> None:
        web = ("gunicorn", "--config", "python:bridge.gunicorn_config", "--bind", f"127.0.0.1:{port}")
        self._start("The web process", sys.executable, "-m", *web)
        self._start("The worker", sys.executable, "-m", "bridge.worker")
        while not is_listening(port):
            self.check()
            time.sleep(0.1)

    def start_scanner(self) -> None:
        self._start("The scanner", sys.executable, "-m", "bridge.scanner")

    def check(self) -> None:
        for name, child in self._running.items():
            if child.poll() is not None:
                raise click.ClickException(f"{name} has ended, with status {child.returncode}.")

    def wait(self) -> None:
        while True:
            self.check()
            time.sleep(0.5)

    def _start(self, name: str, *command: str) -> None:
        child = subprocess.Popen(command, stdout=self._output, stderr=self._output, stdin=subprocess.DEVNULL)
        self._running[name] = child
        self._stack.callback(child.wait)
        self._stack.callback(child.terminate)


@contextmanager
def children(output: IO[Any] | None = None) -> Iterator[Children]:
    """Ctrl-C and SIGTERM end the block quietly. Every child is stopped, the last first."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    os.umask(0o077)
    with ExitStack() as stack:
        try:
            yield Children(stack, output)
        except KeyboardInterrupt:
            click.echo("Stopping …")
