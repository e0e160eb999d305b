"""Mails that recur. A row says when the next is due, and moves on in the transaction that queues the mail."""

from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock
from bridge.accounts.organisations import Organisation
from bridge.db import picking
from bridge.db.model import Id, Model, belongs_to


class Round(Model):
    __abstract__ = True

    org_id: Mapped[Id] = belongs_to(Organisation, primary_key=True, sort_order=-1)
    due_at: Mapped[datetime] = mapped_column(index=True)


Kind = TypeVar("Kind", bound=Round)


def run_next(session: Session, kind: type[Kind], run: Callable[[Session, Kind, datetime], None]) -> bool:
    """Runs the round that has been due longest, and says whether there was one."""
    now = clock.now()
    due = select(*kind.__mapper__.primary_key).where(kind.due_at <= now).order_by(kind.due_at)
    if not (found := picking.several(session, due.with_for_update(skip_locked=True), 1)):
        return False
    run(session, session.get_one(kind, found[0]), now)
    return True
