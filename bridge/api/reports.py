"""The route that gives a site's monthly report."""

from typing import Any

from flask import Response
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Routes
from bridge.barriers.schemas import LanguageQuery
from bridge.monthly import document, report

routes = Routes("Monthly reports", __name__, description="A site's month, as a document for its owner.")


@routes.operation("GET /sites/<site_id>/reports/<month>.pdf", "scans:read", query=LanguageQuery)
def get_monthly_report(session: Session, actor: Actor, site_id: str, month: str, query: dict[str, Any]) -> Response:
    """Download a monthly report as a tagged PDF

    `month` is like 2026-12. 404 if it has not begun, or lies before the site's first result. The part on the
    declaration needs `declarations:read`.
    """
    content, headers = document.as_pdf(session, report.of(session, actor, site_id, report.month_of(month)), **query)
    return Response(content, headers=headers)
