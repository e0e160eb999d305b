"""Organisation → API keys."""

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts import keys
from bridge.accounts.actor import ADMINS, Actor
from bridge.accounts.schemas import KeyIn
from bridge.language import Phrase
from bridge.usecases.revoke_key import revoke_key
from bridge.web.routing import OrganisationPages, done, submitted

pages = OrganisationPages("keys", __name__)


@pages.show("/keys", ADMINS)
def index(session: Session, actor: Actor) -> str:
    return render_template(
        "keys/index.html", keys=session.scalars(keys.of(actor.org_id).filter_by(mode=actor.mode)).all()
    )


@pages.act("/keys", ADMINS, form=index)
def create(session: Session, actor: Actor) -> str:
    key, secret = keys.create(session, actor, **submitted(KeyIn(), "name", scopes=request.form.getlist("scopes")))
    return render_template("keys/key.html", key=key, secret=secret)


@pages.show("/keys/<key_id>/revoke", ADMINS)
def confirm_revoke(session: Session, actor: Actor, key_id: str) -> str:
    return render_template("keys/revoke.html", key=keys.get(session, actor, key_id))


@pages.act("/keys/<key_id>/revoke", ADMINS)
def revoke(session: Session, actor: Actor, key_id: str) -> Response:
    revoke_key(session, actor, key_id)
    return done(Phrase("The key is revoked."), ".index")
