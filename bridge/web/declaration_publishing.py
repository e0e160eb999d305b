"""Publishing a declaration from the pages: the draft, after a look at what would change, or a text that is pasted."""

import re
from dataclasses import dataclass

from flask import render_template, request
from markupsafe import Markup
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import ids, schemas
from bridge.accounts.actor import Actor
from bridge.declarations import changes, details, draft, locales, markup, model, publishing, versions
from bridge.declarations.draft import Draft
from bridge.declarations.model import Declaration
from bridge.declarations.schemas import LONGEST, DeclarationIn, Locale, Posted
from bridge.errors import Conflict, Invalid
from bridge.fields import Text
from bridge.language import DEFAULT, Phrase
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.web.routing import OrganisationPages, asked, done, submitted

pages = OrganisationPages("declaration_publishing", __name__)
WRITE = "declarations:write"
LARGEST_PASTE = 12 * LONGEST  # a character takes up to 12 bytes in a form


class _LocaleQuery(schemas.In):
    locale = Locale()


class _Pasted(schemas.In):
    text = Text(LONGEST, required=True)


@dataclass(frozen=True)
class Proposal:
    """The draft as the next version in a locale."""

    locale: str
    draft: Draft
    current: Declaration | None

    @property
    def posted(self) -> Posted:
        """A business that lists no barriers has seen them beside its text, and claims nothing."""
        status = self.draft.conformance_status if self.draft.details.admits_barriers else None
        return Posted(self.locale, self.draft.document, None, status, known_criteria=self.draft.known_criteria)

    @property
    def digest(self) -> str:
        return ids.digest(repr((self.posted, self.current and self.current.id)))


@pages.show("/sites/<site_id>/declaration-draft")
def show_draft(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    proposal = _proposal(session, site, actor.mode)
    html = markup.from_markdown(proposal.draft.document, site.url) if proposal.draft.document else ""
    return render_template(
        "declarations/draft.html",
        site=site,
        proposal=proposal,
        document=Markup(re.sub(r"(?<=<h)\d|(?<=</h)\d", lambda level: str(int(level[0]) + 2), html)),
        changes=changes.between(proposal.current.html, html) if html and proposal.current else None,
    )


@pages.act("/sites/<site_id>/declaration-draft", WRITE, form=show_draft)
def publish_draft(session: Session, actor: Actor, site_id: str) -> Response:
    proposal = _proposal(session, sites.get(session, actor, site_id, lock=True), actor.mode)
    if request.form.get("shown") != proposal.digest or not proposal.draft.document:
        raise Conflict(Phrase("The draft has changed since you opened it, so nothing was published. Read it again."))
    published, is_new = publishing.publish(session, actor, site_id, proposal.posted)
    if not is_new:
        versions.review(session, actor, published.id, confirmed_criteria=[])
    return done(_outcome(published, is_new), "declarations.index", site_id=site_id)


@pages.show("/sites/<site_id>/declaration-paste", WRITE)
def paste(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    return render_template("declarations/paste.html", site=site, is_hosted=details.of(session, site, actor.mode).hosted)


@pages.act("/sites/<site_id>/declaration-paste", WRITE, form=paste, largest=LARGEST_PASTE)
def publish_pasted(session: Session, actor: Actor, site_id: str) -> Response:
    sites.get(session, actor, site_id)
    typed = submitted(_Pasted(), "text")["text"]
    # What is copied from a page or a document has one paragraph in each line, which Markdown would run together.
    source = {"html": typed} if typed.startswith("<") else {"markdown": re.sub(r"(?<=\S) ?\n(?=\S)", "  \n", typed)}
    facts = {
        name: request.form.get(name, "").strip()
        for name in ("locale", "conformance_status", "assessed_at", "public_url")
    }
    try:
        published, is_new = publishing.publish(session, actor, site_id, schemas.load(DeclarationIn(), facts | source))
    except Invalid as refusal:
        raise Invalid({"text" if name in source else name: why for name, why in refusal.errors.items()}) from None
    if published.coverable_criteria:
        return done(_outcome(published, is_new), "declarations.confirm_cover", declaration_id=published.id)
    return done(_outcome(published, is_new), "declarations.index", site_id=site_id)


def _proposal(session: Session, site: Site, mode: str) -> Proposal:
    """We have words in two languages, so a declaration in a third gets a sibling in English."""
    wanted = asked(_LocaleQuery()).get("locale") or details.of(session, site, mode).language or DEFAULT
    language = draft.language_for(wanted)
    locale = locales.in_use(session, site, mode, wanted if wanted.partition("-")[0] == language else language)
    current = session.scalar(model.of(site, mode).filter_by(locale=locale, current=True))
    return Proposal(locale, draft.write(session, site, mode, language), current)


def _outcome(published: Declaration, is_new: bool) -> Phrase:
    if is_new:
        return Phrase("Version %(number)d is published.", number=published.version)
    return Phrase("Version %(number)d says the same, and stays in force.", number=published.version)
