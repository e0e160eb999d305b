"""A scan's life before it meets the site's state: it runs, and it finishes once."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from bridge import clock, ids
from bridge.db import picking
from bridge.delivery import fanout
from bridge.errors import Conflict, Invalid
from bridge.scans import events
from bridge.scans.model import Scan
from bridge.scans.record import Content
from bridge.scans.report import FAILED, RUNNING, SEVERITIES, Report, in_order
from bridge.sites import addresses, sites
from bridge.sites.sites import Site
from bridge.wcag import criteria

DEFAULT_SCANNER = "default"
GIVE_UP_AFTER = timedelta(hours=2)
GIVEN_UP = "No result arrived within 2 hours."
CLOCK_SKEW = timedelta(days=1)

_KNOWN = select(Scan).filter_by(site_id=bindparam("site"), mode=bindparam("mode"), external_id=bindparam("external_id"))


class Opened(NamedTuple):
    scan: Scan
    previous_status: str | None  # None for a new scan
    is_repeat: bool = False


def open_scan(session: Session, site: Site, mode: str, report: Report) -> Opened:
    """Finds or makes the report's scan, and gives it the report's status. The caller has locked the site."""
    report = replace(report, finished_at=_finished_at(report, site))
    known = None
    if report.external_id:
        known = session.scalar(_KNOWN, {"site": site.id, "mode": mode, "external_id": report.external_id})
    scan = known or Scan(id=ids.new(), site=site, site_id=site.id, mode=mode, external_id=report.external_id)
    report = replace(report, scanner=report.scanner or scan.scanner or DEFAULT_SCANNER)
    fingerprint = report.fingerprint(site.url) if report.external_id else None
    if known and known.fingerprint:  # a scan that runs, or was given up, has no result yet
        if known.fingerprint != fingerprint:
            detail = f"The scan with this external_id has already {known.status}, with other content. Use a new id."
            raise Conflict(detail, code="scan_finished")
        return Opened(known, known.status, is_repeat=True)
    opened = Opened(scan, scan.status)
    scan.scanner, scan.status, scan.error = str(report.scanner), report.status, report.error
    if report.status == RUNNING:
        scan.gives_up_at, scan.finished_at = clock.now() + GIVE_UP_AFTER, None
    else:
        scan.gives_up_at, scan.finished_at, scan.fingerprint = None, report.finished_at or clock.now(), fingerprint
    return opened


def count(scan: Scan, content: Content) -> None:
    dismissed = set(content.dismissed)
    counted = [finding for position, finding in enumerate(content.as_answered) if position not in dismissed]
    binding = [finding for finding in counted if not finding.advisory]
    severities = Counter(finding.severity for finding in binding)
    failed = {criterion for finding in binding for criterion in finding.success_criteria}
    scan.pages_assessed = len(set(map(addresses.page_key, content.assessed.values())))
    scan.open_findings, scan.advisory_findings = len(binding), len(counted) - len(binding)
    scan.by_severity = {severity: severities[severity] for severity in SEVERITIES}
    scan.failed_criteria = in_order(filter(criteria.is_binding, failed))


def give_up_on_overdue(session: Session) -> bool:
    """Fails one scan that has run for too long without a word, and says whether there was one."""
    overdue = select(Scan).join(Site).where(Scan.gives_up_at <= clock.now(), Site.deleted_at.is_(None))
    if not (found := picking.several(session, overdue.with_only_columns(Scan.id, Scan.site_id), 1)):
        return False
    scan_id, site_id = found[0]
    sites.lock(session, site_id)
    # Another worker, or the scan's own result, may have come first.
    if scan := session.scalar(overdue.where(Scan.id == scan_id)):
        scan.status, scan.error, scan.gives_up_at, scan.finished_at = FAILED, GIVEN_UP, None, clock.now()
        fanout.emit(session, events.finished(scan, RUNNING))
    return True


def _finished_at(report: Report, site: Site) -> datetime | None:
    moment = report.finished_at
    if moment and not moment.tzinfo:
        if not site.timezone:
            raise Invalid.field("finished_at", "This time has no offset, and the site has no timezone. Set either.")
        moment = moment.replace(tzinfo=site.zone)
        if moment.utcoffset() != moment.replace(fold=1).utcoffset():
            raise Invalid.field("finished_at", "The site's timezone changes its clocks at this time. Add an offset.")
    if moment and moment > clock.now() + CLOCK_SKEW:
        raise Invalid.field("finished_at", "This time is in the future. Check the sender's clock.")
    return moment
