"""A site's scans and scanners, and a scan's report."""

from collections.abc import Sequence

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import text
from bridge.accounts.actor import Actor
from bridge.barriers import queries
from bridge.barriers.history import BACK, FIXED, FOUND, GONE, NEW, REMOVED
from bridge.barriers.model import Barrier
from bridge.db.paging import newest_first
from bridge.errors import NotFound
from bridge.language import Phrase
from bridge.scans import findings, model, record
from bridge.scans.model import Scan
from bridge.scans.report import Finding
from bridge.scans.schemas import FindingFilter
from bridge.sites import sites
from bridge.usecases.correct_record import discard_scan, retire_scanner
from bridge.web.routing import OrganisationPages, asked, cursor, done

pages = OrganisationPages("scans", __name__)
WRITE = "scans:write"
MOST_RULES = 500
MOST_NAMED = 50


@pages.show("/sites/<site_id>/scans")
def index(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    return render_template(
        "scans/index.html",
        site=site,
        scans=newest_first(session, model.shown_to(actor, site), Scan.id, 20, cursor()),
        scanners=queries.scanners(session, site, actor.mode),
    )


@pages.show("/scans/<scan_id>")
def report(session: Session, actor: Actor, scan_id: str) -> str:
    scan = model.get(session, actor, scan_id)
    rules = findings.by_rule(session, scan)
    return render_template(
        "scans/report.html",
        scan=scan,
        new=_new_barriers(session, scan),
        found=_changed(session, scan, FOUND, BACK) if scan.diff else [],
        fixed=_changed(session, scan, FIXED),
        removed=_changed(session, scan, REMOVED, GONE),
        rules=rules[:MOST_RULES],
        left_out=len(rules[MOST_RULES:]),
    )


@pages.show("/scans/<scan_id>/findings")
def occurrences(session: Session, actor: Actor, scan_id: str) -> str:
    scan, filters = model.get(session, actor, scan_id), asked(FindingFilter())
    start = filters.pop("cursor", None)
    page = findings.page(findings.search(session, scan, **filters), 50, start)
    return render_template("scans/findings.html", scan=scan, page=page, filters=filters)


@pages.show("/scans/<scan_id>/discard", WRITE)
def confirm_discard(session: Session, actor: Actor, scan_id: str) -> str:
    return render_template("scans/discard.html", scan=model.get(session, actor, scan_id))


@pages.act("/scans/<scan_id>/discard", WRITE)
def discard(session: Session, actor: Actor, scan_id: str) -> Response:
    site = discard_scan(session, actor, scan_id)
    return done(Phrase("The scan is discarded."), ".index", site_id=site.id)


@pages.show("/sites/<site_id>/retire", WRITE)
def confirm_retire(session: Session, actor: Actor, site_id: str) -> str:
    site, name = sites.get(session, actor, site_id), _scanner()
    if name not in (scanner.name for scanner in queries.scanners(session, site, actor.mode)):
        raise NotFound("scanner")
    return render_template("scans/retire.html", site=site, name=name)


@pages.act("/sites/<site_id>/retire", WRITE)
def retire(session: Session, actor: Actor, site_id: str) -> Response:
    retire_scanner(session, actor, site_id, _scanner())
    return done(Phrase("The scanner is retired."), ".index", site_id=site_id)


def _scanner() -> str:
    """Not in the path, where a browser would resolve a name's slashes and dots."""
    return text.clean(request.args.get("scanner", ""))


def _changed(session: Session, scan: Scan, *kinds: str) -> Sequence[Barrier]:
    return session.scalars(queries.changed_by(scan.id, *kinds).limit(MOST_NAMED)).all()


def _new_barriers(session: Session, scan: Scan) -> Sequence[Barrier | Finding]:
    """The site's barriers while it has them all; for a preview, or after a correction, a finding of each."""
    if not (scan.diff and scan.diff.new_barriers):
        return []
    barriers = _changed(session, scan, NEW)
    if len(barriers) == min(scan.diff.new_barriers, MOST_NAMED):
        return barriers
    content = record.content_of(session, scan)
    return [content.findings[position] for position in content.new_barriers[:MOST_NAMED]]
