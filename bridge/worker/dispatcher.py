"""Offers queued scans to the scanners. It starts from SQL each time, so an emptied Redis costs one round."""

import time

from redis import Redis

from bridge import db, queue, scan_queue
from bridge.scheduling import credentials, scanners, turns

NOTE_EVERY = 10.0  # seconds


class Dispatcher:
    def __init__(self) -> None:
        self._redis = Redis(connection_pool=queue.pool())
        self._note_at = 0.0

    def __call__(self) -> None:
        queue.if_available(self._dispatch)

    def _dispatch(self) -> None:
        if not scan_queue.scanners(self._redis):
            return
        if time.monotonic() >= self._note_at:
            with db.transaction() as session:
                scanners.note_seen(session)
            self._note_at = time.monotonic() + NOTE_EVERY
        for lane in scan_queue.LANES:
            with db.reading() as session:
                request = turns.next_in(session, lane)
            if request:
                scan_id, attempt = request.scan_id, request.attempts + 1
                scan_queue.offer(self._redis, lane, scan_id, attempt, credentials.issue(scan_id, attempt))
