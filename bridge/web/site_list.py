"""Adding many sites at once."""

from flask import flash, render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import text
from bridge.accounts.actor import Actor
from bridge.language import Phrase
from bridge.scheduling import scanners
from bridge.scheduling.requests import request_scan
from bridge.sites import schedule
from bridge.usecases.add_sites import add_sites
from bridge.web import templating
from bridge.web.routing import OrganisationPages, done

pages = OrganisationPages("site_list", __name__)
MANAGE = "sites:manage"
MOST_NAMED = 10  # the message travels in a cookie


@pages.show("/sites/new-list", MANAGE)
def new(session: Session, actor: Actor) -> str:
    return render_template("sites/list.html")


@pages.act("/sites/new-list", MANAGE, form=new)
def create(session: Session, actor: Actor) -> Response:
    nightly = "scan_schedule" in request.form
    added = add_sites(session, actor, request.form.get("list", ""), "daily" if nightly else schedule.OFF)
    if added.known:
        names = _some([text.shorten(site.name, 50) for site in added.known])
        flash(templating.say(Phrase("Already there, and left as they are: %(names)s", names=names)), "wait")
    if added.repeats:
        lines = _some([str(line) for line in added.repeats])
        flash(templating.say(Phrase("Lines that repeat an earlier address: %(lines)s", lines=lines)), "wait")
    message = Phrase("Sites added: %(count)d.", count=len(added.new))
    if nightly and added.new and scanners.is_running(session):
        for site in added.new:
            request_scan(session, actor, site.id)
        message = Phrase("Sites added: %(count)d. Their first scans are requested.", count=len(added.new))
    elif nightly and added.new:
        message = Phrase("Sites added: %(count)d. Their scans begin once a scanner runs.", count=len(added.new))
    return done(message, "overview.index")


def _some(items: list[str]) -> str:
    more = len(items) - MOST_NAMED
    return ", ".join(items[:MOST_NAMED]) + (f", … (+{more})" if more > 0 else "")
