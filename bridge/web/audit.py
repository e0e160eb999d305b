"""Organisation → Audit log."""

from functools import partial

from flask import render_template
from sqlalchemy.orm import Session

from bridge.accounts import audit
from bridge.accounts.actor import ADMINS, Actor
from bridge.db.paging import newest_first
from bridge.web.audit_details import lines
from bridge.web.routing import OrganisationPages, cursor
from bridge.web.webhooks import site_names

pages = OrganisationPages("audit", __name__)


@pages.show("/audit", ADMINS)
def index(session: Session, actor: Actor) -> str:
    page = newest_first(session, audit.visible(actor), audit.Entry.id, 50, cursor())
    return render_template("audit.html", page=page, details=partial(lines, site_names=site_names(session, actor)))
