"""The monthly report: as a page, as a PDF, and the agency's comment on it."""

from flask import render_template, request, url_for
from markupsafe import Markup
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts.actor import ADMINS, Actor
from bridge.language import Phrase
from bridge.monthly import comments, document, report
from bridge.sites import sites
from bridge.web import content_policy, edits
from bridge.web.routing import OrganisationPages, done, submitted
from bridge.web.visitors import chosen_language

pages = OrganisationPages("reports", __name__)
ONE = "/sites/<site_id>/reports/<month>"


@pages.show("/sites/<site_id>/report")
def page(session: Session, actor: Actor, site_id: str) -> str:
    if month := request.args.get("month", "").strip():
        found = report.of(session, actor, site_id, report.month_of(month))
    else:
        found = report.latest(session, actor, site_id)
    content_policy.allow_style(document.STYLE)
    return document.as_page(
        session,
        found,
        chosen_language(),
        picture_url=lambda barrier: url_for("barriers.picture", barrier_id=barrier.id),
        logo_url=url_for("organisation.logo"),
        toolbar=Markup(render_template("reports/toolbar.html", report=found, site=found.site)),
    )


@pages.show(f"{ONE}.pdf")
def as_pdf(session: Session, actor: Actor, site_id: str, month: str) -> Response:
    found = report.of(session, actor, site_id, report.month_of(month))
    content, headers = document.as_pdf(session, found, chosen_language())
    return Response(content, headers=headers)


@pages.show(f"{ONE}/comment", ADMINS)
def comment(session: Session, actor: Actor, site_id: str, month: str) -> str:
    site, first = sites.get(session, actor, site_id), report.month_of(month)
    stored = {"comment": comments.of(session, site, actor.mode, first)}
    return render_template("reports/comment.html", site=site, month=first, stored=stored, longest=comments.LONGEST)


@pages.act(f"{ONE}/comment", ADMINS, form=comment)
def save_comment(session: Session, actor: Actor, site_id: str, month: str) -> Response:
    site, first = sites.get(session, actor, site_id, lock=True), report.month_of(month)
    stored = {"comment": comments.of(session, site, actor.mode, first)}
    if changes := edits.changes(submitted(comments.CommentIn(), "comment"), stored):
        comments.put(session, actor, site, first, **changes)
    return done(Phrase("Your comment is saved."), ".page", site_id=site_id, month=month)
