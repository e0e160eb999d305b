"""The list of barriers on a site's page, as its address filters it, grouped by rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.barriers import assignments, queries, recent
from bridge.barriers.history import OPEN
from bridge.barriers.model import MOST_URGENT_FIRST, Barrier
from bridge.barriers.schemas import BarrierFilter
from bridge.db.paging import Page, by_offset, in_query_order
from bridge.fields import Flag
from bridge.schemas import Extended
from bridge.sites.sites import Site
from bridge.web.routing import asked

GROUPS_AT_ONCE = 25
SHOWN_OF_A_GROUP = 3


class ListFilter(BarrierFilter):
    last_week = Flag()


@dataclass(frozen=True)
class Group:
    rule: str
    count: int
    shown: Sequence[Barrier | Extended]  # the most urgent first


@dataclass(frozen=True)
class BarrierList:
    page: Page[Group]  # filtered by a rule, it pages through that one's barriers
    filters: dict[str, object]
    rules: dict[str, str | None]  # to filter by, each with a scanner's title
    assigned: dict[str, assignments.Visible]
    assignees: dict[str, str]  # to filter by


def matching(actor: Actor, site: Site, filters: Mapping[str, Any], week_ago: datetime) -> Select[Barrier]:
    """The barriers that a `ListFilter` without its cursor selects. Open questions have a tab of their own."""
    given: dict[str, Any] = {"needs_review": False, **filters}
    query = queries.of_site(actor, site, **{name: value for name, value in given.items() if name != "last_week"})
    if filters.get("last_week"):
        return query.where(recent.is_new_since(week_ago) | recent.is_fixed_since(week_ago))
    return query


def requested(session: Session, actor: Actor, site: Site, week_ago: datetime) -> BarrierList:
    filters, mode = asked(ListFilter()), actor.mode
    start, status = filters.pop("cursor", None), filters.get("status", OPEN)
    query = matching(actor, site, filters, week_ago)
    unfiltered = queries.search(site, mode, filters.get("advisory", False), status=status, needs_review=False)
    rules = (
        unfiltered.order_by(None)
        .with_only_columns(Barrier.rule, func.min(Barrier.scanner_title))
        .group_by(Barrier.rule)
    )
    titles = {row[0]: row[1] for row in session.execute(rules)}
    if "rule" in filters:
        counts, barriers = counts_by_rule(session, query), in_query_order(session, query, cursor=start)
    else:
        counts, barriers = _first_of_each_rule(session, query, start)
    shown = queries.as_on_page(session, site, mode, filters.get("page_url"), barriers.data)
    groups = [Group(rule, count, [one for one in shown if one.rule == rule]) for rule, count in counts.items()]
    page = Page([one for one in groups if one.shown], barriers.next_cursor)
    assigned = assignments.visible(session, actor, [one.id for one in shown])
    return BarrierList(page, filters, titles, assigned, assignments.candidates(session, actor, site))


def counts_by_rule(session: Session, query: Select[Barrier]) -> dict[str, int]:
    """The most urgent rule first."""
    urgency = (func.min(Barrier.severity_rank), func.max(Barrier.pages).desc(), func.count().desc(), Barrier.rule)
    counts = query.order_by(None).with_only_columns(Barrier.rule, func.count()).group_by(Barrier.rule)
    return {rule: count for rule, count in session.execute(counts.order_by(*urgency))}  # noqa: C416


def _first_of_each_rule(
    session: Session, query: Select[Barrier], start: int | None
) -> tuple[dict[str, int], Page[Barrier]]:
    counts = counts_by_rule(session, query)
    rules = by_offset(list(counts)[start:], GROUPS_AT_ONCE, start)
    place = func.row_number().over(partition_by=Barrier.rule, order_by=MOST_URGENT_FIRST).label("place")
    placed = query.where(Barrier.rule.in_(rules.data)).order_by(None).with_only_columns(Barrier.id, place).subquery()
    first = session.scalars(select(placed.c.id).where(placed.c.place <= SHOWN_OF_A_GROUP)).all()
    return counts, Page(session.scalars(query.where(Barrier.id.in_(first))).all(), rules.next_cursor)
