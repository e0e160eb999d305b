"""The list of barriers on a site's page, as its address filters it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, func
from sqlalchemy.orm import Session

from bridge.barriers import queries, recent
from bridge.barriers.history import OPEN
from bridge.barriers.model import Barrier
from bridge.barriers.schemas import BarrierFilter
from bridge.db.paging import Page, in_query_order
from bridge.fields import Flag
from bridge.schemas import Extended
from bridge.sites.sites import Site
from bridge.web.routing import asked


class ListFilter(BarrierFilter):
    last_week = Flag()


@dataclass(frozen=True)
class BarrierList:
    page: Page[Barrier | Extended]
    filters: dict[str, object]
    rules: dict[str, str | None]  # to filter by, each with a scanner's title


def matching(site: Site, mode: str, filters: Mapping[str, Any], week_ago: datetime) -> Select[Barrier]:
    """The barriers that a `ListFilter` without its cursor selects."""
    query = queries.search(site, mode, **{name: value for name, value in filters.items() if name != "last_week"})
    if filters.get("last_week"):
        return query.where(recent.is_new_since(week_ago) | recent.is_fixed_since(week_ago))
    return query


def requested(session: Session, site: Site, mode: str, week_ago: datetime) -> BarrierList:
    filters = asked(ListFilter())
    start, status = filters.pop("cursor", None), filters.get("status", OPEN)
    query = matching(site, mode, filters, week_ago)
    unfiltered = queries.search(site, mode, status, filters.get("advisory", False)).order_by(None)
    rules = unfiltered.with_only_columns(Barrier.rule, func.min(Barrier.scanner_title)).group_by(Barrier.rule)
    titles = {row[0]: row[1] for row in session.execute(rules)}
    page = in_query_order(session, query, cursor=start)
    barriers = queries.as_on_page(session, site, mode, filters.get("page_url"), page.data)
    return BarrierList(Page(barriers, page.next_cursor), filters, titles)
