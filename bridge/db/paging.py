"""Cursor paging, newest first. A page costs the same however deep it lies."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Select
from sqlalchemy.orm import InstrumentedAttribute, Session

Row = TypeVar("Row")


@dataclass(frozen=True)
class Page(Generic[Row]):
    data: Sequence[Row]
    next_cursor: str | None


def newest_first(
    session: Session, query: Select[Row], key: InstrumentedAttribute[Any], limit: int = 25, cursor: str | None = None
) -> Page[Row]:
    if cursor:
        query = query.where(key < cursor)
    rows = session.scalars(query.order_by(key.desc()).limit(limit + 1)).all()
    return Page(rows[:limit], getattr(rows[limit - 1], key.key) if len(rows) > limit else None)


def by_offset(rows: Sequence[Row], limit: int, cursor: int | None) -> Page[Row]:
    """For lists in another order than by age. `rows` begin at the cursor, and hold one more if there is a next page."""
    return Page(rows[:limit], str((cursor or 0) + limit) if len(rows) > limit else None)


def in_query_order(session: Session, query: Select[Row], limit: int = 25, cursor: int | None = None) -> Page[Row]:
    return by_offset(session.scalars(query.offset(cursor or 0).limit(limit + 1)).all(), limit, cursor)
