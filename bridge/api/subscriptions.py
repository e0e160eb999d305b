"""Routes for webhook subscriptions."""

from typing import Any

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Paging, Routes, list_of
from bridge.db.paging import Page, newest_first
from bridge.schemas import Extended
from bridge.subscriptions import manage, model, secrets
from bridge.subscriptions.model import Subscription
from bridge.subscriptions.schemas import (
    RotationIn,
    SubscriptionIn,
    SubscriptionOut,
    SubscriptionPatch,
    SubscriptionWithSecretOut,
)
from bridge.usecases.edit_subscription import SubscriptionChange, edit_subscription

routes = Routes("Subscriptions", __name__, description="Endpoints that hear of the whole organisation's events.")
ALL, ONE = "/webhook-subscriptions", "/webhook-subscriptions/<subscription_id>"


@routes.operation(f"POST {ALL}", "webhooks:manage", body=SubscriptionIn, out=SubscriptionWithSecretOut, status=201)
def create_subscription(session: Session, actor: Actor, values: manage.SubscriptionSettings) -> Extended:
    """Subscribe an endpoint

    The key also needs the read scope of each family that it names. The 26th subscription of a mode answers 409.
    """
    subscription, secret = manage.create_subscription(session, actor, values)
    return Extended(subscription, secret=secret)


@routes.operation(f"GET {ALL}", "webhooks:manage", query=Paging, out=list_of(SubscriptionOut))
def list_subscriptions(session: Session, actor: Actor, query: dict[str, Any]) -> Page[Subscription]:
    """List subscriptions"""
    return newest_first(session, model.of(actor.org_id, actor.mode), Subscription.id, **query)


@routes.operation(f"GET {ONE}", "webhooks:manage", out=SubscriptionOut)
def get_subscription(session: Session, actor: Actor, subscription_id: str) -> Subscription:
    """Read a subscription"""
    return model.get(session, actor, subscription_id)


@routes.operation(f"PATCH {ONE}", "webhooks:manage", body=SubscriptionPatch, out=SubscriptionOut)
def change_subscription(
    session: Session, actor: Actor, subscription_id: str, values: SubscriptionChange
) -> Subscription:
    """Change, pause or resume a subscription

    The state ACTIVE sends what was held, and what has failed since the endpoint's last success.
    Changing the address takes the read scope of every family that the subscription gets or has in its log.
    """
    return edit_subscription(session, actor, subscription_id, values)


@routes.operation(f"DELETE {ONE}", "webhooks:manage", status=204)
def delete_subscription(session: Session, actor: Actor, subscription_id: str) -> None:
    """Delete a subscription, with its log"""
    manage.delete_subscription(session, actor, subscription_id)


@routes.operation(f"POST {ONE}/rotate-secret", "webhooks:manage", body=RotationIn, out=SubscriptionWithSecretOut)
def rotate_secret(session: Session, actor: Actor, subscription_id: str, values: dict[str, Any]) -> Extended:
    """Replace the signing secret

    Until the overlap ends, requests are signed with the old secret too.
    """
    subscription, secret = secrets.rotate(session, actor, subscription_id, **values)
    return Extended(subscription, secret=secret)
