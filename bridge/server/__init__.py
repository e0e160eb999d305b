"""What stands between gunicorn and the app, so that no client can use up the web process.

Each connection has a thread that only waits for its client, against a deadline. A request that has arrived whole then
takes its turn on one of a few threads that run the app.
"""

from wsgiref.types import WSGIApplication

from bridge.app import create_app
from bridge.server.admission import Admission


def create() -> WSGIApplication:
    return Admission(create_app())
