"""How a chore picks its rows, so that the worker knows which of them to set aside when the chore raises."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Select, tuple_
from sqlalchemy.orm import Session

Key = tuple[str, ...]


@dataclass
class Pick:
    """What one transaction may pick, and what it has picked."""

    set_aside: set[Key] = field(default_factory=set)
    at_most: int | None = None
    picked: list[Key] = field(default_factory=list)

    def govern(self, session: Session) -> None:
        session.info[Pick] = self


def several(session: Session, keys: Select[*tuple[Any, ...]], at_most: int) -> list[Key]:
    """The first keys that are not set aside. Select keys alone: loading a damaged row may be what raises."""
    pick: Pick = session.info.get(Pick) or Pick()
    if pick.set_aside:
        keys = keys.where(tuple_(*keys.selected_columns).not_in(pick.set_aside))
    found = [tuple(row) for row in session.execute(keys.limit(min(at_most, pick.at_most or at_most)))]
    pick.picked = pick.picked or found  # a later pick is part of the work on the first
    return found


def one(session: Session, ids: Select[*tuple[Any, ...]]) -> str | None:
    found = several(session, ids, 1)
    return found[0][0] if found else None
