"""Subscriptions as JSON."""

import re
from typing import Any
from urllib.parse import unquote

from marshmallow import ValidationError, fields, validate

from bridge.accounts.actor import MODES
from bridge.events import catalogue
from bridge.fields import Choice, Email, Flag, Identifier, Items, Text, Time, Whole, about, kind
from bridge.language import LANGUAGES
from bridge.outbound import urls
from bridge.schemas import In, Out
from bridge.subscriptions.model import ACTIVE, DISABLED_REASONS, FORMATS, MAILTO, PAUSED, STATES

DAY = 86400


class Destination(Text):
    """Looks the host up while the body is read, so that no transaction waits for DNS."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        url = super()._deserialize(value)
        if url.lower().startswith(MAILTO):
            return MAILTO + Email().deserialize(unquote(url[len(MAILTO) :]))
        if re.fullmatch("[^:/]+@[^:/]+", url):
            return MAILTO + Email().deserialize(url)
        try:
            urls.check(url)
        except urls.Refused as refusal:
            raise ValidationError(refusal.args[0]) from None
        return url


class SubscriptionIn(In):
    url = Destination(
        2000, required=True, metadata=about("https://, on port 443 or 8443, at a public address; or mailto:.")
    )
    format = Choice(FORMATS, metadata=about("json by default."))
    language = Choice(tuple(LANGUAGES), metadata=about("Of messages for people; de by default."))
    only_regressions = Flag(metadata=about("Drops a completed scan that found nothing new; false by default."))
    description = Text(500)
    events = Items(
        Choice(catalogue.PATTERNS),
        50,
        allow_none=True,
        metadata=about("Names, family.* or *. null, or none, means all."),
    )
    site_ids = Items(
        Identifier(),
        1000,
        allow_none=True,
        validate=validate.Length(min=1, error="An empty list could mean no site or all. Send null for all sites."),
        metadata=about("Only these sites' events. null means all sites."),
    )
    max_in_flight = Whole(1, 64, metadata=about("Requests open at once; 8 by default."))
    state = Choice((ACTIVE, PAUSED), metadata=about("ACTIVE by default. While PAUSED, deliveries are held."))


class SubscriptionPatch(SubscriptionIn):
    """Only the fields that are sent change."""

    skip_backlog = Flag(metadata=about("With the state ACTIVE: what was held or has failed is not sent."))


class RotationIn(In):
    overlap_seconds = Whole(0, 7 * DAY, load_default=DAY, metadata=about("How long earlier secrets still sign."))


class SubscriptionOut(Out):
    object = kind("webhook_subscription")
    id = fields.String()
    mode = Choice(MODES)
    url = fields.String(metadata=about("A chat's is masked, and so is every one in an event."))
    format = Choice(FORMATS)
    language = Choice(tuple(LANGUAGES))
    only_regressions = fields.Boolean()
    description = fields.String()
    events = fields.List(fields.String())
    site_ids = fields.List(fields.String(), allow_none=True)
    max_in_flight = fields.Integer()
    state = Choice(STATES)
    disabled_reason = Choice(tuple(DISABLED_REASONS), allow_none=True)
    last_error = fields.String(allow_none=True, metadata=about("Why the last attempt failed, if it did."))
    last_error_code = fields.String(attribute="error_code", allow_none=True)
    last_status_code = fields.Integer(attribute="error_status", allow_none=True)
    key_id = fields.String(allow_none=True, metadata=about("The key whose scopes apply; null for an admin's."))
    created_at = Time()


class SubscriptionWithSecretOut(SubscriptionOut):
    secret = fields.String(metadata=about("The API shows it this once."))
