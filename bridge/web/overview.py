"""Every site on one screen. The number of queries does not grow with the number of sites."""

from typing import Any

from flask import render_template
from sqlalchemy import select
from sqlalchemy.orm import Session, joinedload

from bridge.accounts.actor import Actor
from bridge.barriers.model import SiteState
from bridge.declarations.model import IN_FORCE, Declaration
from bridge.scans.model import Scan
from bridge.scans.report import FAILED, RUNNING
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.subscriptions import model as subscriptions
from bridge.web.routing import OrganisationPages

pages = OrganisationPages("overview", __name__)


@pages.show("/")
def index(session: Session, actor: Actor) -> str:
    last_status = (
        select(Scan.status)
        .where(Scan.site_id == Site.id, Scan.mode == actor.mode, Scan.status != RUNNING, ~Scan.preview)
        .order_by(Scan.id.desc())
        .limit(1)
        .scalar_subquery()
    )
    current = select(Declaration.id).where(Declaration.site_id == Site.id, IN_FORCE).filter_by(mode=actor.mode)
    query = (
        sites.visible(actor)
        .outerjoin(SiteState, (SiteState.site_id == Site.id) & (SiteState.mode == actor.mode))
        .add_columns(
            SiteState,
            (last_status == FAILED).label("scan_failed"),
            current.exists().label("declared"),
            current.where(Declaration.outdated_at.is_not(None)).exists().label("outdated"),
        )
    )
    rows = sorted(session.execute(query), key=_worst_first)
    troubled = []
    if "webhooks:manage" in actor.scopes:
        hooks = subscriptions.of(actor.org_id, actor.mode).options(joinedload(subscriptions.Subscription.key))
        troubled = [hook for hook in session.scalars(hooks) if hook.error_code or hook.disabled_reason or hook.orphaned]
    return render_template("overview.html", rows=rows, troubled=troubled)


def _worst_first(row: Any) -> tuple[Any, ...]:
    standing = row.SiteState and row.SiteState.totals
    findings = (-standing.open_findings, -standing.by_severity["critical"]) if standing else (0, 0)
    return *findings, not row.outdated, not row.scan_failed, row.Site.name.casefold()
