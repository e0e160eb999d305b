"""Who looks after a barrier, with the team's note and ticket. It is outside the record: a discard leaves it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypedDict

from sqlalchemy import ColumnElement, Select, exists, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock, db
from bridge.accounts import audit, members
from bridge.accounts.actor import CLIENT, Actor
from bridge.accounts.members import Membership
from bridge.accounts.people import Person
from bridge.barriers.model import Barrier
from bridge.db.model import Id, Model, belongs_to
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.sites import sites
from bridge.sites.sites import Site

NOBODY = "none"  # in a filter
MOST_AT_ONCE = 500
NOT_WITH_A_TOKEN = "A site token knows no assignee, note or ticket. Use an organisation key."


class Assignment(Model):
    __tablename__ = "assignments"

    barrier_id: Mapped[Id] = mapped_column(primary_key=True)
    site_id: Mapped[Id] = belongs_to(Site, index=True)
    person_id: Mapped[Id | None] = belongs_to(Person, index=True)
    note: Mapped[str | None]
    ticket_url: Mapped[str | None]
    untold_since: Mapped[datetime | None] = mapped_column(index=True)  # until the assignee's mail is written


class AssignmentValues(TypedDict, total=False):
    assignee: str | None
    note: str | None
    ticket_url: str | None


@dataclass(frozen=True)
class Visible:
    """What its reader may know of an assignment."""

    assignee: str | None = None
    note: str | None = None
    ticket_url: str | None = None


def visible(session: Session, actor: Actor, barrier_ids: Iterable[str]) -> dict[str, Visible]:
    """By barrier. A site token gets nothing, and a client learns only that one is theirs."""
    if actor.own_site_id:
        return {}
    found = dict.fromkeys(barrier_ids, Visible())
    query = select(Assignment.barrier_id, Person.email, Assignment.note, Assignment.ticket_url).outerjoin(Person)
    for part in db.in_parts(list(found)):
        for barrier_id, email, note, ticket_url in session.execute(query.where(Assignment.barrier_id.in_(part))):
            if not actor.is_client:
                found[barrier_id] = Visible(email, note, ticket_url)
            elif email == actor.name:
                found[barrier_id] = Visible(email)
    return found


def is_assigned_to(actor: Actor, assignee: str) -> ColumnElement[bool]:
    """A client cannot tell other people's barriers from nobody's."""
    actor.refuse_token(NOT_WITH_A_TOKEN)
    assigned = select(Assignment.barrier_id).join(Person)
    if actor.is_client:
        assigned = assigned.where(Person.id == actor.id)
    if assignee == NOBODY:
        return Barrier.id.not_in(assigned.where(Assignment.site_id.in_(sites.ids_visible(actor))))
    return Barrier.id.in_(assigned.where(Person.email == assignee))


def candidates(session: Session, actor: Actor, site: Site) -> dict[str, str]:
    """The addresses that the actor can choose from, each with its label. Clients come last."""
    if actor.is_client:
        return {}
    found = [one for one in session.scalars(members.of(site.org_id)) if one.reads(site.id, actor.mode)]
    return {
        email: Phrase("%(email)s (client)", email=email) if is_client else email
        for is_client, email in sorted((one.role == CLIENT, one.person.email) for one in found)
    }


def assign(session: Session, actor: Actor, barriers: Sequence[Barrier], values: AssignmentValues) -> None:
    """What `values` leaves out stays. The barriers are of one site, whose lock the caller holds."""
    actor.refuse_token(NOT_WITH_A_TOKEN)
    site = barriers[0].site
    columns = {name: value for name, value in values.items() if name != "assignee"}
    if "assignee" in values:
        columns["person_id"] = values["assignee"] and _reader(session, actor, site, values["assignee"])
    stored, changed = _by_barrier(session, [one.id for one in barriers]), []
    for barrier in barriers:
        assignment = stored.get(barrier.id) or Assignment(barrier_id=barrier.id, site_id=site.id)
        if not (new := {name: value for name, value in columns.items() if value != getattr(assignment, name)}):
            continue
        if "person_id" in new:
            new["untold_since"] = clock.now() if new["person_id"] not in (None, actor.id) else None
        for name, value in new.items():
            setattr(assignment, name, value)
        session.add(assignment)
        changed.append(barrier)
    if changed:
        which = {"count": len(changed)} if changed[1:] else {**changed[0].audited, "page": changed[0].path}
        told = {name: value for name, value in values.items() if name == "assignee"}  # a note may hold a password
        audit.note(session, actor, "barrier.assigned" if told else "barrier.noted", site.name, **which, **told)


def pass_on(session: Session, merged_into: Mapping[str, str]) -> None:
    """A barrier that turns out to be part of another gives that one what it lacks. No note or ticket is lost."""
    stored = _by_barrier(session, [*merged_into, *merged_into.values()])
    for part, whole in merged_into.items():
        if source := stored.get(part):
            target = stored.setdefault(whole, Assignment(barrier_id=whole, site_id=source.site_id))
            if not target.person_id:
                target.person_id, target.untold_since = source.person_id, source.untold_since
            target.ticket_url = target.ticket_url or source.ticket_url
            said = dict.fromkeys((target.note, source.note, source.ticket_url))
            target.note = "\n\n".join(one for one in said if one and one != target.ticket_url) or None
            session.add(target)


def end(session: Session, person_id: str, site_ids: Select[str], mode: str) -> None:
    """For someone who may no longer read these sites in this mode. Notes and tickets stay."""
    is_lost = exists().where(Barrier.id == Assignment.barrier_id, Barrier.mode == mode, Barrier.site_id.in_(site_ids))
    theirs = update(Assignment).where(Assignment.person_id == person_id, is_lost)
    session.execute(theirs.values(person_id=None, untold_since=None))


def _by_barrier(session: Session, barrier_ids: Iterable[str]) -> dict[str, Assignment]:
    parts = (select(Assignment).where(Assignment.barrier_id.in_(part)) for part in db.in_parts(barrier_ids))
    return {one.barrier_id: one for query in parts for one in session.scalars(query)}


def _reader(session: Session, actor: Actor, site: Site, email: str) -> str:
    person_id = select(Person.id).filter_by(email=email).scalar_subquery()
    membership = members.held_steady(session, site.org_id, Membership.person_id == person_id)
    if not (membership and membership.reads(site.id, actor.mode)):
        why = Phrase("Nobody with this address may read this site. They must have accepted their invitation.")
        raise Invalid.field("assignee", why)
    return membership.person_id
