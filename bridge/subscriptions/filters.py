"""Which events a subscription gets, and which scopes it takes to ask for them."""

from collections.abc import Collection

from bridge.accounts.actor import READ_SCOPES, Actor
from bridge.errors import MissingScopes
from bridge.events import catalogue
from bridge.events.draft import EventDraft
from bridge.language import Phrase
from bridge.subscriptions.model import Subscription


def types_for(subscription: Subscription, existing_site_ids: Collection[str]) -> list[str]:
    """The types of which some event can pass. A test event is sent on request, past every filter."""
    if subscription.site_ids and not any(one in existing_site_ids for one in subscription.site_ids):
        return []
    return [
        event_type
        for event_type in catalogue.TYPES
        if event_type != catalogue.TEST
        and _asks_for(subscription, event_type)
        and (subscription.site_ids is None or not event_type.startswith("webhook."))
    ]


def wants(subscription: Subscription, event: EventDraft) -> bool:
    if not _asks_for(subscription, event.type):
        return False
    # An event without a site is about the organisation, which one client's endpoint must not see either.
    if subscription.site_ids is not None and event.site_id not in subscription.site_ids:
        return False
    if subscription.only_regressions and not event.regression:
        return False
    return event.subscription_id != subscription.id


def check_scopes(actor: Actor, subscription: Subscription, patterns: Collection[str]) -> None:
    """Raises unless `actor` may direct these events to an address of its choice."""
    named = {catalogue.scope_for(pattern) for pattern in patterns if pattern != "*"}
    actor.require(*named)
    if "*" in patterns:
        if subscription.key_id != actor.id:
            actor.require(*catalogue.READ_SCOPES.values())
        elif actor.scopes.isdisjoint(READ_SCOPES):
            raise MissingScopes(READ_SCOPES, "Subscribing to * needs at least one of the read scopes.")
    if subscription.key and (missing := named - set(subscription.key.scopes)):
        detail = Phrase("The key that owns this webhook lacks the scope %(scopes)s.", scopes=", ".join(sorted(missing)))
        raise MissingScopes(missing, detail)


def _asks_for(subscription: Subscription, event_type: str) -> bool:
    may_read = not subscription.key or catalogue.scope_for(event_type) in subscription.key.scopes
    return may_read and catalogue.matches(subscription.events, event_type)
