"""Signing secrets. During an overlap a subscription has several, the newest last."""

from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy.orm import Session

from bridge import clock, vault
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.outbound import signing
from bridge.subscriptions import model
from bridge.subscriptions.model import StoredSecret

MOST_OLD_SECRETS = 9  # bounds the headers' length


def renew(subscription: model.Subscription, overlap_seconds: int = 0) -> str:
    """No earlier secret outlives the overlap."""
    now, secret = clock.now().timestamp(), signing.new_secret()
    end = now + overlap_seconds
    old = [(one["sealed"], min(one["until"] or end, end)) for one in subscription.secrets or ()]
    kept = [StoredSecret(sealed=sealed, until=until) for sealed, until in old if until > now][-MOST_OLD_SECRETS:]
    subscription.secrets = [*kept, {"sealed": vault.seal(secret), "until": None}]
    return secret


def rotate(
    session: Session, actor: Actor, subscription_id: str, overlap_seconds: int
) -> tuple[model.Subscription, str]:
    subscription = model.get(session, actor, subscription_id, lock=True)
    audit.note(session, actor, "webhook.rotated", subscription.name, overlap_seconds=overlap_seconds)
    return subscription, renew(subscription, overlap_seconds)


def reveal(session: Session, actor: Actor, subscription_id: str) -> tuple[model.Subscription, str]:
    subscription = model.get(session, actor, subscription_id)
    audit.note(session, actor, "webhook.revealed", subscription.name)
    return subscription, in_force(subscription.secrets)[-1]


def end_of_overlap(subscription: model.Subscription) -> datetime | None:
    """When the last earlier secret stops signing, if one still does."""
    end = max((one["until"] or 0 for one in subscription.secrets), default=0)
    return datetime.fromtimestamp(end, UTC) if end > clock.now().timestamp() else None


def in_force(secrets: Sequence[StoredSecret]) -> list[str]:
    now = clock.now().timestamp()
    return [vault.unseal(one["sealed"]) for one in secrets if one["until"] is None or one["until"] > now]
