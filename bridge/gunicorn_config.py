"""gunicorn's settings. WEB_CONCURRENCY sets the number of processes."""

import ctypes
import gc
import os
import platform

from bridge.config import settings_or_exit

settings_or_exit()

wsgi_app = "bridge.server:create()"
bind = f"0.0.0.0:{os.environ.get('PORT', '8000')}"
workers = int(os.environ.get("WEB_CONCURRENCY", "2"))
worker_class = "bridge.server.worker.Worker"
threads = 256  # they only wait for clients, and are started as needed
preload_app = True  # connections are opened on first use, so none is shared across the fork
keepalive = 95  # longer than Heroku's router keeps an idle connection, so that it is never handed a closed one
graceful_timeout = 20
control_socket_disable = True
# Heroku's buildpack turns the access log on. A path, a query or a Referer may hold a secret; a route cannot.
access_log_format = 'level=INFO event=request method=%(m)s route="%({bridge.route}e)s" status=%(s)s duration_ms=%(M)s'

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def on_starting(_server: object) -> None:
    # Left alone, glibc keeps the memory of a large report, and does so for each thread.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 1024 * 1024)
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)


def when_ready(_server: object) -> None:
    gc.freeze()  # what is loaded by now stays, so no collection needs to pause a request for it
