"""A scan's progress on standard error: a bar in a terminal, a line now and then in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

from bridge.scanner.visits import OnProgress

SECONDS_BETWEEN_LINES = 5


@contextmanager
def shown() -> Iterator[OnProgress]:
    if not sys.stderr.isatty():
        yield _Lines()
        return
    columns = (BarColumn(), MofNCompleteColumn(), "pages", TimeElapsedColumn())
    with Bar(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


class _Lines:
    def __init__(self) -> None:
        self._due = 0.0

    def __call__(self, done: int, total: int) -> None:
        if done and total > 1 and (done == total or time.monotonic() >= self._due):
            self._due = time.monotonic() + SECONDS_BETWEEN_LINES
            click.echo(f"{done} of {total} pages", err=True)
