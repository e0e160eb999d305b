"""Downloads of the lists that the pages show, whole and with the same filters."""

from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import recent
from bridge.sites.sites import get as get_site
from bridge.watching import spreadsheet_barriers, spreadsheet_sites
from bridge.watching.spreadsheet import Spreadsheet
from bridge.web import barrier_list, overview, templating
from bridge.web.routing import OrganisationPages, asked
from bridge.web.visitors import chosen_language

pages = OrganisationPages("spreadsheets", __name__)


@pages.show("/sites/<site_id>/barriers.csv")
def barriers(session: Session, actor: Actor, site_id: str) -> Response:
    site, filters = get_site(session, actor, site_id), asked(barrier_list.ListFilter(exclude=("cursor",)))
    query = barrier_list.matching(actor, site, filters, clock.now() - recent.WEEK)
    return _download(spreadsheet_barriers.write(session, actor, site, query, chosen_language()))


@pages.show("/sites.csv")
def sites(session: Session, actor: Actor) -> Response:
    now = clock.now()
    statuses = overview.requested(session, actor, now).listed
    today = now.astimezone(templating.zone()).date()
    return _download(spreadsheet_sites.write(statuses, actor.mode, today, chosen_language()))


def _download(sheet: Spreadsheet) -> Response:
    return Response(sheet.chunks, headers=sheet.headers)
