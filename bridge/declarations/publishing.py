"""Publishing the next version of a declaration."""

from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.accounts.actor import Actor
from bridge.barriers import queries
from bridge.declarations import events, knowledge, locales, markup, model, strict_markup, validity
from bridge.declarations.model import Declaration
from bridge.declarations.schemas import Posted
from bridge.delivery import fanout
from bridge.errors import Invalid
from bridge.scans.report import in_order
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
        if same_facts and _same_text(predecessor, posted, html, base_url):
            predecessor.text_digest = ids.digest(html)
            return predecessor, False
        predecessor.current = False

    text = {"markdown": posted.markdown, "html": html, "text_digest": ids.digest(html)}
    declaration = Declaration(site=site, mode=actor.mode, locale=locale, **text, **facts)
    _succeed(declaration, predecessor)
    failures = validity.failing(session, site, actor.mode)
    _set_baseline(session, declaration, predecessor, list(failures))
    if not declaration.is_sample:
        validity.compare(declaration, failures)
        validity.settle(declaration)
    session.add(declaration)
    session.flush()
    fanout.emit(session, events.published(declaration))
    if declaration.outdated:
        validity.announce_outdated(session, declaration)
    return declaration, True


def _render(posted: Posted, base_url: str) -> str:
    source, render = ("html", markup.from_html) if posted.markdown is None else ("markdown", markup.from_markdown)
    if not (html := render(getattr(posted, source).removeprefix("\ufeff"), base_url)):
        raise Invalid.field(source, "Nothing is left of the statement once scripts and comments are removed.")
    return html


def _same_text(stored: Declaration, posted: Posted, html: str, base_url: str) -> bool:
    if stored.text_digest:
        return stored.text_digest == ids.digest(html)
    # It was stored by 0.1.0, which sanitised more strictly, and kept the source only of Markdown.
    if stored.markdown is not None:
        return html == markup.from_markdown(stored.markdown.removeprefix("\ufeff"), base_url)
    return stored.html in (html, strict_markup.from_html((posted.html or "").removeprefix("\ufeff")))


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


def _set_baseline(
    session: Session, declaration: Declaration, predecessor: Declaration | None, failed: list[str]
) -> None:
    baseline, awaits_stock = set(declaration.known_criteria or ()), False
    if declaration.known_criteria is None:
        if predecessor:
            baseline, awaits_stock = knowledge.known(predecessor), predecessor.awaits_stock
        if not predecessor or _is_assessed_anew(session, declaration, predecessor):
            baseline |= set(failed)
            awaits_stock |= not queries.summary(session, declaration.site, declaration.mode).last_scan_at
    declaration.baseline, declaration.awaits_stock = in_order(baseline), awaits_stock


def _is_assessed_anew(session: Session, declaration: Declaration, predecessor: Declaration) -> bool:
    """Sending a date that an earlier version had, or filling in an old one, is no new assessment."""
    if not declaration.assessed_at:
        return False
    earlier = model.of(declaration.site, declaration.mode).filter_by(locale=declaration.locale)
    dated = earlier.where(Declaration.assessed_at.is_not(None)).with_only_columns(Declaration.assessed_at)
    if last := session.scalar(dated.order_by(Declaration.version.desc()).limit(1)):
        return declaration.assessed_at > last
    return declaration.assessed_at >= predecessor.created_at.astimezone(declaration.site.zone).date()
