"""Revoking a key. Its holder chose its subscriptions' addresses, so they pause until an admin takes them over."""

from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts import audit, keys
from bridge.accounts.actor import Actor
from bridge.subscriptions import model
from bridge.subscriptions.model import ACTIVE, PAUSED, Subscription


def revoke_key(session: Session, actor: Actor, key_id: str) -> None:
    key = keys.get(session, actor, key_id)
    key.revoked_at = clock.now()
    audit.note(session, actor, "key.revoked", key.name)
    owned = model.of(key.org_id, key.mode).where(Subscription.key_id == key.id).with_for_update(key_share=True)
    for subscription in session.scalars(owned):
        if subscription.state == ACTIVE:
            subscription.state = PAUSED
