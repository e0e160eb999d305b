"""Asking the service's own scanner for a scan, following it, and cancelling it."""

from flask import jsonify
from sqlalchemy import select
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts.actor import STAFF, Actor
from bridge.barriers import queries
from bridge.barriers.model import Barrier, Page, Place
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.scans import model as scans
from bridge.scans.report import QUEUED, RUNNING
from bridge.scheduling import requests
from bridge.scheduling.model import ScanRequest
from bridge.scheduling.pages import paths_on
from bridge.sites import sites
from bridge.sites.schemas import MOST_PAGES
from bridge.sites.sites import Site
from bridge.usecases.correct_record import discard_scan
from bridge.web import progress, templating
from bridge.web.routing import OrganisationPages, done

pages = OrganisationPages("scan_requests", __name__)
REQUESTED = Phrase("The scan is requested. You can leave this page meanwhile.")


@pages.act("/sites/<site_id>/scan", STAFF)
def scan_site(session: Session, actor: Actor, site_id: str) -> Response:
    sites.get(session, actor, site_id, lock=True)
    # Someone else may have pressed the button since this page was loaded.
    if all(one.paths for one in requests.unfinished(session, actor, site_id)):
        requests.request_scan(session, actor, site_id)
    return done(REQUESTED, "sites.site", site_id=site_id)


@pages.act("/barriers/<barrier_id>/check", STAFF)
def check_barrier(session: Session, actor: Actor, barrier_id: str) -> Response:
    barrier = queries.get(session, actor, barrier_id)
    if not (paths := paths_to_check(session, barrier)):
        return done(Phrase("There is no page left to check."), "barriers.barrier", barrier_id=barrier_id)
    requests.request_scan(session, actor, barrier.site_id, paths)
    return done(REQUESTED, "barriers.barrier", barrier_id=barrier_id)


@pages.show("/scans/<scan_id>/progress")
def show_progress(session: Session, actor: Actor, scan_id: str) -> Response:
    now = progress.of(scans.get(session, actor, scan_id))
    return jsonify(vars(now) | {"stage": templating.say(now.stage), "count": templating.say(now.count)})


@pages.act("/scans/<scan_id>/cancel", STAFF)
def cancel(session: Session, actor: Actor, scan_id: str) -> Response:
    if scans.get(session, actor, scan_id, lock=True).status not in (QUEUED, RUNNING):
        return done(Phrase("The scan had already ended, so its result stays."), "scans.report", scan_id=scan_id)
    if not session.get(ScanRequest, scan_id):  # it is another scanner's
        actor.require("scans:write")
    return done(Phrase("The scan is cancelled."), "sites.site", site_id=discard_scan(session, actor, scan_id).id)


def paths_to_check(session: Session, barrier: Barrier) -> list[str]:
    """The pages that it is on, without those that the site's settings no longer cover."""
    query = select(Page.path).join(Place, Place.page_id == Page.id).where(Place.barrier_id == barrier.id)
    return [path for path in session.scalars(query.order_by(Page.path).limit(MOST_PAGES)) if _is_on(barrier.site, path)]


def _is_on(site: Site, path: str) -> bool:
    try:
        return bool(paths_on(site, [path]))
    except Invalid:
        return False
