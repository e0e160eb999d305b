"""A site's declarations: whether each is still true, what to do if not, and their versions."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from flask import render_template, request
from sqlalchemy.orm import Session, defer
from werkzeug import Response

from bridge import text
from bridge.accounts.actor import Actor
from bridge.barriers import queries
from bridge.barriers.history import DISMISSED
from bridge.barriers.model import ACCEPTED, Barrier, Dismissal
from bridge.db.paging import newest_first
from bridge.declarations import changes, details, knowledge, markup, page, validity, versions
from bridge.declarations import model as declarations
from bridge.declarations.model import Declaration
from bridge.errors import Invalid, NotFound
from bridge.language import Phrase
from bridge.scans.report import in_order
from bridge.sites import sites
from bridge.wcag import criteria
from bridge.web.routing import OrganisationPages, cursor, done

pages = OrganisationPages("declarations", __name__)
WRITE = "declarations:write"
LINKED_BARRIERS = 5
OFFERED_VERSIONS = 50


@dataclass(frozen=True)
class Gap:
    """A criterion that a declaration does not state. One that has stopped failing has no `since`."""

    criterion: str
    since: datetime | None
    open: Sequence[Barrier]
    accepted: Sequence[Barrier]


@pages.show("/sites/<site_id>/declarations")
def index(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    query = declarations.of(site, actor.mode).options(defer(Declaration.html), defer(Declaration.markdown))
    in_force = session.scalars(query.where(declarations.IN_FORCE).order_by(Declaration.locale)).all()
    return render_template(
        "declarations/index.html",
        site=site,
        details=details.of(session, site, actor.mode),
        gaps={one: _gaps(session, one) for one in in_force},
        linked=LINKED_BARRIERS,
        versions=newest_first(session, query, Declaration.id, cursor=cursor()),
    )


@pages.show("/declarations/<declaration_id>")
def declaration(session: Session, actor: Actor, declaration_id: str) -> str:
    found = declarations.get(session, actor, declaration_id)
    return render_template(
        "declarations/declaration.html",
        declaration=found,
        has_draft=not details.of(session, found.site, found.mode).missing,
        gaps=_gaps(session, found) if found.current else [],
        known=in_order(knowledge.known(found)),
        linked=LINKED_BARRIERS,
        paragraphs=markup.as_paragraphs(found.html),
    )


@pages.show("/declarations/<declaration_id>/statement.pdf")
def as_pdf(session: Session, actor: Actor, declaration_id: str) -> Response:
    content, headers = page.as_pdf(session, declarations.get(session, actor, declaration_id))
    return Response(content, headers=headers)


@pages.show("/declarations/<declaration_id>/changes")
def show_changes(session: Session, actor: Actor, declaration_id: str) -> str:
    """Since the version that `since` names, or else since the one before."""
    new = declarations.get(session, actor, declaration_id)
    earlier = declarations.versions_before(new).options(defer(Declaration.html), defer(Declaration.markdown))
    offered = session.scalars(earlier.limit(OFFERED_VERSIONS)).all()
    old = offered[0] if offered else None
    if (since := request.args.get("since")) and not (old := session.scalar(earlier.filter_by(id=text.clean(since)))):
        raise NotFound("declaration")
    return render_template(
        "declarations/changes.html",
        old=old,
        new=new,
        offered=offered,
        changes=changes.between(old.html, new.html) if old else None,
        known=lambda version: in_order(knowledge.known(version)),
    )


@pages.act("/declarations/<declaration_id>/review", WRITE)
def review(session: Session, actor: Actor, declaration_id: str) -> Response:
    site_id = versions.review(session, actor, declaration_id).site_id
    return done(Phrase("The review is noted."), ".index", site_id=site_id)


@pages.show("/declarations/<declaration_id>/cover", WRITE)
def confirm_cover(session: Session, actor: Actor, declaration_id: str) -> str:
    found = declarations.get(session, actor, declaration_id)
    return render_template(
        "declarations/cover.html",
        declaration=found,
        options={number: criteria.label(number) for number in found.coverable_criteria},
        gaps=_gaps(session, found),
        linked=LINKED_BARRIERS,
        paragraphs=markup.as_paragraphs(found.html),
    )


@pages.act("/declarations/<declaration_id>/cover", WRITE, form=confirm_cover)
def cover(session: Session, actor: Actor, declaration_id: str) -> Response:
    """Only what was ticked: a criterion that has turned up since the form was shown stays unknown."""
    found = declarations.get(session, actor, declaration_id)
    if not (ticked := request.form.getlist("confirmed_criteria")):
        raise Invalid.field("confirmed_criteria", Phrase("Tick at least one criterion."))
    if confirmed := [number for number in found.unstated_criteria if number in ticked]:
        versions.review(session, actor, declaration_id, confirmed)
    return done(Phrase("The review is noted."), ".index", site_id=found.site_id)


@pages.show("/declarations/<declaration_id>/outdate", WRITE)
def confirm_outdate(session: Session, actor: Actor, declaration_id: str) -> str:
    return render_template("declarations/outdate.html", declaration=declarations.get(session, actor, declaration_id))


@pages.act("/declarations/<declaration_id>/outdate", WRITE)
def outdate(session: Session, actor: Actor, declaration_id: str) -> Response:
    site_id = versions.outdate_by_hand(session, actor, declaration_id).site_id
    return done(Phrase("The statement is marked outdated."), ".index", site_id=site_id)


@pages.act("/declarations/<declaration_id>/unmark", WRITE)
def unmark(session: Session, actor: Actor, declaration_id: str) -> Response:
    site_id = versions.review(session, actor, declaration_id, confirmed_criteria=[]).site_id
    return done(Phrase("The mark is taken back."), ".index", site_id=site_id)


@pages.show("/declarations/<declaration_id>/withdraw", WRITE)
def confirm_withdraw(session: Session, actor: Actor, declaration_id: str) -> str:
    return render_template("declarations/withdraw.html", declaration=declarations.get(session, actor, declaration_id))


@pages.act("/declarations/<declaration_id>/withdraw", WRITE)
def withdraw(session: Session, actor: Actor, declaration_id: str) -> Response:
    site_id = versions.withdraw(session, actor, declaration_id).site_id
    return done(Phrase("The statement is withdrawn."), ".index", site_id=site_id)


def _gaps(session: Session, declaration: Declaration) -> list[Gap]:
    site, mode = declaration.site, declaration.mode
    failures = validity.failing(session, site, mode) if declaration.unstated_criteria else {}
    gaps = []
    for number in declaration.unstated_criteria:
        still_open = queries.search(site, mode, criterion=number)
        accepted = queries.search(site, mode, status=DISMISSED, criterion=number).where(
            Barrier.pages > 0, Barrier.dismissal.has(Dismissal.reason == ACCEPTED)
        )
        linked = (session.scalars(query.limit(LINKED_BARRIERS)).all() for query in (still_open, accepted))
        gaps.append(Gap(number, failures[number].since if number in failures else None, *linked))
    return gaps
