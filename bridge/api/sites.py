"""Routes for sites and their tokens."""

from typing import Any

from sqlalchemy.orm import Session

from bridge.accounts.actor import READ_SCOPES, Actor
from bridge.api.routing import Paging, Routes, list_of
from bridge.db.paging import Page, newest_first
from bridge.fields import Identifier
from bridge.schemas import Extended
from bridge.sites import sites, tokens
from bridge.sites.schemas import NewTokenOut, SiteIn, SiteOut, SitePatch, TokenIn, TokenOut, as_seen_in
from bridge.sites.sites import SiteSettings
from bridge.usecases import change_site as changing
from bridge.usecases import delete_site as deleting

routes = Routes("Sites", __name__, description="Sites, and the tokens with which they report.")
READERS = ("sites:manage", *READ_SCOPES)


class TokenQuery(Paging):
    site_id = Identifier()


@routes.operation("POST /sites", "sites:manage", body=SiteIn, out=SiteOut, status=201)
def create_site(session: Session, actor: Actor, values: SiteSettings) -> Extended:
    """Add a site"""
    return as_seen_in(actor.mode, sites.create_site(session, actor, values))


@routes.operation("GET /sites", None, query=Paging, out=list_of(SiteOut))
def list_sites(session: Session, actor: Actor, query: dict[str, Any]) -> Page[Extended]:
    """List sites

    A key needs `sites:manage` or a read scope.
    """
    actor.refuse_token("A site token reads only its own site, at /v1/sites/current.")
    actor.require_any(*READERS)
    page = newest_first(session, sites.visible(actor), sites.Site.id, **query)
    return Page([as_seen_in(actor.mode, site) for site in page.data], page.next_cursor)


@routes.operation("GET /sites/<site_id>", None, out=SiteOut)
def get_site(session: Session, actor: Actor, site_id: str) -> Extended:
    """Read a site

    A key needs `sites:manage` or a read scope. A token reads its own site, as `current`, and so tests its connection.
    """
    actor.require_any(*READERS)
    return as_seen_in(actor.mode, sites.get(session, actor, site_id))


@routes.operation("PATCH /sites/<site_id>", "sites:manage", body=SitePatch, out=SiteOut)
def change_site(session: Session, actor: Actor, site_id: str, values: SiteSettings) -> Extended:
    """Change a site

    A test key cannot change a site that has a live token or live data.
    """
    return as_seen_in(actor.mode, changing.change_site(session, actor, site_id, values))


@routes.operation("DELETE /sites/<site_id>", "sites:manage", status=204)
def delete_site(session: Session, actor: Actor, site_id: str) -> None:
    """Delete a site

    Its tokens, scans and declarations go with it, in both modes. A test key cannot delete a site that has a live
    token or live data.
    """
    deleting.delete_site(session, actor, site_id)


@routes.operation("POST /sites/<site_id>/tokens", "sites:manage", body=TokenIn, out=NewTokenOut, status=201)
def create_token(session: Session, actor: Actor, site_id: str, values: dict[str, Any]) -> Extended:
    """Create a site token

    The key also needs the scopes that a token has: reading and writing scans and declarations.
    """
    token, secret = tokens.create(session, actor, site_id, **values)
    return Extended(token, token=secret)


@routes.operation("GET /tokens", "sites:manage", query=TokenQuery, out=list_of(TokenOut))
def list_tokens(session: Session, actor: Actor, query: dict[str, Any]) -> Page[tokens.Token]:
    """List the organisation's tokens"""
    found = tokens.visible(actor)
    if site_id := query.pop("site_id", None):
        found = found.where(tokens.Token.site_id == site_id)
    return newest_first(session, found, tokens.Token.id, **query)


@routes.operation("DELETE /tokens/<token_id>", "sites:manage", status=204)
def revoke_token(session: Session, actor: Actor, token_id: str) -> None:
    """Revoke a token"""
    tokens.revoke(session, actor, token_id)
