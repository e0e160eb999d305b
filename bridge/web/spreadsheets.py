"""Downloads of the lists that the pages show, whole and with the same filters."""

from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import queries, recent
from bridge.sites import search
from bridge.sites.sites import get as get_site
from bridge.watching import attention, spreadsheet_barriers, spreadsheet_sites
from bridge.watching.attention import SiteStatus
from bridge.watching.spreadsheet import Spreadsheet
from bridge.web import overview, templating
from bridge.web.barrier_list import ListFilter
from bridge.web.routing import OrganisationPages, asked
from bridge.web.visitors import chosen_language

pages = OrganisationPages("spreadsheets", __name__)


@pages.show("/sites/<site_id>/barriers.csv")
def barriers(session: Session, actor: Actor, site_id: str) -> Response:
    site, filters = get_site(session, actor, site_id), asked(ListFilter(exclude=("cursor",)))
    last_week, week_ago = filters.pop("last_week", False), clock.now() - recent.WEEK
    query = queries.search(site, actor.mode, **filters)
    if last_week:
        query = query.where(recent.is_new_since(week_ago) | recent.is_fixed_since(week_ago))
    return _download(spreadsheet_barriers.write(session, site, query, chosen_language()))


@pages.show("/sites.csv")
def sites(session: Session, actor: Actor) -> Response:
    now = clock.now()
    statuses = _as_in_the_overview(attention.statuses(session, actor, now))
    return _download(spreadsheet_sites.write(statuses, now.astimezone(templating.zone()).date(), chosen_language()))


def _as_in_the_overview(statuses: list[SiteStatus]) -> list[SiteStatus]:
    query = asked(overview._Query())
    if "q" in query:
        statuses = [one for one in statuses if search.matches(query["q"], one.site.name, one.site.url)]
    in_tile = overview.TILES[query.get("show", "all")].of(statuses)
    return sorted(in_tile, key=overview.ORDERS[query.get("sort", "urgency")].key)


def _download(sheet: Spreadsheet) -> Response:
    return Response(sheet.chunks, headers=sheet.headers)
