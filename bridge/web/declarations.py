"""A site's declarations."""

from flask import render_template
from sqlalchemy.orm import Session, defer
from werkzeug import Response

from bridge.accounts.actor import Actor
from bridge.declarations import markup, versions
from bridge.declarations import model as declarations
from bridge.declarations.model import Declaration
from bridge.language import Phrase
from bridge.sites import sites
from bridge.web.routing import OrganisationPages, done

pages = OrganisationPages("declarations", __name__)


@pages.show("/sites/<site_id>/declarations")
def index(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    query = declarations.of(site, actor.mode).options(defer(Declaration.html), defer(Declaration.markdown))
    found = session.scalars(query.order_by(Declaration.current.desc(), Declaration.id.desc())).all()
    return render_template("declarations/index.html", site=site, declarations=found)


@pages.show("/declarations/<declaration_id>")
def declaration(session: Session, actor: Actor, declaration_id: str) -> str:
    found = declarations.get(session, actor, declaration_id)
    text = markup.as_paragraphs(found.html)
    return render_template("declarations/declaration.html", declaration=found, paragraphs=text)


@pages.act("/declarations/<declaration_id>/review", "declarations:write")
def review(session: Session, actor: Actor, declaration_id: str) -> Response:
    site_id = versions.review(session, actor, declaration_id).site_id
    return done(Phrase("The review is noted."), ".index", site_id=site_id)


@pages.show("/declarations/<declaration_id>/outdate", "declarations:write")
def confirm_outdate(session: Session, actor: Actor, declaration_id: str) -> str:
    return render_template("declarations/outdate.html", declaration=declarations.get(session, actor, declaration_id))


@pages.act("/declarations/<declaration_id>/outdate", "declarations:write")
def outdate(session: Session, actor: Actor, declaration_id: str) -> Response:
    site_id = versions.outdate_by_hand(session, actor, declaration_id).site_id
    return done(Phrase("The declaration is marked outdated."), ".index", site_id=site_id)
