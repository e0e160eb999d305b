"""A version as its readers get it: one page that needs no other file of ours, and the PDF of that page."""

import re
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import downloads, pdf
from bridge.accounts.actor import TEST
from bridge.declarations import locales, model
from bridge.declarations.details import Details
from bridge.declarations.document import TITLE
from bridge.declarations.draft import language_for
from bridge.declarations.model import Declaration
from bridge.language import Phrase, say
from bridge.sites import addresses
from bridge.sites.sites import Site

STYLE = (files("bridge.declarations") / "page.css").read_text(encoding="utf-8")
WORDS = {
    "title": TITLE,
    "test": Phrase("This is test data, and no real statement."),
    "pdf": Phrase("This statement as a PDF"),
    "site": Phrase("To the website"),
    "gone": Phrase("No statement is published at this address."),
}

_templates = Environment(loader=PackageLoader("bridge.declarations", "."), autoescape=True, undefined=StrictUndefined)


def hosted(session: Session, details_id: str, locale: str) -> Declaration | None:
    """The version in force, if its site has a hosted page."""
    owner = select(Site, Details.mode).join(Details).where(Details.id == details_id, Details.hosted)
    if not (row := session.execute(owner.where(Site.deleted_at.is_(None))).first()):
        return None
    return session.scalar(model.of(*row).where(model.IN_FORCE).filter_by(locale=locales.in_use(session, *row, locale)))


def as_html(declaration: Declaration, *, pdf_url: str | None = None) -> str:
    """It names the site by its address: its name is the agency's own word for it."""
    heading = re.search(r"<h1\b.*?</h1>", declaration.html, re.DOTALL)
    return _render(
        declaration.locale,
        heading=Markup(heading[0]).striptags() if heading else "",
        statement=Markup(declaration.html),
        address=addresses.name_of(declaration.site.url),
        site_url=declaration.site.url,
        pdf_url=pdf_url,
        is_test=declaration.mode == TEST,
    )


def without_statement(locale: str) -> str:
    return _render(language_for(locale), heading="", statement=None, address=None, is_test=False)


def as_pdf(session: Session, declaration: Declaration) -> tuple[bytes, dict[str, str]]:
    """With its headers. It closes the session, so that no connection waits for the PDF."""
    html = as_html(declaration)
    name = downloads.name("statement", declaration.mode, f"{declaration.locale}-{declaration.version}")
    session.close()
    return pdf.write(html), downloads.headers(f"{name}.pdf", "application/pdf")


def _render(locale: str, **values: object) -> str:
    language = language_for(locale)
    words = {name: say(phrase, language) for name, phrase in WORDS.items()}
    template = _templates.get_template("page.html")
    return template.render(locale=locale, language=language, words=words, style=Markup(STYLE), **values)
