"""The pages of a site that its scanners have reported."""

from flask import render_template, request
from sqlalchemy.orm import Session, undefer
from werkzeug import Response

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import queries
from bridge.barriers.model import Page
from bridge.db.paging import in_query_order
from bridge.language import Phrase
from bridge.sites import sites
from bridge.usecases.correct_record import remove_page
from bridge.web.routing import OrganisationPages, done, offset

pages = OrganisationPages("site_pages", __name__)
PAGES_AT_ONCE = 50


@pages.show("/sites/<site_id>/pages")
def index(session: Session, actor: Actor, site_id: str) -> str:
    site, only_failed = sites.get(session, actor, site_id), bool(request.args.get("failed"))
    query = queries.pages(site, actor.mode).options(undefer(Page.packed))
    query = query.where(Page.failed_scan_id.is_not(None)) if only_failed else query
    listed = in_query_order(session, query, PAGES_AT_ONCE, offset())
    return render_template("site_pages/index.html", site=site, listed=listed, only_failed=only_failed, moment=clock.at)


@pages.show("/pages/<page_id>/remove", "scans:write")
def confirm_remove(session: Session, actor: Actor, page_id: str) -> str:
    return render_template("site_pages/remove.html", page=sites.get_owned(session, actor, Page, page_id, "page"))


@pages.act("/pages/<page_id>/remove", "scans:write")
def remove(session: Session, actor: Actor, page_id: str) -> Response:
    page = sites.get_owned(session, actor, Page, page_id, "page")
    site_id = page.site_id
    remove_page(session, actor, site_id, page.url)
    return done(Phrase("The page is removed."), ".index", site_id=site_id)
