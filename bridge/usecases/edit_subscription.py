"""Changing, pausing, resuming or taking over a subscription, which also concerns its deliveries."""

from typing import cast

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.delivery import resending
from bridge.delivery.model import Delivery
from bridge.errors import Invalid
from bridge.events import catalogue
from bridge.subscriptions import manage, model
from bridge.subscriptions.manage import SubscriptionSettings
from bridge.subscriptions.model import ACTIVE, Subscription


class SubscriptionChange(SubscriptionSettings, total=False):
    skip_backlog: bool


def edit_subscription(session: Session, actor: Actor, subscription_id: str, change: SubscriptionChange) -> Subscription:
    subscription = model.get(session, actor, subscription_id, lock=True)
    change = change.copy()
    skips, switches_on = change.pop("skip_backlog", False), change.get("state") == ACTIVE
    if skips and not switches_on:
        raise Invalid.field("skip_backlog", "Send it together with the state ACTIVE.")
    differing = {name: value for name, value in change.items() if value != getattr(subscription, name)}
    values = cast(SubscriptionSettings, differing)
    if "url" in values:
        _require_scopes_of_log(session, actor, subscription)
    before = manage.audited(subscription, values)
    manage.apply(session, actor, subscription, values)
    after = manage.audited(subscription, values)
    # An address can change behind the same host.
    changes = {
        name: audit.Change(old, after[name]) for name, old in before.items() if old != after[name] or name == "url"
    }
    if changes:
        audit.note(session, actor, "webhook.changed", subscription.name, **changes)
    if skips:
        resending.skip_backlog(session, subscription, held="state" in values)
        audit.note(session, actor, "webhook.changed", subscription.name, skip_backlog=True)
    elif switches_on:
        resending.send_backlog(session, subscription, held="state" in values)
    if values.keys() & {"url", "format"}:
        resending.send_to_new_address(session, subscription)
    return subscription


def take_over_subscription(session: Session, actor: Actor, subscription_id: str) -> Subscription:
    """Makes a revoked key's subscription the admins' own, and resumes it."""
    subscription = model.get(session, actor, subscription_id, lock=True)
    if subscription.orphaned:
        subscription.key = None
        audit.note(session, actor, "webhook.taken_over", subscription.name)
    return edit_subscription(session, actor, subscription_id, {"state": ACTIVE})


def _require_scopes_of_log(session: Session, actor: Actor, subscription: Subscription) -> None:
    """Whatever is in the log can be sent to the new address, even if the subscription no longer asks for it."""
    for event_type in catalogue.TYPES.keys() - catalogue.readable(actor.scopes):
        logged = exists().where(Delivery.subscription_id == subscription.id, Delivery.event_type == event_type)
        if session.scalar(select(logged)):
            actor.require(catalogue.scope_for(event_type))
