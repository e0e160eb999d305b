"""Plays the worker's dispatcher and a scanner by hand, for tests that need no browser."""

from bridge import db
from bridge.scan_queue import LANES
from bridge.scheduling import credentials, scanners, turns
from tests.support.clients import Caller


def request(site, status=202, **body):
    with db.transaction() as session:
        scanners.note_seen(session)
    return site.post("/sites/current/scan-requests", body, status)


def next_attempt(caller, lanes=LANES):
    """A caller with the credential that the next job would carry, or None."""
    with db.reading() as session:
        found = next(filter(None, (turns.next_in(session, lane) for lane in lanes)), None)
    return found and Caller(caller.send, credentials.issue(found.scan_id, found.attempts + 1), id=found.scan_id)


def start(caller, lanes=LANES):
    attempt = next_attempt(caller, lanes)
    attempt.assignment = attempt.post("/attempt/start", status=200)
    return attempt


def progress(attempt, done=1, total=2, status=204):
    return attempt.expect(status, "PUT", "/attempt/progress", {"done": done, "total": total})
