"""The route that gives a site's barriers as a spreadsheet."""

from typing import Any

from flask import Response
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Routes
from bridge.barriers import queries
from bridge.barriers.schemas import BarrierFilter, LanguageQuery
from bridge.sites import sites
from bridge.watching import spreadsheet_barriers

routes = Routes("Spreadsheets", __name__, description="Whole lists as CSV, for Excel and its like.")


class SpreadsheetQuery(BarrierFilter, LanguageQuery):
    class Meta(BarrierFilter.Meta):
        exclude = ("cursor",)


@routes.operation("GET /sites/<site_id>/barriers.csv", "scans:read", query=SpreadsheetQuery)
def export_barriers(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Response:
    """Download a site's barriers as a spreadsheet

    The whole list with its filters, in UTF-8 with a byte order mark and with semicolons. An apostrophe stands before
    text that a spreadsheet would take for a formula, a number or a date.
    """
    language, site = query.pop("language"), sites.get(session, actor, site_id)
    sheet = spreadsheet_barriers.write(session, actor, site, queries.of_site(actor, site, **query), language)
    return Response(sheet.chunks, headers=sheet.headers)
