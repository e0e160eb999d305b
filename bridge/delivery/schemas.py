"""Deliveries and attempts as JSON."""

from marshmallow import fields

from bridge.delivery.model import STATUSES
from bridge.fields import Choice, Time, about, kind
from bridge.schemas import In, Out


class AttemptOut(Out):
    number = fields.Integer()
    started_at = Time()
    duration_ms = fields.Integer()
    status_code = fields.Integer(allow_none=True)
    error = fields.String(allow_none=True, metadata=about("What went wrong, in a sentence."))
    error_code = fields.String(allow_none=True)
    response_excerpt = fields.String(metadata=about("The first 2 KB of the answer."))


class DeliveryOut(Out):
    object = kind("webhook_delivery")
    id = fields.String()
    subscription_id = fields.String()
    event_id = fields.String()
    event_type = fields.String()
    status = Choice(STATUSES)
    attempt_count = fields.Integer()
    next_attempt_at = Time(allow_none=True)
    created_at = Time()


class DeliveryWithAttemptsOut(DeliveryOut):
    attempts = fields.List(fields.Nested(AttemptOut), metadata=about("The first attempt first."))


class ReplayIn(In):
    since = Time(required=True, metadata=about("Failed deliveries created at this time or later are queued again."))


class ReplayOut(Out):
    object = kind("replay")
    count = fields.Integer()
