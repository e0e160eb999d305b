"""Mails that recur. A row says when the next is due, and moves on in the transaction that queues the mail."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock, logs
from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Model, belongs_to

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(hours=1)


class Round(Model):
    __abstract__ = True

    org_id: Mapped[Id] = belongs_to(Organisation, primary_key=True, sort_order=-1)
    due_at: Mapped[datetime] = mapped_column(index=True)


Kind = TypeVar("Kind", bound=Round)


def run_next(session: Session, kind: type[Kind], run: Callable[[Session, Kind, datetime], None]) -> bool:
    """Runs the round that is due first; false if none is. One that fails queues nothing, and makes way for others."""
    now = clock.now()
    query = select(kind).where(kind.due_at <= now).order_by(kind.due_at).limit(1)
    if not (due := session.scalar(query.with_for_update(skip_locked=True))):
        return False
    try:
        with session.begin_nested():
            run(session, due, now)
    except Exception:
        log.exception(logs.line("mail_round_crashed", kind=kind.__name__, org_id=due.org_id))
        due.due_at = now + RETRY_AFTER
    return True
