"""Downloading all sites' monthly reports at once. A worker makes them meanwhile."""

from flask import redirect, render_template, request, url_for
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import clock, fields, schemas
from bridge.accounts.actor import STAFF, Actor
from bridge.monthly import archive, report
from bridge.web import templating
from bridge.web.routing import OrganisationPages, asked
from bridge.web.visitors import chosen_language

pages = OrganisationPages("report_archive", __name__)
MONTHS_OFFERED = 13


class _Part(schemas.In):
    part = fields.Whole(1, 1000, load_default=1)


@pages.show("/reports", STAFF)
def index(session: Session, actor: Actor) -> str:
    months = [clock.now().astimezone(templating.zone()).date().replace(day=1)]
    while len(months) < MONTHS_OFFERED:
        months.append(report.preceding(months[-1]))
    return render_template("reports/archive.html", months=months, archive=archive.of(session, actor))


@pages.act("/reports", STAFF)
def order(session: Session, actor: Actor) -> Response:
    archive.order(session, actor, report.month_of(request.form.get("month", "")), chosen_language())
    return redirect(url_for(".index"), 303)


@pages.show("/reports.zip", STAFF)
def download(session: Session, actor: Actor) -> Response:
    content, headers = archive.zipped(session, actor, **asked(_Part()))
    return Response(content, headers=headers)
