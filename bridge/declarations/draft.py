"""The declaration that could be published now, from a site's details, barriers and manual checks."""

from dataclasses import dataclass

from sqlalchemy import func
from sqlalchemy.orm import Session

from bridge import clock
from bridge.declarations import details as site_details
from bridge.declarations import evidence as site_evidence
from bridge.declarations import model, section
from bridge.declarations.details import PUBLIC_BODY, Details
from bridge.declarations.document import Document
from bridge.declarations.evidence import Evidence
from bridge.declarations.model import FULL, NONE, PARTIAL, Declaration
from bridge.declarations.writer import Writer
from bridge.language import LANGUAGES
from bridge.sites.sites import Site


@dataclass(frozen=True)
class Draft:
    language: str
    markdown: str  # the section on content that is not accessible
    known_criteria: list[str]
    document: str | None  # the whole, unless details are missing
    conformance_status: str
    details: Details
    evidence: Evidence


def language_for(locale: str) -> str:
    """English where we do not have the locale's own."""
    language = locale.partition("-")[0].lower()
    return language if language in LANGUAGES else "en"


def write(session: Session, site: Site, mode: str, language: str, *, with_pages: bool = True) -> Draft:
    details, evidence = site_details.of(session, site, mode), site_evidence.of(session, site, mode)
    writer, now, document = Writer(language, details.language), clock.now(), None
    written = section.write(session, site, mode, writer, evidence, with_pages=with_pages)
    if details.kind == PUBLIC_BODY and details.mostly_unmet:
        status = NONE
    else:
        status = FULL if evidence.is_complete and not written.has_barriers else PARTIAL
    if not details.missing:
        real = model.of(site, mode).where(~model.IS_SAMPLE)
        first = session.scalar(real.with_only_columns(func.min(Declaration.created_at))) or now
        document = Document(site, details, evidence, written, status, first, now, writer).markdown()
    return Draft(language, written.markdown + "\n", written.criteria, document, status, details, evidence)
