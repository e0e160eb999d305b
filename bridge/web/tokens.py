"""A site's tokens."""

from flask import render_template
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts.actor import Actor
from bridge.accounts.schemas import NameIn
from bridge.language import Phrase
from bridge.sites import sites, tokens
from bridge.web.routing import OrganisationPages, done, submitted

pages = OrganisationPages("tokens", __name__)
MANAGE = "sites:manage"


@pages.show("/sites/<site_id>/tokens", MANAGE)
def index(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    found = session.scalars(tokens.visible(actor).filter_by(site_id=site.id).order_by(tokens.Token.id)).all()
    return render_template("tokens/index.html", site=site, tokens=found)


@pages.act("/sites/<site_id>/tokens", MANAGE, form=index)
def create(session: Session, actor: Actor, site_id: str) -> str:
    token, secret = tokens.create(session, actor, site_id, submitted(NameIn(), "name")["name"])
    return render_template("tokens/token.html", token=token, secret=secret)


@pages.show("/tokens/<token_id>/revoke", MANAGE)
def confirm_revoke(session: Session, actor: Actor, token_id: str) -> str:
    return render_template("tokens/revoke.html", token=tokens.get(session, actor, token_id))


@pages.act("/tokens/<token_id>/revoke", MANAGE)
def revoke(session: Session, actor: Actor, token_id: str) -> Response:
    site_id = tokens.get(session, actor, token_id).site_id
    tokens.revoke(session, actor, token_id)
    return done(Phrase("The token is revoked."), ".index", site_id=site_id)
