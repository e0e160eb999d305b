"""A scan's report."""

from flask import render_template, request
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.fields import load
from bridge.scans import findings, model
from bridge.scans.schemas import FindingFilter
from bridge.web.routing import OrganisationPages

pages = OrganisationPages("scans", __name__)
MOST_RULES = 500


@pages.show("/scans/<scan_id>")
def report(session: Session, actor: Actor, scan_id: str) -> str:
    scan = model.get(session, actor, scan_id)
    rules = findings.by_rule(session, scan)
    return render_template("scans/report.html", scan=scan, rules=rules[:MOST_RULES], left_out=len(rules[MOST_RULES:]))


@pages.show("/scans/<scan_id>/findings")
def occurrences(session: Session, actor: Actor, scan_id: str) -> str:
    scan, filters = model.get(session, actor, scan_id), load(FindingFilter(), request.args.to_dict())
    start = filters.pop("cursor", None)
    page = findings.page(findings.search(session, scan, **filters), 50, start)
    return render_template("scans/findings.html", scan=scan, page=page, filters=filters)
