"""Changing, pausing, resuming or taking over a subscription, which also concerns its deliveries."""

from typing import Any

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.delivery import resending
from bridge.delivery.model import Delivery
from bridge.events import catalogue
from bridge.subscriptions import manage, model
from bridge.subscriptions.model import ACTIVE, Subscription


def edit_subscription(session: Session, actor: Actor, subscription_id: str, values: dict[str, Any]) -> Subscription:
    subscription = model.get(session, actor, subscription_id, lock=True)
    values = {name: value for name, value in values.items() if value != getattr(subscription, name)}
    if "url" in values:
        _require_scopes_of_log(session, actor, subscription)
    manage.apply(session, actor, subscription, values)
    if values:
        manage.note(session, actor, "webhook.changed", subscription, values)
    if values.get("state") == ACTIVE:
        resending.send_waiting_now(session, subscription.id)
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
