"""Creating, changing and deleting subscriptions."""

from collections.abc import Iterable
from typing import TypedDict

from sqlalchemy.orm import Session

from bridge import db
from bridge.accounts import audit, keys, organisations
from bridge.accounts.actor import Actor
from bridge.errors import Conflict, Invalid
from bridge.language import Phrase
from bridge.sites import sites
from bridge.subscriptions import destinations, filters, model, secrets
from bridge.subscriptions.model import ACTIVE, DELETED, JSON, Subscription

MOST_PER_MODE = 25


class SubscriptionSettings(TypedDict, total=False):
    """What a caller sets. One that is left out keeps its value, or gets its default."""

    url: str
    format: str
    language: str
    description: str
    events: list[str] | None  # None or empty is all
    site_ids: list[str] | None  # None is all
    only_regressions: bool
    max_in_flight: int
    state: str


def create_subscription(session: Session, actor: Actor, values: SubscriptionSettings) -> tuple[Subscription, str]:
    organisations.get(session, actor.org_id, lock=True)
    key = keys.get(session, actor, actor.id) if actor.kind == "key" else None
    subscription = Subscription(
        org_id=actor.org_id, mode=actor.mode, key=key, key_id=key and key.id, events=["*"], format=JSON
    )
    apply(session, actor, subscription, values)
    if db.count(session, model.of(actor.org_id, actor.mode)) >= MOST_PER_MODE:
        detail = Phrase("There can be %(most)d webhooks per mode. Delete one first.", most=MOST_PER_MODE)
        raise Conflict(detail, code="too_many_subscriptions")
    secret = secrets.renew(subscription)
    session.add(subscription)
    session.flush()
    audit.note(session, actor, "webhook.created", subscription.name, **audited(subscription, values))
    return subscription, secret


def apply(session: Session, actor: Actor, subscription: Subscription, values: SubscriptionSettings) -> None:
    """Sets checked values. Changes to a stored subscription come through `edit_subscription`, which minds its log."""
    values = values.copy()
    if "events" in values:
        values["events"] = list(dict.fromkeys(values["events"] or ["*"]))
    if values.keys() & {"url", "events", "site_ids"}:
        filters.check_scopes(actor, subscription, values.get("events") or subscription.events)
    if subscription.id and "events" in values and "*" in subscription.events:
        filters.check_scopes(actor, subscription, ["*"])
    if site_ids := values.get("site_ids"):
        _check_sites(session, actor, set(site_ids) - set(subscription.site_ids or ()))
    if values.keys() & {"url", "format"}:
        destinations.set_up(subscription, values.pop("url", None), values.pop("format", subscription.format))
        subscription.forget_failures()
    if "state" in values:
        _set_state(subscription, values.pop("state"))
    for name, value in values.items():
        setattr(subscription, name, value)


def audited(subscription: Subscription, names: Iterable[str]) -> dict[str, object]:
    """Settings as the audit log may keep them: of an address only its host."""
    settings = {name: getattr(subscription, name) for name in names}
    if "url" in settings:
        settings["url"] = model.name_for("", subscription.url)
    return settings


def delete_subscription(session: Session, actor: Actor, subscription_id: str) -> None:
    subscription = model.get(session, actor, subscription_id, lock=True)
    audit.note(session, actor, "webhook.deleted", subscription.name)
    subscription.state, subscription.secrets, subscription.sealed_url = DELETED, [], None


def _set_state(subscription: Subscription, state: str) -> None:
    if state == ACTIVE and subscription.orphaned:
        detail = Phrase("The key that owns this webhook was revoked. An admin must take the webhook over first.")
        raise Conflict(detail, code="key_revoked")
    if state == ACTIVE and subscription.state != ACTIVE:
        subscription.forget_failures()
    subscription.state, subscription.disabled_reason = state, None


def _check_sites(session: Session, actor: Actor, site_ids: set[str]) -> None:
    known = session.scalars(sites.visible(actor).where(sites.Site.id.in_(site_ids)))
    if unknown := site_ids - {site.id for site in known}:
        raise Invalid.field("site_ids", Phrase("There is no site %(id)s.", id=min(unknown)))
