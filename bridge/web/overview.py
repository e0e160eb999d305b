"""Every site on one screen. The number of queries does not grow with the number of sites."""

from dataclasses import dataclass
from datetime import date

from flask import render_template
from sqlalchemy import select
from sqlalchemy.orm import Session, joinedload

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import recent
from bridge.barriers.model import SiteState
from bridge.declarations.model import IN_FORCE, Declaration
from bridge.scans.model import Scan
from bridge.scans.outcome import Totals
from bridge.scans.report import COMPLETED, FAILED
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.subscriptions import model as subscriptions
from bridge.web import templating
from bridge.web.routing import OrganisationPages

pages = OrganisationPages("overview", __name__)


@dataclass(frozen=True)
class Row:
    site: Site
    totals: Totals | None  # None before its first result
    movement: recent.Movement
    trend: dict[date, int]
    silent: bool
    scan_failed: bool
    declared: bool
    outdated: bool


@pages.show("/")
def index(session: Session, actor: Actor) -> str:
    last_status = (
        select(Scan.status)
        .where(Scan.site_id == Site.id, Scan.mode == actor.mode, Scan.status.in_((COMPLETED, FAILED)), ~Scan.preview)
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
    found, now = session.execute(query).all(), clock.now()
    open_now = {site: state.totals.open_barriers for site, state, *_ in found if state and state.last_scan_at}
    movements = recent.movements(session, [site.id for site in open_now], actor.mode, now - recent.WEEK)
    trends = recent.trends(session, open_now, actor.mode, now, templating.zone())
    rows = [
        Row(
            site=site,
            totals=state.totals if site in open_now else None,
            movement=movements.get(site.id, recent.Movement()),
            trend=trends.get(site.id, {}),
            silent=site in open_now and site.is_silent(state.last_scan_at, now),
            scan_failed=bool(scan_failed),
            declared=declared,
            outdated=outdated,
        )
        for site, state, scan_failed, declared, outdated in found
    ]
    rows.sort(key=_worst_first)
    troubled = []
    if actor.is_admin:
        hooks = subscriptions.of(actor.org_id, actor.mode).options(joinedload(subscriptions.Subscription.key))
        troubled = [hook for hook in session.scalars(hooks) if hook.error_code or hook.disabled_reason or hook.orphaned]
    return render_template("overview.html", rows=rows, troubled=troubled)


def _worst_first(row: Row) -> tuple[int, int, bool, bool, str]:
    totals = row.totals or Totals()
    critical = totals.barriers_by_severity["critical"]
    return -totals.open_barriers, -critical, not row.outdated, not row.scan_failed, row.site.name.casefold()
