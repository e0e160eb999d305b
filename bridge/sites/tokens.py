"""Site tokens: credentials that reach one site's scans and declarations."""

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Mapped, Session, relationship

from bridge import clock, ids
from bridge.accounts import audit
from bridge.accounts.actor import LIVE, SITE_SCOPES, Actor
from bridge.accounts.credentials import Credential
from bridge.db.model import Id, belongs_to
from bridge.errors import Forbidden, NotFound
from bridge.language import Phrase
from bridge.sites import sites

PREFIX = "a11y_site"
PROTECTED = Phrase("This site has a live token or live data. Change or delete it in live mode.")


class Token(Credential):
    __tablename__ = "tokens"

    site_id: Mapped[Id] = belongs_to(sites.Site, index=True)
    site: Mapped[sites.Site] = relationship(lazy="joined", innerjoin=True)


_BY_DIGEST = select(Token.org_id, Token.mode, Token.id, Token.name, Token.site_id).where(
    Token.digest == bindparam("digest"), Token.revoked_at.is_(None)
)


def visible(actor: Actor) -> Select[Token]:
    """A live actor can make test tokens, so it sees and revokes them too."""
    query = select(Token).where(Token.org_id == actor.org_id, Token.revoked_at.is_(None))
    return query if actor.mode == LIVE else query.where(Token.mode == actor.mode)


def get(session: Session, actor: Actor, token_id: str) -> Token:
    token = session.scalar(visible(actor).where(Token.id == token_id))
    if not token:
        raise NotFound("token")
    return token


def create(session: Session, actor: Actor, site_id: str, name: str, mode: str | None = None) -> tuple[Token, str]:
    actor.require(*SITE_SCOPES)
    site = sites.get(session, actor, site_id, lock=True)
    if mode == LIVE and actor.mode != LIVE:
        raise Forbidden("A test key cannot create a live token.")
    token = Token(org_id=actor.org_id, site=site, name=name, mode=mode or actor.mode)
    secret = token.issue(PREFIX)
    session.add(token)
    session.flush()
    audit.note(session, actor, "token.created", name, site=site.name, mode=token.mode)
    return token, secret


def revoke(session: Session, actor: Actor, token_id: str) -> None:
    token = get(session, actor, token_id)
    token.revoked_at = clock.now()
    audit.note(session, actor, "token.revoked", token.name, site=token.site.name)


def is_protected(session: Session, actor: Actor, site: sites.Site) -> bool:
    """Both modes share a site, so test mode leaves it alone once it has a live token or live data."""
    live_tokens = select(Token.id).filter_by(site_id=site.id, mode=LIVE, revoked_at=None)
    return actor.mode != LIVE and bool(site.live_contact_at or session.scalar(live_tokens.limit(1)))


def protect_live_site(session: Session, actor: Actor, site: sites.Site) -> None:
    if is_protected(session, actor, site):
        raise Forbidden(PROTECTED)


def authenticate(session: Session, secret: str) -> Actor | None:
    row = session.connection().execute(_BY_DIGEST, {"digest": ids.digest(secret)}).first()
    if not row:
        return None
    return Actor(row.org_id, row.mode, frozenset(SITE_SCOPES), "token", row.id, row.name, frozenset([row.site_id]))
