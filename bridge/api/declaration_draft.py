"""Routes for writing a declaration: its details and its draft."""

import re
from typing import Any

from marshmallow import fields, pre_load
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Routes
from bridge.declarations import details, draft
from bridge.declarations.details import Details
from bridge.declarations.model import CONFORMANCE
from bridge.declarations.schemas import DetailsIn, DetailsOut
from bridge.fields import Choice, Time, about, kind
from bridge.language import DEFAULT, LANGUAGES
from bridge.schemas import Out, Query
from bridge.sites import sites

routes = Routes("Declaration drafts", __name__, description="A statement, written from a site's details and barriers.")


class DraftQuery(Query):
    language = Choice(tuple(LANGUAGES), load_default=DEFAULT, metadata=about("A region, as in `de-DE`, is ignored."))

    @pre_load
    def _drop_region(self, data: dict[str, str], **_: Any) -> dict[str, str]:
        return {name: re.sub(r"(?<=\w)[-_].*", "", value) for name, value in data.items()}


class EvidenceOut(Out):
    last_scan_at = Time(allow_none=True)
    scan_overdue = fields.Boolean()
    failed_pages = fields.Integer()
    open_questions = fields.Integer()
    open_manual_checks = fields.Integer(metadata=about("Without a result, with a stale one, or failed."))


class DeclarationDraftOut(Out):
    object = kind("declaration_draft")
    language = fields.String()
    markdown = fields.String(metadata=about("The section on content that is not accessible."))
    known_criteria = fields.List(fields.String(), metadata=about("The criteria that this section names."))
    document = fields.String(allow_none=True, metadata=about("The whole statement as Markdown, if nothing is missing."))
    missing = fields.List(fields.String(), attribute="details.missing", metadata=about("The details that it lacks."))
    conformance_status = Choice(
        CONFORMANCE, metadata=about("full only without barriers, and without a gap in `evidence`.")
    )
    evidence = fields.Nested(EvidenceOut)


@routes.operation("GET /sites/<site_id>/declaration-details", "declarations:read", out=DetailsOut)
def get_declaration_details(session: Session, actor: Actor, site_id: str) -> Details:
    """Read the details for a site's statement"""
    return details.of(session, sites.get(session, actor, site_id), actor.mode)


@routes.operation("PUT /sites/<site_id>/declaration-details", "declarations:write", body=DetailsIn, out=DetailsOut)
def set_declaration_details(session: Session, actor: Actor, site_id: str, values: dict[str, Any]) -> Details:
    """Replace the details for a site's statement

    What is left out is cleared. It publishes nothing, but `hosted` turns the public page on or off at once.
    """
    return details.change(session, actor, site_id, values)


@routes.operation(
    "GET /sites/<site_id>/declaration-draft", "declarations:read", query=DraftQuery, out=DeclarationDraftOut
)
def draft_declaration(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> draft.Draft:
    """Draft a statement

    It is written from the details, and from the open and the accepted barriers. It names their pages only to a
    credential that also has `scans:read`.
    """
    site = sites.get(session, actor, site_id)
    return draft.write(session, site, actor.mode, query["language"], with_pages="scans:read" in actor.scopes)
