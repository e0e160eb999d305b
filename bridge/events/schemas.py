"""Events as JSON."""

from marshmallow import fields

from bridge.accounts.actor import MODES
from bridge.fields import Choice, about, kind
from bridge.schemas import Out


class ContextOut(Out):
    site_id = fields.String(allow_none=True)
    external_id = fields.String(allow_none=True, metadata=about("The id that the site gave its scan."))


class EventOut(Out):
    optional = ("previous", "test")

    id = fields.String(metadata=about("The same for every endpoint and attempt."))
    object = kind("event")
    type = fields.String()
    api_version = kind("1")
    created_at = fields.String(metadata={"format": "date-time"})
    org_id = fields.String()
    mode = Choice(MODES)
    context = fields.Nested(ContextOut)
    data = fields.Dict(metadata=about("The object as it was at the event."))
    previous = fields.Dict(metadata=about("The old values, where the event changed an object."))
    test = fields.Boolean(metadata=about("Only on webhook.test."))


class EventTypeOut(Out):
    object = kind("event_type")
    id = fields.String()
    type = fields.String(attribute="id", dump_only=True)
    description = fields.String()
    scope = fields.String(metadata=about("What a key needs to subscribe to it or read it."))
    example = fields.Dict()
