"""A site's totals, summed up from its barriers."""

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from bridge.barriers.model import OPEN, Barrier
from bridge.scans.outcome import Totals
from bridge.scans.report import SEVERITIES, in_order

_KIND = (Barrier.severity_rank, Barrier.criteria)
_SUMS = (
    select(*_KIND, func.count(), func.sum(Barrier.occurrences))
    .filter_by(site_id=bindparam("site"), mode=bindparam("mode"), status=OPEN, advisory=False)
    .group_by(*_KIND)
)


def of_open_barriers(session: Session, site_id: str, mode: str) -> Totals:
    session.flush()
    findings, barriers, failed = dict.fromkeys(SEVERITIES, 0), dict.fromkeys(SEVERITIES, 0), []
    for rank, criteria, count, occurrences in session.execute(_SUMS, {"site": site_id, "mode": mode}):
        barriers[SEVERITIES[rank]] += count
        findings[SEVERITIES[rank]] += occurrences
        failed += criteria.split()
    return Totals(sum(barriers.values()), sum(findings.values()), findings, barriers, in_order(failed))
