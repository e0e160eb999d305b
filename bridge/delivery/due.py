"""The four meanings of `Delivery.due_at`. They share a column, so that one small index finds all work in order.

| Meaning   | `due_at`                     | `progress`          |
| --------- | ---------------------------- | ------------------- |
| scheduled | the time of the next attempt | pending             |
| first     | FIRST                        | pending             |
| claimed   | CLAIMED                      | pending             |
| finished  | FINISHED                     | succeeded or failed |
"""

from datetime import UTC, datetime

from sqlalchemy import ColumnElement, SQLColumnExpression, case, literal

from bridge.db.model import Moment
from bridge.delivery.model import PENDING, Delivery
from bridge.events import catalogue

# For test deliveries, which thus pass any backlog, and are all that is due while their subscription is paused.
FIRST = datetime(1970, 1, 1, tzinfo=UTC)
CLAIMED = None
FINISHED = None

IS_SCHEDULED = Delivery.due_at > FIRST
IS_FIRST = Delivery.due_at == FIRST
IS_CLAIMABLE = Delivery.due_at.is_not(None)  # scheduled or first
IS_CLAIMED = (Delivery.progress == PENDING) & Delivery.due_at.is_(None)


def first_if_test(otherwise: SQLColumnExpression[datetime]) -> ColumnElement[datetime]:
    """The `due_at` of a delivery that is queued again."""
    return case((Delivery.event_type == catalogue.TEST, literal(FIRST, Moment)), else_=otherwise)
