"""/api/v1: what the Barrierepruefung.de WordPress plugin reads, in its own shapes."""

from typing import Any

from flask import request
from sqlalchemy.orm import Session

from bridge import clock, db
from bridge.accounts.actor import Actor
from bridge.api.routing import Routes
from bridge.barriers import queries
from bridge.barriers.model import Barrier
from bridge.declarations import model as declarations
from bridge.errors import Conflict, NotFound
from bridge.fields import Flag, Whole
from bridge.language import DEFAULT, LANGUAGES, Phrase, say
from bridge.scans import model as scans
from bridge.scans.model import Scan
from bridge.scans.record import Entry
from bridge.scans.report import COMPLETED, MOST_FINDINGS, QUEUED, RUNNING, in_order
from bridge.scheduling.requests import request_scan
from bridge.schemas import Update, Verbatim
from bridge.sites import sites

routes = Routes("published_plugin", __name__, url_prefix="/api/v1")
Answer = dict[str, Any]


class RuleQuery(Update):
    binding_only = Flag(load_default=False)


class OccurrenceQuery(Update):
    limit = Whole(1, 1000, load_default=20)
    offset = Whole(0, MOST_FINDINGS, load_default=0)


@routes.operation("GET /sites/<site_id>/verification", "scans:read", out=Verbatim)
def verification(session: Session, actor: Actor, site_id: str) -> Answer:
    return {"data": {"id": sites.get(session, actor, site_id).id, "verified": True}}


@routes.operation("GET /sites/<site_id>", "scans:read", out=Verbatim)
def site(session: Session, actor: Actor, site_id: str) -> Answer:
    site = sites.get(session, actor, site_id)
    real = scans.of(site, actor.mode).where(~Scan.preview)
    # The plugin ignores a scan's status, so a failed one would look clean.
    counted = real.filter_by(status=COMPLETED).join(Entry, (Entry.scan_id == Scan.id) & Entry.counts)
    latest = session.scalar(counted.order_by(Scan.finished_at.desc(), Scan.id.desc()).limit(1))
    running = session.scalar(real.where(Scan.status.in_((QUEUED, RUNNING))).order_by(Scan.id).limit(1))
    return {
        "data": {
            "id": site.id,
            "base_url": site.url,
            "verified": True,
            "running_scan": _brief(running),
            "latest_scan": _brief(latest),
            "quota": {"limit": None, "used": db.count(session, real)},
        }
    }


@routes.operation("GET /scans/<scan_id>/findings", "scans:read", query=RuleQuery, out=Verbatim)
def rules(session: Session, actor: Actor, scan_id: str, query: dict[str, Any]) -> Answer:
    """The plugin shows these as all that is open, so they are the site's, whichever of its scans is named."""
    site = scans.get(session, actor, scan_id).site
    by_rule: dict[tuple[str, bool], list[Barrier]] = {}
    for advisory in (False,) if query["binding_only"] else (False, True):
        for barrier in session.scalars(queries.search(site, actor.mode, advisory=advisory)):
            by_rule.setdefault((barrier.rule, advisory), []).append(barrier)
    page_urls = queries.page_urls_by_rule(session, site, actor.mode)
    return {"data": [_rule(barriers, page_urls[key]) for key, barriers in by_rule.items()]}


@routes.operation("GET /scans/<scan_id>/findings/<path:rule>", "scans:read", query=OccurrenceQuery, out=Verbatim)
def occurrences(session: Session, actor: Actor, scan_id: str, rule: str, query: dict[str, Any]) -> Answer:
    site = scans.get(session, actor, scan_id).site
    binding, advice = (queries.search(site, actor.mode, rule=rule, advisory=advisory) for advisory in (False, True))
    barriers = session.scalars(binding).all() or session.scalars(advice).all()
    data = [
        {
            "page_url": one.finding.page_url,
            "selector": one.finding.selector,
            "summary": one.finding.help or one.finding.title,
            "html_snippet": one.finding.html_snippet,
        }
        for one in queries.findings(session, barriers, query["limit"], query["offset"]).data
    ]
    return {"data": data, "meta": {"total": sum(barrier.occurrences for barrier in barriers), **query}}


@routes.operation("GET /sites/<site_id>/declaration", "declarations:read", out=Verbatim)
def declaration(session: Session, actor: Actor, site_id: str) -> Answer:
    current = declarations.of(sites.get(session, actor, site_id), actor.mode).where(declarations.IN_FORCE)
    if not (found := session.scalars(current).all()):
        raise NotFound("declaration")
    one = max(found, key=lambda one: (one.locale[:2] == _language(), one.locale[:2] == DEFAULT, one.id))
    facts = {name: getattr(one, name) for name in ("html", "version", "locale", "outdated")}
    return {"declaration": {**facts, "published_at": clock.iso(one.created_at)}}


@routes.operation("POST /sites/<site_id>/scans", "scans:write", out=Verbatim, status=202)
def start_scan(session: Session, actor: Actor, site_id: str) -> Answer:
    try:
        return {"data": _brief(request_scan(session, actor, site_id))}
    except Conflict as refusal:
        raise Conflict(_say(refusal.detail), code=refusal.code) from None


@routes.operation("POST /sites/<site_id>/verify", "scans:write")
def verify(session: Session, actor: Actor, site_id: str) -> None:
    sites.get(session, actor, site_id)
    why = Phrase("a11y-bridge does not verify domains. The token is all that it needs.")
    raise Conflict(_say(why), code="not_offered")


def _rule(barriers: list[Barrier], page_urls: list[str]) -> Answer:
    worst = barriers[0]
    return {
        "rule": worst.rule,
        "title": _say(Phrase("Advice: %(title)s", title=worst.title) if worst.advisory else worst.title),
        "severity": worst.severity,
        "remediation": _say(worst.remedy or worst.description or ""),
        "success_criteria": in_order(criterion for one in barriers for criterion in one.success_criteria),
        "occurrences": sum(one.occurrences for one in barriers),
        "pages": len(page_urls),
        "page_urls": page_urls,
    }


def _say(text: str) -> str:
    return say(text, _language() if _language() in LANGUAGES else "en")


def _language() -> str:
    return (request.accept_languages.best or "")[:2].lower()


def _brief(scan: Scan | None) -> Answer | None:
    if not scan:
        return None
    finished_at = scan.finished_at and clock.iso(scan.finished_at)
    return {"id": scan.id, "status": scan.status, "finished_at": finished_at, "report_url": scan.report_url}
