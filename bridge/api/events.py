"""Routes for stored events and their types."""

from typing import Any

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.examples import examples
from bridge.api.routing import NoPaging, Paging, Routes, list_of
from bridge.db.paging import Page, newest_first
from bridge.events import catalogue, store
from bridge.events.schemas import EventOut, EventTypeOut
from bridge.fields import Choice, Identifier, Time, about

routes = Routes("Events", __name__, description="What happened in the last 30 days, in the families a key may read.")


class EventQuery(Paging):
    type = Choice(catalogue.PATTERNS, metadata=about("A type, or `family.*`."))
    site_id = Identifier()
    since = Time()


@routes.operation("GET /events", None, query=EventQuery, out=list_of(EventOut))
def list_events(session: Session, actor: Actor, query: dict[str, Any]) -> Page[dict[str, Any]]:
    """List events"""
    paging = Paging.take(query)
    page = newest_first(session, store.search(actor, **query), store.Event.id, **paging)
    return Page([event.payload for event in page.data], page.next_cursor)


@routes.operation("GET /events/<event_id>", None, out=EventOut)
def get_event(session: Session, actor: Actor, event_id: str) -> dict[str, Any]:
    """Read an event"""
    return store.get(session, actor, event_id).payload


@routes.operation("GET /event-types", None, query=NoPaging, out=list_of(EventTypeOut))
def list_event_types(session: Session, actor: Actor, query: dict[str, Any]) -> Page[dict[str, Any]]:
    """List the event types, each with an example"""
    types = [
        {"id": name, "description": catalogue.TYPES[name], "scope": catalogue.scope_for(name), "example": example}
        for name, (_, example) in examples().items()
    ]
    return Page(types, None)
