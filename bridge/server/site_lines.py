"""Where requests wait for a site's lock. Only the first of a line asks the database, so other sites hardly notice."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from weakref import WeakValueDictionary

from bridge import db
from bridge.errors import Busy
from bridge.sites import sites

WAIT_SECONDS = 20  # from a request's arrival, so that it is answered before Heroku's router gives up
PAUSE_SECONDS = 0.05


class SiteLines:
    def __init__(self) -> None:
        self._lines: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._finding_line = threading.Lock()

    @contextmanager
    def waiting(self, in_turn: Callable[[Callable[[], bool]], bool]) -> Iterator[Callable[[str], None]]:
        """Gives a request a function that returns when a site is free, or raises Busy. It stays first in line."""
        ends = time.monotonic() + WAIT_SECONDS
        joined: set[str] = set()

        def wait_for(site_id: str) -> None:
            if site_id not in joined:
                with self._finding_line:
                    line = self._lines.setdefault(site_id, threading.Semaphore())
                if not line.acquire(timeout=max(0, ends - time.monotonic())):
                    raise Busy
                places.callback(line.release)
                joined.add(site_id)
            while time.monotonic() < ends:
                if in_turn(partial(_is_free, site_id)):
                    return
                time.sleep(PAUSE_SECONDS)
            raise Busy

        with ExitStack() as places:
            yield wait_for


def _is_free(site_id: str) -> bool:
    """If the database is away, the request finds that out itself."""
    try:
        with db.waiting_at_most(1), db.transaction() as session:
            sites.lock(session, site_id)
    except db.Locked:
        return False
    except db.UNAVAILABLE:
        pass
    return True
