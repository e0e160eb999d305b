"""A site: its trend, scans, declarations, settings and tokens."""

from typing import Any

from flask import render_template, request
from sqlalchemy.orm import Session, defer
from werkzeug import Response

from bridge.accounts.actor import Actor
from bridge.accounts.schemas import NameIn
from bridge.db.paging import newest_first
from bridge.declarations import markup, versions
from bridge.declarations import model as declarations
from bridge.declarations.model import Declaration
from bridge.language import Phrase
from bridge.scans import model as scans
from bridge.scans.model import Scan
from bridge.sites import sites, tokens
from bridge.sites.schemas import SiteIn
from bridge.usecases.change_site import change_site
from bridge.usecases.delete_site import delete_site
from bridge.web.routing import OrganisationPages, cursor, done, submitted

pages = OrganisationPages("sites", __name__)
MANAGE = "sites:manage"
TREND_POINTS = 30


@pages.show("/sites/<site_id>")
def site(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    found = scans.of(site, actor.mode)
    statements = declarations.of(site, actor.mode).options(defer(Declaration.html), defer(Declaration.markdown))
    return render_template(
        "sites/site.html",
        site=site,
        standing=None,
        trend=[],
        scans=newest_first(session, found, Scan.id, 10, cursor()),
        declarations=session.scalars(statements.order_by(Declaration.current.desc(), Declaration.id.desc())).all(),
        tokens=session.scalars(tokens.visible(actor).filter_by(site_id=site.id).order_by(tokens.Token.id)).all(),
    )


@pages.show("/sites/new", MANAGE)
def new(session: Session, actor: Actor) -> str:
    return render_template("sites/settings.html", site=None)


@pages.act("/sites/new", MANAGE, form=new)
def create(session: Session, actor: Actor) -> Response:
    made = sites.create(session, actor, _settings())
    return done(Phrase("The site is added. Next, create a token for it."), ".site", site_id=made.id)


@pages.show("/sites/<site_id>/settings", MANAGE)
def settings(session: Session, actor: Actor, site_id: str) -> str:
    return render_template("sites/settings.html", site=sites.get(session, actor, site_id))


@pages.act("/sites/<site_id>/settings", MANAGE, form=settings)
def change(session: Session, actor: Actor, site_id: str) -> Response:
    change_site(session, actor, site_id, _settings())
    return done(Phrase("Your changes are saved."), ".site", site_id=site_id)


@pages.show("/sites/<site_id>/delete", MANAGE)
def confirm_delete(session: Session, actor: Actor, site_id: str) -> str:
    return render_template("sites/delete.html", site=sites.get(session, actor, site_id))


@pages.act("/sites/<site_id>/delete", MANAGE)
def delete(session: Session, actor: Actor, site_id: str) -> Response:
    delete_site(session, actor, site_id)
    return done(Phrase("The site is deleted."), "overview.index")


@pages.act("/sites/<site_id>/tokens", MANAGE, form=site)
def create_token(session: Session, actor: Actor, site_id: str) -> str:
    token, secret = tokens.create(session, actor, site_id, submitted(NameIn(), "name")["name"])
    return render_template("sites/token.html", token=token, secret=secret)


@pages.show("/tokens/<token_id>/revoke", MANAGE)
def confirm_revoke_token(session: Session, actor: Actor, token_id: str) -> str:
    return render_template("sites/revoke_token.html", token=tokens.get(session, actor, token_id))


@pages.act("/tokens/<token_id>/revoke", MANAGE)
def revoke_token(session: Session, actor: Actor, token_id: str) -> Response:
    site_id = tokens.get(session, actor, token_id).site_id
    tokens.revoke(session, actor, token_id)
    return done(Phrase("The token is revoked."), ".site", site_id=site_id)


@pages.show("/declarations/<declaration_id>")
def declaration(session: Session, actor: Actor, declaration_id: str) -> str:
    found = declarations.get(session, actor, declaration_id)
    text = markup.as_paragraphs(found.html)
    return render_template("sites/declaration.html", declaration=found, paragraphs=text)


@pages.act("/declarations/<declaration_id>/review", "declarations:write")
def review(session: Session, actor: Actor, declaration_id: str) -> Response:
    site_id = versions.review(session, actor, declaration_id).site_id
    return done(Phrase("The review is noted."), ".site", site_id=site_id)


@pages.show("/declarations/<declaration_id>/outdate", "declarations:write")
def confirm_outdate(session: Session, actor: Actor, declaration_id: str) -> str:
    return render_template("sites/outdate.html", declaration=declarations.get(session, actor, declaration_id))


@pages.act("/declarations/<declaration_id>/outdate", "declarations:write")
def outdate(session: Session, actor: Actor, declaration_id: str) -> Response:
    site_id = versions.outdate_by_hand(session, actor, declaration_id).site_id
    return done(Phrase("The declaration is marked outdated."), ".site", site_id=site_id)


def _settings() -> dict[str, Any]:
    interval = request.form.get("review_interval_days", "").strip() or None
    return submitted(SiteIn(), "name", "url", "timezone", review_interval_days=interval)
