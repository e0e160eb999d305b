"""The route that drafts a part of a declaration."""

import re
from typing import Any

from marshmallow import fields, pre_load
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Routes
from bridge.declarations import draft
from bridge.fields import Choice, about, kind
from bridge.language import DEFAULT, LANGUAGES
from bridge.schemas import Out, Query
from bridge.sites import sites

routes = Routes("Declaration drafts", __name__, description="Text for a statement, written from a site's barriers.")


class DraftQuery(Query):
    language = Choice(tuple(LANGUAGES), load_default=DEFAULT, metadata=about("A region, as in `de-DE`, is ignored."))

    @pre_load
    def _drop_region(self, data: dict[str, str], **_: Any) -> dict[str, str]:
        return {name: re.sub(r"(?<=\w)[-_].*", "", value) for name, value in data.items()}


class DeclarationDraftOut(Out):
    object = kind("declaration_draft")
    language = fields.String()
    markdown = fields.String()
    known_criteria = fields.List(fields.String(), metadata=about("The criteria that the text names."))


@routes.operation(
    "GET /sites/<site_id>/declaration-draft", "declarations:read", query=DraftQuery, out=DeclarationDraftOut
)
def draft_declaration(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> draft.Draft:
    """Draft the section on content that is not accessible

    It is written from the open and the accepted barriers. It names their pages only to a credential that also has
    `scans:read`.
    """
    site = sites.get(session, actor, site_id)
    return draft.write(session, site, actor.mode, query["language"], with_pages="scans:read" in actor.scopes)
