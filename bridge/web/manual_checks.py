"""The guided manual check: all steps on one page, each with its result."""

from flask import flash, redirect, render_template, request, url_for
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts.actor import Actor
from bridge.errors import Conflict
from bridge.language import Phrase
from bridge.manual_checks import model
from bridge.manual_checks.model import ManualCheck
from bridge.manual_checks.schemas import ManualResultIn
from bridge.sites import sites
from bridge.usecases import check_by_hand
from bridge.web import templating
from bridge.web.routing import OrganisationPages, submitted

pages = OrganisationPages("manual_checks", __name__)
WRITE = "scans:write"


@pages.show("/sites/<site_id>/manual-checks")
def index(session: Session, actor: Actor, site_id: str, key: str | None = None) -> str:
    """`key` is the step whose form was refused."""
    site = sites.get(session, actor, site_id)
    return render_template("manual_checks.html", site=site, checks=model.checks(session, site, actor.mode), refused=key)


@pages.act("/sites/<site_id>/manual-checks/<key>", WRITE, form=index)
def give_result(session: Session, actor: Actor, site_id: str, key: str) -> Response:
    before = _as_shown(session, actor, site_id, key).last
    values = submitted(ManualResultIn(), "result", "note")
    given = check_by_hand.give_result(session, actor, site_id, key, **values).last
    if given and given.barrier_id and given.barrier_id != (before and before.barrier_id):
        flash(templating.say(Phrase("The failed step is now a barrier. Say what you found, and on which pages.")))
        return redirect(url_for("entered_barriers.edit", barrier_id=given.barrier_id), 303)
    return redirect(url_for(".index", site_id=site_id, _anchor=f"step-{key}"), 303)


@pages.act("/sites/<site_id>/manual-checks/<key>/take-back", WRITE, form=index)
def take_back(session: Session, actor: Actor, site_id: str, key: str) -> Response:
    _as_shown(session, actor, site_id, key)
    check_by_hand.take_back(session, actor, site_id, key)
    return redirect(url_for(".index", site_id=site_id, _anchor=f"step-{key}"), 303)


def _as_shown(session: Session, actor: Actor, site_id: str, key: str) -> ManualCheck:
    """Or a click on an old page would close a barrier that a colleague has just found."""
    check = model.check(session, sites.get(session, actor, site_id, lock=True), actor.mode, key)
    if request.form.get("shown", "") != (check.last.id if check.last else ""):
        why = Phrase(
            "“%(step)s” has got another result since you opened the page. Look at it first.", step=check.step.name
        )
        raise Conflict(why)
    return check
