"""A site's questions: a grid of pictures, each with Yes and No."""

from itertools import groupby
from operator import attrgetter

from flask import render_template, request
from sqlalchemy import Select, case, select
from sqlalchemy.orm import Session, selectinload, undefer
from werkzeug import Response

from bridge import fields, schemas, text
from bridge.accounts.actor import STAFF, Actor
from bridge.barriers import queries
from bridge.barriers.model import FALSE_POSITIVE, MOST_URGENT_FIRST, NEEDS_REVIEW, Barrier
from bridge.db.paging import in_query_order
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.usecases import answer_barriers
from bridge.web import barrier_list
from bridge.web.routing import OrganisationPages, asked, done

pages = OrganisationPages("questions", __name__)
AT_ONCE = 60


class _Query(schemas.In):
    answered = fields.Flag()
    rule = fields.Text(200)
    cursor = fields.Whole(0, 10**9)


@pages.show("/sites/<site_id>/questions")
def index(session: Session, actor: Actor, site_id: str) -> str:
    site, filters = sites.get(session, actor, site_id), asked(_Query())
    query = _of(site, actor.mode).where(~NEEDS_REVIEW if filters.get("answered") else NEEDS_REVIEW)
    counts = barrier_list.counts_by_rule(session, query)
    if filters.get("rule") in counts:
        query = query.filter_by(rule=filters["rule"])
    else:  # its last question has just been answered
        filters.pop("rule", None)
    start = filters.pop("cursor", None)
    by_rule = case({rule: place for place, rule in enumerate(counts)} or {"": 0}, value=Barrier.rule)
    query = query.options(selectinload(Barrier.dismissal), undefer(Barrier.edit_url)).order_by(
        by_rule, *MOST_URGENT_FIRST
    )
    page = in_query_order(session, query, AT_ONCE, start)
    if start and not page.data:
        page, start = in_query_order(session, query, AT_ONCE), None
    return render_template(
        "questions/index.html",
        site=site,
        summary=queries.summary(session, site, actor.mode),
        page=page,
        groups=[list(group) for _, group in groupby(page.data, attrgetter("rule"))],
        counts=counts,
        filters=filters,
        start=start,
    )


@pages.act("/sites/<site_id>/questions", STAFF, form=index)
def answer(session: Session, actor: Actor, site_id: str) -> Response:
    """The button's value is the answer, and `ticked`, `shown` or an id. Someone else's answer is not overwritten."""
    site = sites.get(session, actor, site_id, lock=True)
    said, _, which = text.clean(request.form.get("answer", "")).partition(" ")
    shown = request.form.getlist("shown")[:AT_ONCE]
    chosen = [
        one for one in shown if which in ("shown", one) or (which == "ticked" and one in request.form.getlist("ticked"))
    ]
    if not chosen or said not in ("yes", "no", "undo"):
        raise Invalid.field("", Phrase("Tick at least one question first."))
    query = _of(site, actor.mode).where(Barrier.id.in_(map(text.clean, chosen)))
    barriers = session.scalars(query.where(~NEEDS_REVIEW if said == "undo" else NEEDS_REVIEW)).all()
    if said == "yes":
        answer_barriers.confirm(session, actor, barriers)
    elif said == "no":
        answer_barriers.dismiss(session, actor, barriers, FALSE_POSITIVE)
    else:
        for barrier in barriers:
            answer_barriers.reopen(session, actor, barrier)
    # The keyboard goes on at the next question.
    following = next((one for one in shown[shown.index(chosen[0]) :] if one not in chosen), None)
    message = _message(said, len(barriers), len(chosen) - len(barriers))
    return done(message, ".index", site_id=site.id, _anchor=following and f"q-{following}", **asked(_Query()))


def _of(site: Site, mode: str) -> Select[Barrier]:
    return select(Barrier).filter_by(site_id=site.id, mode=mode, asks=True).where(Barrier.pages > 0)


def _message(said: str, count: int, passed_over: int) -> Phrase:
    told = {
        "yes": Phrase("Answered with yes, and now counted as barriers: %(count)d.", count=count),
        "no": Phrase("Answered with no: %(count)d.", count=count),
        "undo": Phrase("Answers taken back: %(count)d.", count=count),
    }[said]
    if not passed_over:
        return told
    return Phrase(
        "%(told)s Changed by someone else meanwhile, and left as they are: %(count)d.", told=told, count=passed_over
    )
