"""A site: its barriers at a glance, and its settings."""

import re
from typing import Any, cast

from flask import flash, render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import queries, recent
from bridge.declarations import validity
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.scans import model as scans
from bridge.scans.model import Scan
from bridge.scans.outcome import FOREIGN_HOST, PAGES_LEFT_OUT, Notice
from bridge.scans.report import COMPLETED
from bridge.scheduling import scanners
from bridge.scheduling.model import ScanRequest
from bridge.scheduling.requests import request_scan
from bridge.schemas import load
from bridge.sites import addresses, schedule, sites, tokens
from bridge.sites.schemas import SiteIn, SitePatch
from bridge.sites.sites import Site, SiteSettings
from bridge.usecases.add_sites import by_address
from bridge.usecases.change_site import change_site
from bridge.usecases.delete_site import delete_site
from bridge.watching import failures
from bridge.web import barrier_list, edits, templating
from bridge.web.routing import OrganisationPages, done, submitted

pages = OrganisationPages("sites", __name__)
MANAGE = "sites:manage"
RECENT_SCANS = 10
RECENT_REQUESTS = 50


@pages.show("/sites/<site_id>")
def site(session: Session, actor: Actor, site_id: str) -> str:
    site, now = sites.get(session, actor, site_id), clock.now()
    summary, week_ago = queries.summary(session, site, actor.mode), now - recent.WEEK
    newest = session.scalars(scans.shown_to(actor, site).order_by(Scan.id.desc()).limit(RECENT_SCANS)).all()
    trends = recent.trends(session, {site: summary.open_barriers}, actor.mode, now)
    return render_template(
        "sites/site.html",
        site=site,
        summary=summary,
        week_ago=week_ago,
        movement=recent.movements(session, [site.id], actor.mode, week_ago).get(site.id, recent.Movement()),
        trend=trends[site.id],
        declarations=validity.in_force(session, site, actor.mode),
        barriers=barrier_list.requested(session, actor, site, week_ago),
        failed_scans=failures.scans(session, [site.id], actor.mode).get(site.id, []),
        failed_pages=failures.pages(session, [site.id], actor.mode).get(site.id),
        left_out=_pages_left_out(session, site, actor.mode),
        is_protected=tokens.is_protected(session, actor, site),
        uncounted={host: scan for scan in reversed(newest) if (host := _foreign_host(site, scan))},
    )


@pages.show("/sites/new", MANAGE)
def new(session: Session, actor: Actor) -> str:
    return render_template("sites/settings.html", site=None)


@pages.act("/sites/new", MANAGE, form=new)
def create(session: Session, actor: Actor) -> Response:
    values = _settings(name=request.form.get("name", "").strip() or _name_from_address())
    if twin := by_address(session, actor).get(addresses.site_key(values["url"])):
        flash(templating.say(Phrase("The site “%(name)s” has the same address.", name=twin.name)), "wait")
    made = sites.create_site(session, actor, values)
    if made.scan_schedule != schedule.OFF:
        if not scanners.is_running(session):
            return done(Phrase("The site is added. Its scans begin once a scanner runs."), ".site", site_id=made.id)
        request_scan(session, actor, made.id)
        return done(Phrase("The site is added, and its first scan is requested."), ".site", site_id=made.id)
    return done(Phrase("The site is added. Next, create a token for it."), "tokens.index", site_id=made.id)


@pages.show("/sites/<site_id>/settings", MANAGE)
def settings(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    return _unless_protected(session, actor, site, "sites/settings.html", stored=SitePatch().dump(site))


@pages.act("/sites/<site_id>/settings", MANAGE, form=settings)
def change(session: Session, actor: Actor, site_id: str) -> Response:
    stored = SitePatch().dump(sites.get(session, actor, site_id, lock=True))
    change_site(session, actor, site_id, edits.changes(_settings(), stored))
    return done(Phrase("Your changes are saved."), ".site", site_id=site_id)


@pages.show("/sites/<site_id>/delete", MANAGE)
def confirm_delete(session: Session, actor: Actor, site_id: str) -> str:
    return _unless_protected(session, actor, sites.get(session, actor, site_id), "sites/delete.html")


@pages.act("/sites/<site_id>/delete", MANAGE)
def delete(session: Session, actor: Actor, site_id: str) -> Response:
    delete_site(session, actor, site_id)
    return done(Phrase("The site is deleted."), "overview.index")


@pages.act("/sites/<site_id>/hosts", MANAGE)
def add_host(session: Session, actor: Actor, site_id: str) -> Response:
    hosts = [*sites.get(session, actor, site_id, lock=True).other_hosts, request.form.get("host", "")]
    change_site(session, actor, site_id, load(SitePatch(partial=True), {"other_hosts": hosts}))
    return done(Phrase("The host is added. Its pages count from the next scan on."), ".site", site_id=site_id)


def _unless_protected(session: Session, actor: Actor, site: Site, template: str, **values: Any) -> str:
    """A form that would be refused is not shown."""
    if tokens.is_protected(session, actor, site):
        return render_template("sites/protected.html", site=site, why=tokens.PROTECTED)
    return render_template(template, site=site, **values)


def _pages_left_out(session: Session, site: Site, mode: str) -> Notice | None:
    """By our newest scan of the whole site. A check of single pages says nothing about it."""
    whole = scans.of(site, mode).join(ScanRequest).where(Scan.status == COMPLETED).add_columns(ScanRequest.paths)
    newest = session.execute(whole.order_by(Scan.id.desc()).limit(RECENT_REQUESTS))
    notice = next((scan.notice for scan, paths in newest if not paths), None)
    return notice if notice and notice.code == PAGES_LEFT_OUT else None


def _foreign_host(site: Site, scan: Scan) -> str | None:
    """The host that kept this scan from counting, unless it has become the site's since."""
    host = scan.notice.host if scan.notice and scan.notice.code == FOREIGN_HOST else None
    return None if host in (addresses.host_of(site.url), *site.other_hosts) else host


def _name_from_address() -> str:
    """`example.org`, or `example.org/verein`. A wrong address has its own error, and needs none for the name."""
    try:
        url = submitted(SitePatch(partial=True), "url")["url"]
    except Invalid:
        return "?"
    return addresses.name_of(url) or "?"


def _settings(**given: Any) -> SiteSettings:
    """Test mode's form has no schedule, and a box that is not ticked is not sent."""
    given |= {name: request.form[name].strip() for name in ("scan_schedule", "max_pages") if name in request.form}
    if "exclude" in request.form:
        lines = re.split(r"[\r\n]|[,;]\s*(?=[/*]|$)", request.form["exclude"])
        given["exclude"] = list(dict.fromkeys(filter(None, map(str.strip, lines))))
    days = {name: request.form.get(name, "").strip() or None for name in ("review_interval_days", "silence_days")}
    hosts = list(dict.fromkeys(re.findall(r"[^\s,;]+", request.form.get("other_hosts", ""))))
    return cast(SiteSettings, submitted(SiteIn(), "name", "url", "timezone", other_hosts=hosts, **days, **given))
