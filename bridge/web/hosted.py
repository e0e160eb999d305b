"""A declaration's public page and its PDF. They know no visitor, so they read and set no cookie."""

from flask import Blueprint, Response, url_for

from bridge import db, text
from bridge.declarations import page
from bridge.web import content_policy

pages = Blueprint("hosted", __name__, url_prefix="/statement/<details_id>")


@pages.get("/<locale>", strict_slashes=False)
def statement(details_id: str, locale: str) -> Response:
    content_policy.for_statement(page.STYLE)
    with db.reading() as session:
        if not (found := page.hosted(session, text.clean(details_id), text.clean(locale))):
            return Response(page.without_statement(locale), 404)
        return Response(page.as_html(found, pdf_url=url_for(".as_pdf", details_id=details_id, locale=found.locale)))


@pages.get("/<locale>.pdf")
def as_pdf(details_id: str, locale: str) -> Response:
    with db.reading() as session:
        if found := page.hosted(session, text.clean(details_id), text.clean(locale)):
            content, headers = page.as_pdf(session, found)
            return Response(content, headers=headers)
    return statement(details_id, locale)
