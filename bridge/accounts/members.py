"""Who belongs to an organisation, in which role."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import Mapped, Session, relationship

from bridge.accounts import audit, links, organisations, people
from bridge.accounts.actor import ADMIN, ADMINS, CLIENT, LIVE, MEMBER, OWNER, ROLES, Actor
from bridge.accounts.links import INVITATION, Link
from bridge.accounts.organisations import SECOND_FACTOR_FOR, Organisation
from bridge.accounts.people import Person
from bridge.db.model import Id, Model, belongs_to
from bridge.errors import Conflict, NotFound
from bridge.language import DEFAULT, Phrase

MANAGES: dict[str, tuple[str, ...]] = {OWNER: ROLES, ADMIN: (ADMIN, MEMBER, CLIENT), MEMBER: (), CLIENT: ()}


class Membership(Model):
    __tablename__ = "memberships"

    org_id: Mapped[Id] = belongs_to(Organisation, primary_key=True)
    person_id: Mapped[Id] = belongs_to(Person, primary_key=True, index=True)
    role: Mapped[str]
    site_ids: Mapped[list[str] | None]  # what a client reads; a deleted site's id stays, and matches nothing

    organisation: Mapped[Organisation] = relationship(lazy="joined", innerjoin=True)
    person: Mapped[Person] = relationship(lazy="joined", innerjoin=True)

    @property
    def needs_second_factor(self) -> bool:
        return self.role in SECOND_FACTOR_FOR[self.organisation.second_factor_for]

    def reads(self, site_id: str, mode: str = LIVE) -> bool:
        """Of one of its organisation's sites."""
        return self.role != CLIENT or (mode == LIVE and site_id in (self.site_ids or ()))


def of(org_id: str) -> Select[Membership]:
    return select(Membership).where(Membership.org_id == org_id).order_by(Membership.person_id)


def held_by(person_id: str) -> Select[Membership]:
    return select(Membership).where(Membership.person_id == person_id).order_by(Membership.org_id)


def held_steady(session: Session, org_id: str, which: ColumnElement[bool]) -> Membership | None:
    """For giving someone what ends with their access: a change of that waits until the transaction is over."""
    query = of(org_id).where(which).with_for_update(read=True, of=Membership)
    return session.scalar(query.execution_options(populate_existing=True))


def actor_of(membership: Membership, mode: str = LIVE) -> Actor:
    person, site_ids = membership.person, membership.site_ids or ()
    return Actor.person(membership.org_id, mode, membership.role, person.id, person.email, site_ids)


def note_everywhere(session: Session, person: Person, action: str, *, by_operator: bool = False) -> None:
    """What happens to an account is in the audit log of each of its organisations."""
    for membership in session.scalars(held_by(person.id)).all():
        actor = Actor.command(membership.org_id) if by_operator else actor_of(membership)
        audit.note(session, actor, action, person.email)


def get(session: Session, actor: Actor, person_id: str) -> Membership:
    """For a client, nobody else exists."""
    membership = session.get(Membership, (actor.org_id, person_id))
    if not membership or (actor.is_client and person_id != actor.id):
        raise NotFound("person")
    return membership


def in_charge(session: Session, organisation: Organisation) -> list[tuple[str, str]]:
    """The address and language of each owner and admin; until one has joined, of the invited owner."""
    managers = session.scalars(of(organisation.id).where(Membership.role.in_(ADMINS)))
    invited = [(organisation.first_owner, DEFAULT)] if organisation.first_owner else []
    return [(one.person.email, one.person.language) for one in managers] or invited


def check_rank(actor: Actor, role: str) -> None:
    actor.require_role(tuple(manager for manager, managed in MANAGES.items() if role in managed))


def described(role: str, sites: Mapping[str, str] | None) -> dict[str, object]:
    """For the audit log."""
    return {"role": role, "sites": list(sites.values())} if sites else {"role": role}


def change_role(session: Session, actor: Actor, person_id: str, role: str, sites: Mapping[str, str]) -> Actor:
    """Sets the role, and gives the person as they were before. `sites` are a client's: their names by id."""
    organisations.get(session, actor.org_id, lock=True)
    membership = get(session, actor, person_id)
    check_rank(actor, membership.role)
    check_rank(actor, role)
    before = actor_of(membership)
    if role == before.role and set(sites) == set(before.site_ids or ()):
        return before
    _keep_an_owner(session, membership)
    _end_invitations(session, membership, but_for=MANAGES[role])
    site_ids = list(sites) or None
    detail: dict[str, object] = {"role": role if role == before.role else audit.Change(before.role, role)}
    if site_ids or membership.site_ids:
        detail["site_ids"] = audit.Change(membership.site_ids, site_ids)
    membership.role, membership.site_ids = role, site_ids
    audit.note(session, actor, "person.changed", membership.person.email, **detail)
    return before


def removable(session: Session, actor: Actor, person_id: str) -> Membership:
    """Anyone may leave."""
    membership = get(session, actor, person_id)
    if person_id != actor.id:
        check_rank(actor, membership.role)
    return membership


def remove(session: Session, actor: Actor, person_id: str) -> Person:
    organisations.get(session, actor.org_id, lock=True)  # of two owners who remove each other, one stays
    membership = removable(session, actor, person_id)
    _keep_an_owner(session, membership)
    _end_invitations(session, membership)
    session.delete(membership)
    if not session.scalar(held_by(person_id).where(Membership.org_id != actor.org_id).limit(1)):
        people.sign_out_everywhere(session, person_id)
    audit.note(session, actor, "person.removed", membership.person.email)
    return membership.person


def _keep_an_owner(session: Session, membership: Membership) -> None:
    other_owners = of(membership.org_id).where(Membership.role == OWNER, Membership.person_id != membership.person_id)
    if membership.role == OWNER and not session.scalar(other_owners.limit(1)):
        raise Conflict(Phrase("An organisation needs an owner. Make someone else an owner first."))


def _end_invitations(session: Session, membership: Membership, but_for: tuple[str, ...] = ()) -> None:
    """One that they hold, or sent for a role that they can no longer give, would be a way back to their old role."""
    sent = (Link.made_by == membership.person_id) & Link.role.not_in(but_for)
    held = Link.email == membership.person.email
    links.cancel(session, Link.purpose == INVITATION, Link.org_id == membership.org_id, sent | held)
