"""Adding many sites at once, after a look at how the list was read."""

from flask import g, render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import ids
from bridge.accounts import organisations
from bridge.accounts.actor import Actor
from bridge.language import Phrase
from bridge.scheduling import scanners
from bridge.scheduling.requests import request_scan
from bridge.sites import schedule, sites
from bridge.usecases import add_sites
from bridge.web.routing import OrganisationPages, done

pages = OrganisationPages("site_list", __name__)
MANAGE = "sites:manage"


@pages.show("/sites/new-list", MANAGE)
def new(session: Session, actor: Actor) -> str:
    return render_template("sites/list.html", plan=None)


@pages.act("/sites/new-list", MANAGE, form=new)
def create(session: Session, actor: Actor) -> Response | str:
    """Only what the preview has shown is added. A list that has been corrected since is shown anew."""
    organisations.get(session, actor.org_id, lock=True)  # of two people with the same list, one adds it
    nightly, scanner_runs = "scan_schedule" in request.form, scanners.is_running(session)
    plan = add_sites.plan(session, actor, request.form.get("list", ""), schedule.DAILY if nightly else schedule.OFF)
    digest = ids.digest(repr([(one["name"], one["url"]) for one in plan.new]))
    if not plan.new or request.form.get("previewed") != digest:
        g.errors, g.scanner_runs = {}, scanner_runs  # the form keeps what was typed
        return render_template("sites/list.html", plan=plan, digest=digest)
    added = [sites.create_site(session, actor, settings) for settings in plan.new]
    message = Phrase("Sites added: %(count)d.", count=len(added))
    if nightly and scanner_runs:
        for site in added:
            request_scan(session, actor, site.id)
        message = Phrase("Sites added: %(count)d. Their first scans are requested.", count=len(added))
    elif nightly:
        message = Phrase("Sites added: %(count)d. Their scans begin once a scanner runs.", count=len(added))
    return done(message, "overview.index")
