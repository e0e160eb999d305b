"""Giving many of a site's barriers an assignee, a note or a ticket."""

from typing import Any

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import clock, text
from bridge.accounts.actor import STAFF, Actor
from bridge.barriers import assignments, queries, recent
from bridge.barriers.assignments import MOST_AT_ONCE, NOBODY, AssignmentValues
from bridge.barriers.schemas import AssignmentIn
from bridge.db.paging import in_query_order
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.schemas import load
from bridge.sites import sites
from bridge.web import barrier_list
from bridge.web.routing import OrganisationPages, asked, done, offset

pages = OrganisationPages("assignments", __name__)
# A barrier's page has another field called "note", in the form that dismisses it.
FIELDS = {"assignee": "assignee", "note": "team_note", "ticket_url": "ticket_url"}


@pages.show("/sites/<site_id>/assign", STAFF)
def choose(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    query = barrier_list.matching(actor, site, _filters(), clock.now() - recent.WEEK)
    page = in_query_order(session, query, MOST_AT_ONCE, offset())
    return render_template(
        "barriers/assign.html",
        site=site,
        filters=_filters(),
        page=page,
        assigned=assignments.visible(session, actor, [one.id for one in page.data]),
        candidates=assignments.candidates(session, actor, site),
    )


@pages.act("/sites/<site_id>/assign", STAFF, form=choose)
def assign(session: Session, actor: Actor, site_id: str) -> Response:
    """A field that is left empty changes nothing."""
    site = sites.get(session, actor, site_id, lock=True)
    if not (ticked := [text.clean(one) for one in request.form.getlist("ticked")[:MOST_AT_ONCE]]):
        raise Invalid.field("", Phrase("Tick at least one barrier."))
    if not (values := submitted(*(name for name, field in FIELDS.items() if request.form.get(field, "").strip()))):
        raise Invalid.field("assignee", Phrase("Choose someone, or enter a note or a ticket."))
    barriers = queries.several(session, actor, site, ticked)
    assignments.assign(session, actor, barriers, values)
    message = Phrase("Saved for these barriers: %(count)d.", count=len(barriers))
    return done(message, "sites.site", site_id=site.id, **_filters())


def submitted(*names: str) -> AssignmentValues:
    typed = {name: request.form.get(FIELDS[name], "").replace("\r\n", "\n") for name in names}
    try:
        values: AssignmentValues = load(
            AssignmentIn(), typed | ({"assignee": ""} if typed.get("assignee") == NOBODY else {})
        )
    except Invalid as refusal:
        raise Invalid({FIELDS[name]: why for name, why in refusal.errors.items()}) from None
    return values


def _filters() -> dict[str, Any]:
    return asked(barrier_list.ListFilter(exclude=("cursor",)))
