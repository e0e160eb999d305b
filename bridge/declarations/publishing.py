"""Publishing the next version of a declaration."""

from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import queries
from bridge.declarations import baselines, events, locales, markup, model, validity
from bridge.declarations.model import Declaration
from bridge.declarations.schemas import Posted
from bridge.delivery import fanout
from bridge.errors import Invalid
from bridge.sites import sites

FACTS = ("conformance_status", "assessed_at", "public_url", "known_criteria")


def publish(session: Session, actor: Actor, site_id: str, posted: Posted) -> tuple[Declaration, bool]:
    """Stores the next version. If the current one says the same, it gives that one, with the flag false."""
    site = sites.receive_from(session, actor, site_id)
    base_url = posted.public_url or site.url
    html = _render(posted, base_url)
    locale = locales.in_use(session, site, actor.mode, posted.locale)
    earlier = model.of(site, actor.mode).filter_by(locale=locale).order_by(Declaration.version.desc())
    predecessor = session.scalar(earlier.limit(1))
    facts = {name: getattr(posted, name) for name in FACTS}
    if predecessor and predecessor.current:
        same_facts = all(getattr(predecessor, name) == value for name, value in facts.items())
        if same_facts and _text_digest(predecessor, base_url) == ids.digest(html):
            return predecessor, False
        predecessor.current = False

    text = {"markdown": posted.markdown, "html": html, "text_digest": ids.digest(html)}
    declaration = Declaration(site=site, mode=actor.mode, locale=locale, **text, **facts)
    _succeed(declaration, predecessor)
    failures = validity.failing(session, site, actor.mode)
    is_scanned = bool(queries.summary(session, site, actor.mode).last_scan_at)
    baselines.at_publication(session, declaration, predecessor, validity.criteria_of(failures), is_scanned)
    if not declaration.is_sample:
        validity.compare(declaration, failures)
        validity.settle(declaration, clock.now())
    session.add(declaration)
    session.flush()
    if actor.kind == "person":
        audit.note(session, actor, "declaration.published", site.name, locale=locale, version=declaration.version)
    fanout.emit(session, events.published(declaration))
    if declaration.outdated:
        validity.announce_outdated(session, declaration)
    return declaration, True


def _render(posted: Posted | Declaration, base_url: str) -> str:
    source, render = ("html", markup.from_html) if posted.markdown is None else ("markdown", markup.from_markdown)
    if not (html := render(getattr(posted, source).removeprefix("\ufeff"), base_url)):
        raise Invalid.field(source, "Nothing is left of the statement once scripts and comments are removed.")
    return html


def _text_digest(stored: Declaration, base_url: str) -> str:
    return stored.text_digest or ids.digest(_render(stored, base_url))


def _succeed(declaration: Declaration, predecessor: Declaration | None) -> None:
    """Numbers the version, and hands it its predecessor's review."""
    declaration.version, declaration.revision, declaration.confirmed_criteria = 1, 1, []
    declaration.outdated_criteria = []
    if predecessor:
        declaration.version, declaration.revision = predecessor.version + 1, predecessor.revision + 1
        declaration.reviewed_at = predecessor.reviewed_at
        declaration.confirmed_criteria = predecessor.confirmed_criteria
    checked = (declaration.assessed_from or clock.now(), declaration.reviewed_at)
    declaration.review_from = int(max(filter(None, checked)).timestamp())
