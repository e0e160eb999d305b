"""Following a site, and stopping: in the pages, or by a mail's link without signing in."""

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts import links, people
from bridge.accounts.actor import Actor
from bridge.accounts.links import UNFOLLOW
from bridge.language import Phrase
from bridge.sites import follows, sites
from bridge.sites.sites import Site
from bridge.web import link_opening
from bridge.web.routing import OrganisationPages, Pages, done

pages = OrganisationPages("follows", __name__)
by_link = Pages("unfollow", __name__)


@pages.act("/sites/<site_id>/follow")
def switch(session: Session, actor: Actor, site_id: str) -> Response:
    if request.form.get("follow") == "on":
        follows.follow(session, actor, site_id)
        return done(Phrase("You follow this site, and get its alarms by e-mail."), "sites.site", site_id=site_id)
    follows.unfollow(session, actor.id, sites.get(session, actor, site_id).id)
    return done(Phrase("You no longer follow this site."), "sites.site", site_id=site_id)


@by_link.show("/unfollow/confirm")
def confirm(session: Session) -> str:
    """A mail filter that opens the link changes nothing."""
    person, site_id = _named(session)
    site = session.scalar(follows.followed_by(person.id).where(Site.id == site_id))
    return render_template("entrance/unfollow.html", followed=site, token=link_opening.token(UNFOLLOW))


@by_link.act("/unfollow/confirm")
def unfollow(session: Session) -> str:
    person, site_id = _named(session)
    follows.unfollow(session, person.id, site_id)
    return render_template("entrance/unfollow.html", followed=None)


def _named(session: Session) -> tuple[people.Person, str]:
    link = links.get(session, UNFOLLOW, link_opening.token(UNFOLLOW))
    person = people.find(session, str(link.email))
    assert person and link.site_ids, "people are never deleted"
    return person, link.site_ids[0]
