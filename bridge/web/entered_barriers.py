"""Adding a barrier that a person has found, editing it, and closing it."""

import re
from typing import Any, cast

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts.actor import STAFF, Actor
from bridge.barriers import pictures, queries, uploads
from bridge.barriers.model import Barrier
from bridge.barriers.schemas import BarrierIn
from bridge.errors import NotFound
from bridge.language import Phrase
from bridge.scans.report import DEFAULT_SEVERITY, in_order
from bridge.sites import addresses, sites
from bridge.sites.sites import Site
from bridge.usecases import enter_barriers
from bridge.usecases.enter_barriers import BarrierValues
from bridge.wcag import criteria
from bridge.web import edits
from bridge.web.routing import OrganisationPages, done, submitted
from bridge.web.visitors import chosen_language

pages = OrganisationPages("entered_barriers", __name__)
LARGEST_FORM = 32 * 1024 * 1024  # beyond a picture's limit, so that its refusal keeps what was typed


@pages.show("/sites/<site_id>/barriers/new", STAFF)
def new(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    return _form(site, None, {"severity": DEFAULT_SEVERITY, "success_criteria": [], "page_urls": [site.url]})


@pages.act("/sites/<site_id>/barriers/new", STAFF, form=new, largest=LARGEST_FORM)
def create(session: Session, actor: Actor, site_id: str) -> Response:
    sites.get(session, actor, site_id)
    values, picture = _values(), _picture()
    barrier = enter_barriers.enter(session, actor, sites.get(session, actor, site_id, lock=True), values)
    pictures.put(session, barrier, picture)
    return done(Phrase("The barrier is added."), "barriers.barrier", barrier_id=barrier.id)


@pages.show("/barriers/<barrier_id>/edit", STAFF)
def edit(session: Session, actor: Actor, barrier_id: str) -> str:
    if not (barrier := queries.get(session, actor, barrier_id)).is_entered:
        raise NotFound("barrier")
    return _form(barrier.site, barrier, _stored(barrier))


@pages.act("/barriers/<barrier_id>/edit", STAFF, form=edit, largest=LARGEST_FORM)
def change(session: Session, actor: Actor, barrier_id: str) -> Response:
    queries.get(session, actor, barrier_id)
    values, picture = _values(), _picture()
    barrier = queries.get(session, actor, barrier_id, lock=True)
    enter_barriers.edit(session, actor, barrier, edits.changes(values, _stored(barrier)), chosen_language())
    if picture or request.form.get("remove_picture"):
        pictures.put(session, barrier, picture)
    return done(Phrase("Your changes are saved."), "barriers.barrier", barrier_id=barrier_id)


@pages.act("/barriers/<barrier_id>/resolve", STAFF)
def resolve(session: Session, actor: Actor, barrier_id: str) -> Response:
    enter_barriers.resolve(session, actor, queries.get(session, actor, barrier_id, lock=True))
    return done(Phrase("The barrier is marked as fixed."), "barriers.barrier", barrier_id=barrier_id)


def _form(site: Site, barrier: Barrier | None, stored: dict[str, Any]) -> str:
    numbers = in_order([*criteria.binding(), *stored["success_criteria"]])
    return render_template(
        "barriers/form.html",
        site=site,
        barrier=barrier,
        stored=stored,
        criteria={number: criteria.label(number) for number in numbers},
        most_megabytes=uploads.MOST_MEGABYTES,
    )


def _stored(barrier: Barrier) -> dict[str, Any]:
    words = {name: said or "" for name, said in barrier.words(chosen_language()).items()}
    urls = list(map(addresses.readable, barrier.page_urls or []))
    return words | {"severity": barrier.severity, "success_criteria": barrier.success_criteria, "page_urls": urls}


def _values() -> BarrierValues:
    lines = re.split(r"[\r\n]|[,;\s]+(?=/|https?://|$)", request.form.get("page_urls", ""))
    lists = {
        "page_urls": list(filter(None, map(str.strip, lines))),
        "success_criteria": request.form.getlist("success_criteria"),
    }
    return cast(BarrierValues, submitted(BarrierIn(), "title", "description", "remedy", "severity", **lists))


def _picture() -> bytes | None:
    """Before the site is locked, since it takes a moment."""
    return uploads.as_picture(file.stream) if (file := request.files.get("picture")) else None
