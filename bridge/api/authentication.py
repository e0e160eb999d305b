"""Who sent this request."""

from flask import request

from bridge import db
from bridge.accounts import keys, throttle
from bridge.accounts.actor import Actor
from bridge.config import settings
from bridge.errors import Unauthorized
from bridge.scheduling import credentials
from bridge.sites import tokens

REPEATED = "bridge.repeated"  # in the WSGI environment: the server has started the request anew


def bearer() -> str:
    scheme, _, secret = request.headers.get("Authorization", "").strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def caller() -> Actor:
    if not (secret := bearer()):
        raise Unauthorized("Send a site token or an organisation key as: Authorization: Bearer …")
    issuer = next((one for one in (keys, credentials) if secret.startswith(one.PREFIX)), tokens)
    with db.reading() as session:
        actor: Actor | None = issuer.authenticate(session, secret)
    if not actor:
        raise Unauthorized("This token or key is unknown, or has been revoked.")
    if settings().rate_limit and actor.kind != "scanner" and not request.environ.get(REPEATED):
        throttle.count(actor.id, settings().rate_limit)
    return actor
