"""The work list: every site, those that need attention first. The number of queries does not grow with the sites."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from flask import render_template
from sqlalchemy.orm import Session, joinedload

from bridge import clock, fields, schemas, text
from bridge.accounts.actor import Actor
from bridge.barriers import recent
from bridge.db import paging
from bridge.delivery import log
from bridge.language import Phrase
from bridge.sites import addresses, search
from bridge.subscriptions import model as subscriptions
from bridge.watching import attention
from bridge.watching.attention import Reason, SiteStatus
from bridge.web.routing import OrganisationPages, asked, offset

pages = OrganisationPages("overview", __name__)
PAGE_SIZE = 50


@dataclass(frozen=True)
class Tile:
    label: Phrase
    reasons: set[Reason] | None  # None: every site

    def of(self, statuses: list[SiteStatus]) -> list[SiteStatus]:
        return [one for one in statuses if self.reasons is None or self.reasons & one.reasons]


@dataclass(frozen=True)
class Order:
    label: Phrase
    key: Callable[[SiteStatus], Any]


TILES = {
    "all": Tile(Phrase("All sites"), None),
    "attention": Tile(Phrase("Need attention"), set(Reason)),
    "new": Tile(Phrase("With new barriers"), {Reason.NEW_BARRIERS}),
    "failed": Tile(Phrase("With failed scans or pages"), {Reason.FAILED_SCAN, Reason.FAILED_PAGES}),
    "silent": Tile(Phrase("Overdue or without a result"), {Reason.SILENT, Reason.NEVER_SCANNED}),
    "declaration": Tile(
        Phrase("Statement needs work"),
        {Reason.OUTDATED_DECLARATION, Reason.UNCONFIRMED_DECLARATION, Reason.NO_DECLARATION},
    ),
}
# Sites that an order does not tell apart stay in the order of urgency.
ORDERS = {
    "urgency": Order(Phrase("Most urgent first"), lambda _: 0),
    "name": Order(Phrase("Name"), lambda one: text.folded(one.site.name)),
    "open": Order(Phrase("Most open barriers"), lambda one: -one.totals.open_barriers if one.totals else 1),
    "scanned": Order(
        Phrase("Longest without a scan"), lambda one: one.last_scan_at.timestamp() if one.last_scan_at else 0
    ),
}


class _Query(schemas.In):
    q = fields.Text(2000)
    show = fields.Choice(tuple(TILES))
    sort = fields.Choice(tuple(ORDERS))


@dataclass(frozen=True)
class Selection:
    """The sites as the address searches, filters and orders them."""

    query: dict[str, str]
    everything: list[SiteStatus]
    found: list[SiteStatus]  # by the search, in any tile
    listed: list[SiteStatus]


def requested(session: Session, actor: Actor, now: datetime) -> Selection:
    query = asked(_Query())
    everything = found = attention.statuses(session, actor, now)
    if "q" in query:
        found = [one for one in everything if search.matches(query["q"], one.site.name, one.site.url)]
    listed = sorted(TILES[query.get("show", "all")].of(found), key=ORDERS[query.get("sort", "urgency")].key)
    return Selection(query, everything, found, listed)


@pages.show("/")
def index(session: Session, actor: Actor) -> str:
    start, now = offset() or 0, clock.now()
    selection = requested(session, actor, now)
    listed = selection.listed
    start = start if start < len(listed) else 0
    page = paging.by_offset(listed[start:], PAGE_SIZE, start)
    open_now = {one.site: one.totals.open_barriers for one in page.data if one.totals}
    return render_template(
        "overview.html",
        site_count=len(selection.everything),
        query=selection.query,
        tiles={name: (tile.label, len(tile.of(selection.found))) for name, tile in TILES.items()},
        orders={name: order.label for name, order in ORDERS.items()},
        listed=listed,
        page=page,
        start=start,
        previous=max(start - PAGE_SIZE, 0),
        trends=recent.trends(session, open_now, actor.mode, now),
        short_address=addresses.name_of,
        now=now,
        troubled=_troubled_subscriptions(session, actor) if actor.is_admin else {},
    )


def _troubled_subscriptions(session: Session, actor: Actor) -> dict[subscriptions.Subscription, int]:
    """Each with the number of events that it has missed."""
    query = subscriptions.of(actor.org_id, actor.mode).options(joinedload(subscriptions.Subscription.key))
    found = session.scalars(query).all()
    missed = log.missed(session, [one.id for one in found])
    troubled = (one for one in found if one.id in missed or one.error_code or one.disabled_reason or one.orphaned)
    return {one: missed.get(one.id, 0) for one in troubled}
