"""Stored events. An event is written once, as JSON text, so every attempt sends the same bytes."""

import json
from datetime import datetime
from typing import Any

from sqlalchemy import Index, Select, insert, select
from sqlalchemy.orm import Mapped, Session

from bridge import clock, ids
from bridge.accounts.actor import LIVE, Actor
from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Record, belongs_to
from bridge.errors import MissingScopes, NotFound
from bridge.events import catalogue, message
from bridge.events.draft import EventDraft


class Event(Record):
    __tablename__ = "events"
    __table_args__ = (Index(None, "org_id", "mode", "id"),)

    org_id: Mapped[Id] = belongs_to(Organisation)
    mode: Mapped[str]
    type: Mapped[str]
    site_id: Mapped[Id | None]  # no foreign key: an event outlives its site
    document: Mapped[str]
    message: Mapped[str]  # what it says to a person, as `message.dumps` writes it

    @property
    def payload(self) -> dict[str, Any]:
        return dict(json.loads(self.document))


_INSERT = insert(Event)


def build(draft: EventDraft) -> Event:
    event = Event(
        id=ids.new(),
        created_at=clock.now(),
        org_id=draft.org_id,
        mode=draft.mode,
        type=draft.type,
        site_id=draft.site_id,
        message=message.dumps(draft.message, test_mode=draft.mode != LIVE),
    )
    envelope = {
        "id": event.id,
        "object": "event",
        "type": draft.type,
        "api_version": "1",
        "created_at": clock.iso(event.created_at),
        "org_id": draft.org_id,
        "mode": draft.mode,
        "context": {"site_id": draft.site_id, "external_id": draft.external_id},
        "data": draft.data,
        **({"previous": draft.previous} if draft.previous else {}),
        **({"test": True} if draft.type == catalogue.TEST else {}),
    }
    event.document = json.dumps(envelope, ensure_ascii=False, separators=(",", ":"))
    return event


def save(session: Session, event: Event) -> None:
    session.connection().execute(_INSERT, {one.name: getattr(event, one.name) for one in Event.__table__.c})


def search(actor: Actor, type: str = "*", site_id: str | None = None, since: datetime | None = None) -> Select[Event]:
    _refuse_tokens(actor)
    if type != "*":
        actor.require(catalogue.scope_for(type))
    types = [one for one in catalogue.readable(actor.scopes) if catalogue.matches([type], one)]
    if not types:
        raise MissingScopes(catalogue.READ_SCOPES.values(), "Reading events needs the read scope of some family.")
    query = select(Event).where(Event.org_id == actor.org_id, Event.mode == actor.mode, Event.type.in_(types))
    if site_id:
        query = query.where(Event.site_id == site_id)
    return query.where(Event.id >= ids.first_at(since)) if since else query


def get(session: Session, actor: Actor, event_id: str) -> Event:
    _refuse_tokens(actor)
    event = session.get(Event, event_id)
    if not event or not actor.reaches(event.org_id, event.mode):
        raise NotFound("event")
    actor.require(catalogue.scope_for(event.type))
    return event


def _refuse_tokens(actor: Actor) -> None:
    actor.refuse_token("Events belong to the whole organisation. Read them with a key, not a site token.")
