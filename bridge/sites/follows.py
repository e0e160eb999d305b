"""Following a site: its alarms come by mail, without a subscription."""

from sqlalchemy import Select, delete, select
from sqlalchemy.orm import Mapped, Session

from bridge import db
from bridge.accounts import links, members
from bridge.accounts.actor import Actor
from bridge.accounts.links import UNFOLLOW, Link
from bridge.accounts.members import Membership
from bridge.accounts.people import Person
from bridge.db.model import Id, Model, belongs_to
from bridge.errors import NotFound
from bridge.sites import sites
from bridge.sites.sites import Site


class Follow(Model):
    __tablename__ = "follows"

    site_id: Mapped[Id] = belongs_to(Site, primary_key=True)
    person_id: Mapped[Id] = belongs_to(Person, primary_key=True, index=True)


def followed_by(person_id: str) -> Select[Site]:
    return select(Site).join(Follow).where(Follow.person_id == person_id, Site.deleted_at.is_(None)).order_by(Site.name)


def site_ids_of(session: Session, person_id: str) -> set[str]:
    return set(session.scalars(select(Follow.site_id).filter_by(person_id=person_id)))


def followers(org_id: str, site_id: str) -> Select[Membership]:
    return members.of(org_id).where(Membership.person_id.in_(select(Follow.person_id).filter_by(site_id=site_id)))


def follow(session: Session, actor: Actor, site_id: str) -> Site:
    site = sites.get(session, actor, site_id)
    membership = members.held_steady(session, actor.org_id, Membership.person_id == actor.id)
    if not (membership and membership.reads(site.id)):
        raise NotFound("site")
    session.execute(db.insert_or_ignore(Follow), [{"site_id": site.id, "person_id": actor.id}])
    return site


def unfollow(session: Session, person_id: str, site_id: str) -> None:
    session.execute(delete(Follow).filter_by(person_id=person_id, site_id=site_id))


def way_out(session: Session, membership: Membership, site_id: str) -> tuple[Link, str]:
    """A link for one mail. It needs no sign-in, and can do nothing else."""
    return links.issue(session, UNFOLLOW, email=membership.person.email, org_id=membership.org_id, site_ids=[site_id])


def end(session: Session, person: Person, lost_site_ids: Select[str]) -> None:
    """Alarms that still wait to be sent go with their links."""
    lost = set(session.scalars(lost_site_ids))
    session.execute(delete(Follow).where(Follow.person_id == person.id, Follow.site_id.in_(lost_site_ids)))
    for link in session.scalars(select(Link).filter_by(purpose=UNFOLLOW, email=person.email)).all():
        if lost.intersection(link.site_ids or ()):
            session.delete(link)
