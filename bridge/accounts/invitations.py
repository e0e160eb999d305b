"""The only way into an organisation."""

from collections.abc import Mapping

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts import audit, links, members, organisations, outbox
from bridge.accounts.actor import CLIENT, LIVE, Actor
from bridge.accounts.links import ACCEPTED, INVITATION, Link
from bridge.accounts.members import Membership
from bridge.accounts.people import Person
from bridge.errors import Invalid, NotFound
from bridge.language import Phrase


def pending(org_id: str) -> Select[Link]:
    still_open = (Link.purpose == INVITATION, Link.expires_at > clock.now())
    return select(Link).where(Link.org_id == org_id, *still_open).order_by(Link.id)


def invite(
    session: Session,
    actor: Actor,
    email: str | None,
    role: str,
    language: str | None = None,
    sites: Mapping[str, str] | None = None,
) -> str:
    """Makes a link, which replaces the address's open one. With a `language` and SMTP it is also mailed.

    `sites` are a client's: their names by id.
    """
    members.check_rank(actor, role)
    organisation = organisations.get(session, actor.org_id, lock=True)  # of two invitations at once, the later stays
    if session.scalar(members.of(actor.org_id).join(Person).where(Person.email == email)):
        raise Invalid.field("email", Phrase("This person belongs to the organisation already."))
    for earlier in session.scalars(pending(actor.org_id).where(Link.email == email)):
        if earlier.role not in members.MANAGES[str(actor.role)]:
            raise Invalid.field("email", Phrase("This person is invited as an owner. Only an owner can change that."))
    _cancel_open(session, actor.org_id, email)
    link, url = links.issue(session, INVITATION, email=email, org_id=actor.org_id, role=role, made_by=actor.id)
    link.site_ids = list(sites) if sites else None
    audit.note(session, actor, "person.invited", email or "–", **members.described(role, sites))
    if email and language:
        lines = (_greeting(actor, role, organisation.name), Phrase("This link works once, within 7 days:"), url)
        outbox.add(session, email, language, Phrase("Your invitation to a11y-bridge"), *lines, link=link)
    return url


def get(session: Session, actor: Actor, invitation_id: str) -> Link:
    if not (link := session.scalar(pending(actor.org_id).where(Link.id == invitation_id))):
        raise NotFound("invitation")
    members.check_rank(actor, str(link.role))
    return link


def withdraw(session: Session, actor: Actor, invitation_id: str) -> None:
    link = get(session, actor, invitation_id)
    session.delete(link)
    audit.note(session, actor, "person.uninvited", link.email or "–")


def accept(session: Session, link: Link, person: Person) -> None:
    """The caller has made sure that the visitor is this person: whoever invites also sees the link."""
    org_id, role = str(link.org_id), str(link.role)
    session.delete(link)  # and with it a mail that still waits
    session.flush()
    _cancel_open(session, org_id, person.email)
    until = clock.now() + links.LIFE[ACCEPTED]
    session.add(Link(purpose=ACCEPTED, digest=link.digest, expires_at=until, email=person.email, org_id=org_id))
    if not session.get(Membership, (org_id, person.id)):
        session.add(Membership(org_id=org_id, person_id=person.id, role=role, site_ids=link.site_ids))
        actor = Actor.person(org_id, LIVE, role, person.id, person.email)
        audit.note(session, actor, "person.joined", person.email, role=role)


def _greeting(actor: Actor, role: str, name: str) -> Phrase:
    if role == CLIENT:  # who learns of no other person
        return Phrase("%(organisation)s invites you to follow the accessibility of your website.", organisation=name)
    return Phrase("%(person)s invites you to join %(organisation)s.", person=actor.name, organisation=name)


def _cancel_open(session: Session, org_id: str, email: str | None) -> None:
    links.cancel(session, Link.purpose == INVITATION, Link.org_id == org_id, Link.email == email)
