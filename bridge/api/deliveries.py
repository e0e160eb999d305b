"""Routes for the delivery log."""

from typing import Any

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Paging, Routes, list_of
from bridge.api.subscriptions import ONE
from bridge.db.paging import Page, newest_first
from bridge.delivery import log, resending
from bridge.delivery.model import STATUSES, Delivery
from bridge.delivery.schemas import DeliveryOut, DeliveryWithAttemptsOut, ReplayIn, ReplayOut
from bridge.events import catalogue
from bridge.fields import Choice, Identifier, Time
from bridge.subscriptions import model

routes = Routes(
    "Deliveries", __name__, description="What was sent in the last 30 days, in the families a key may read."
)


class DeliveryQuery(Paging):
    status = Choice(STATUSES)
    event_type = Choice(tuple(catalogue.TYPES))
    event_id = Identifier()
    since = Time()


@routes.operation(f"GET {ONE}/deliveries", "webhooks:manage", query=DeliveryQuery, out=list_of(DeliveryOut))
def list_deliveries(session: Session, actor: Actor, subscription_id: str, query: dict[str, Any]) -> Page[Delivery]:
    """List a subscription's deliveries"""
    paging = Paging.take(query)
    found = log.search(actor, model.get(session, actor, subscription_id), **query)
    return newest_first(session, found, Delivery.id, **paging)


@routes.operation("GET /webhook-deliveries/<delivery_id>", "webhooks:manage", out=DeliveryWithAttemptsOut)
def get_delivery(session: Session, actor: Actor, delivery_id: str) -> Delivery:
    """Read a delivery and its attempts"""
    return log.get(session, actor, delivery_id)


@routes.operation(f"POST {ONE}/test", "webhooks:manage", out=DeliveryOut, status=202)
def send_test(session: Session, actor: Actor, subscription_id: str) -> Delivery:
    """Send a test event

    It is tried once, whatever the subscription's state. Read the delivery for the result.
    """
    return resending.send_test(session, actor, subscription_id)


@routes.operation("POST /webhook-deliveries/<delivery_id>/retry", "webhooks:manage", out=DeliveryOut, status=202)
def retry_delivery(session: Session, actor: Actor, delivery_id: str) -> Delivery:
    """Send a delivery again

    It keeps its ids and its body, and gets a new retry window.
    """
    return resending.retry(session, actor, delivery_id)


@routes.operation(f"POST {ONE}/replay", "webhooks:manage", body=ReplayIn, out=ReplayOut, status=202)
def replay(session: Session, actor: Actor, subscription_id: str, values: dict[str, Any]) -> dict[str, int]:
    """Queue the failed deliveries since a time again

    Those that wait for their next attempt go now, and are counted too.
    """
    return {"count": resending.replay(session, actor, subscription_id, **values)}
