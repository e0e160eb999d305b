"""The scanners' heartbeat. They write it to Redis, and the worker copies it to SQL, where it outlasts Redis."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.scheduling.model import ScannerHeartbeat

MISSED = timedelta(minutes=5)


def note_seen(session: Session) -> None:
    session.connection().execute(db.insert_or_replace(ScannerHeartbeat), {"id": 1, "at": clock.now()})


def last_seen(session: Session) -> datetime | None:
    return session.scalar(select(ScannerHeartbeat.at))


def is_running(session: Session) -> bool:
    at = last_seen(session)
    return bool(at and clock.now() - at < MISSED)
