"""Which of a month's barriers a document names, by rule. Only those are loaded."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import db
from bridge.barriers.model import Barrier
from bridge.monthly.ledger import Item, Ledger

LISTS = ("fixed", "new", "open", "accepted")


@dataclass(frozen=True)
class Limits:
    """For each of the lists."""

    rules: int
    barriers: int  # of all rules together; each has at least one
    of_a_rule: int
    pages: int


ON_SCREEN = Limits(rules=200, barriers=2000, of_a_rule=50, pages=500)
ON_PAPER = Limits(rules=40, barriers=120, of_a_rule=10, pages=200)


@dataclass(frozen=True)
class Group:
    """Barriers of one rule, which are mended in the same way."""

    count: int
    named: Sequence[tuple[Item, Barrier]]  # the most urgent first

    @property
    def first(self) -> Barrier:
        return self.named[0][1]

    @property
    def example(self) -> Barrier:
        """One with a picture, if there is any."""
        return next((barrier for _, barrier in self.named if barrier.has_picture), self.first)


def groups(session: Session, ledger: Ledger, limits: Limits) -> dict[str, list[Group]]:
    """For each of the `LISTS`. The group with the most urgent barrier comes first."""
    chosen = {name: _by_rule(getattr(ledger, name), limits) for name in LISTS}
    barrier_ids = {item.barrier_id for of_a_list in chosen.values() for _, items in of_a_list for item in items}
    queries = (select(Barrier).where(Barrier.id.in_(part)) for part in db.in_parts(barrier_ids))
    barriers = {one.id: one for query in queries for one in session.scalars(query)}
    return {
        name: [Group(count, [(item, barriers[item.barrier_id]) for item in items]) for count, items in of_a_list]
        for name, of_a_list in chosen.items()
    }


def _by_rule(items: Sequence[Item], limits: Limits) -> list[tuple[int, list[Item]]]:
    by_rule = defaultdict(list)
    for item in items:
        by_rule[item.rule].append(item)
    alike = list(by_rule.values())[: limits.rules]
    most = limits.of_a_rule
    while most > 1 and sum(min(len(one), most) for one in alike) > limits.barriers:
        most -= 1
    return [(len(one), one[:most]) for one in alike]
