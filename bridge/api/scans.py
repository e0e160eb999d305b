"""Routes for scans."""

from typing import Any

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Paging, Routes, list_of
from bridge.db.paging import Page, newest_first
from bridge.scans import findings, model
from bridge.scans.model import Scan
from bridge.scans.report import Report
from bridge.scans.schemas import FindingFilter, FindingOut, ReportQuery, ScanIn, ScannerReportIn, ScanOut, ScanQuery
from bridge.scheduling.requests import request_scan
from bridge.scheduling.schemas import ScanRequestIn
from bridge.sites import sites
from bridge.usecases.correct_record import discard_scan
from bridge.usecases.receive_scan import receive_report, receive_scan

routes = Routes("Scans", __name__, description="Scan results. For a site token, `current` stands for its site's id.")


class FindingQuery(FindingFilter, Paging):
    pass


@routes.operation(
    "POST /sites/<site_id>/scans",
    "scans:write",
    body=ScanIn,
    query=ScanQuery,
    out=ScanOut,
    status=201,
    may_exist=True,
)
def post_scan(session: Session, actor: Actor, site_id: str, values: Report, query: dict[str, Any]) -> tuple[Scan, bool]:
    """Report a scan

    A known `external_id` answers 200: it finishes a running scan, or repeats a finished one without a second event.
    """
    return receive_scan(session, actor, site_id, values, **query)


@routes.operation(
    "POST /sites/<site_id>/scan-reports",
    "scans:write",
    body=ScannerReportIn,
    query=ReportQuery,
    out=ScanOut,
    status=201,
    may_exist=True,
)
def post_report(session: Session, actor: Actor, site_id: str, values: Any, query: dict[str, Any]) -> Any:
    """Report a scan in its scanner's own JSON

    Takes the unchanged output of axe-core, pa11y, pa11y-ci or Lighthouse.
    """
    return receive_report(session, actor, site_id, values, **query)


@routes.operation("POST /sites/<site_id>/scan-requests", "scans:write", body=ScanRequestIn, out=ScanOut, status=202)
def post_request(session: Session, actor: Actor, site_id: str, values: dict[str, Any]) -> Scan:
    """Have the service scan a site, or some of its pages

    Gives the scan, `queued`. An equal request that still waits is reused. Without a scanner, the answer is 409
    `no_scanner`.
    """
    return request_scan(session, actor, site_id, **values)


@routes.operation("GET /sites/<site_id>/scans", "scans:read", query=Paging, out=list_of(ScanOut))
def list_scans(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Page[Scan]:
    """List a site's scans"""
    return newest_first(session, model.of(sites.get(session, actor, site_id), actor.mode), Scan.id, **query)


@routes.operation("GET /scans/<scan_id>", "scans:read", out=ScanOut)
def get_scan(session: Session, actor: Actor, scan_id: str) -> Scan:
    """Read a scan"""
    return model.get(session, actor, scan_id)


@routes.operation("DELETE /scans/<scan_id>", "scans:write", status=204)
def delete_scan(session: Session, actor: Actor, scan_id: str) -> None:
    """Discard a scan

    Afterwards the site is as if it had never got the scan. A site token cannot do this.
    """
    discard_scan(session, actor, scan_id)


@routes.operation("GET /scans/<scan_id>/findings", "scans:read", query=FindingQuery, out=list_of(FindingOut))
def list_findings(session: Session, actor: Actor, scan_id: str, query: dict[str, Any]) -> Page[findings.Listed]:
    """List a scan's findings, in the report's order"""
    paging = Paging.take(query)
    return findings.page(findings.search(session, model.get(session, actor, scan_id), **query), **paging)
