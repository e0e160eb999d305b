"""Routes for declarations."""

from typing import Any

from flask import Response
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Paging, Routes, list_of
from bridge.db.paging import Page, newest_first
from bridge.declarations import locales, model, page, publishing, versions
from bridge.declarations.model import Declaration
from bridge.declarations.schemas import DeclarationIn, DeclarationOut, Locale, Posted, ReviewIn
from bridge.fields import Flag
from bridge.sites import sites

routes = Routes("Declarations", __name__, description="Accessibility statements, in versions per site and locale.")


class DeclarationQuery(Paging):
    locale = Locale()
    current = Flag()


@routes.operation(
    "POST /sites/<site_id>/declarations",
    "declarations:write",
    body=DeclarationIn,
    out=DeclarationOut,
    status=201,
    may_exist=True,
)
def publish_declaration(session: Session, actor: Actor, site_id: str, values: Posted) -> tuple[Declaration, bool]:
    """Publish a declaration

    The current version's content again answers 200, without an event.
    """
    return publishing.publish(session, actor, site_id, values)


@routes.operation(
    "GET /sites/<site_id>/declarations", "declarations:read", query=DeclarationQuery, out=list_of(DeclarationOut)
)
def list_declarations(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Page[Declaration]:
    """List a site's declarations"""
    site, paging = sites.get(session, actor, site_id), Paging.take(query)
    if "locale" in query:
        query["locale"] = locales.in_use(session, site, actor.mode, query["locale"])
    return newest_first(session, model.of(site, actor.mode).filter_by(**query), Declaration.id, **paging)


@routes.operation("GET /declarations/<declaration_id>", "declarations:read", out=DeclarationOut)
def get_declaration(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    """Read a declaration"""
    return model.get(session, actor, declaration_id)


@routes.operation("GET /declarations/<declaration_id>/pdf", "declarations:read")
def get_declaration_pdf(session: Session, actor: Actor, declaration_id: str) -> Response:
    """Download a version as a tagged PDF"""
    content, headers = page.as_pdf(session, model.get(session, actor, declaration_id))
    return Response(content, headers=headers)


@routes.operation("POST /declarations/<declaration_id>/outdate", "declarations:write", out=DeclarationOut)
def outdate_declaration(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    """Mark the current version outdated

    Doing it again changes nothing. A version that has been replaced answers 409.
    """
    return versions.outdate_by_hand(session, actor, declaration_id)


@routes.operation("POST /declarations/<declaration_id>/review", "declarations:write", body=ReviewIn, out=DeclarationOut)
def review_declaration(session: Session, actor: Actor, declaration_id: str, values: dict[str, Any]) -> Declaration:
    """Note that the current version was reviewed

    The review interval starts again. A claim of full conformance cannot confirm criteria, and answers 409.
    """
    return versions.review(session, actor, declaration_id, **values)


@routes.operation("DELETE /declarations/<declaration_id>", "declarations:write", status=204)
def withdraw_declaration(session: Session, actor: Actor, declaration_id: str) -> None:
    """Withdraw the statement in this version's locale

    Its versions stay readable, and the next one that is published follows on from them.
    """
    versions.withdraw(session, actor, declaration_id)
