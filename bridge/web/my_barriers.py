"""The open barriers and questions that are assigned to the visitor, across the sites."""

from itertools import groupby
from operator import attrgetter

from flask import render_template
from sqlalchemy.orm import Session

from bridge import db
from bridge.accounts.actor import Actor
from bridge.barriers import assignments, queries
from bridge.barriers.model import MOST_URGENT_FIRST
from bridge.db.paging import in_query_order
from bridge.sites.sites import Site
from bridge.web.routing import OrganisationPages, offset

pages = OrganisationPages("my_barriers", __name__)
AT_ONCE = 50


@pages.show("/my-barriers")
def index(session: Session, actor: Actor) -> str:
    query = queries.across_sites(actor, assignee=actor.name)
    by_site = query.join(Site).order_by(None).order_by(Site.name, Site.id, *MOST_URGENT_FIRST)
    page = in_query_order(session, by_site, AT_ONCE, offset())
    return render_template(
        "barriers/mine.html",
        count=db.count(session, query),
        page=page,
        groups=[list(of_a_site) for _, of_a_site in groupby(page.data, attrgetter("site_id"))],
        assigned=assignments.visible(session, actor, [one.id for one in page.data]),
    )
