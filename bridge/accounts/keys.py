"""Organisation keys: credentials with scopes, for integrations."""

from collections.abc import Iterable

from sqlalchemy import Select, select
from sqlalchemy.orm import Mapped, Session

from bridge import ids
from bridge.accounts import audit
from bridge.accounts.actor import SCOPES, Actor
from bridge.accounts.credentials import Credential
from bridge.errors import NotFound

PREFIX = "a11y_key"


class Key(Credential):
    __tablename__ = "keys"

    scopes: Mapped[list[str]]


def of(org_id: str) -> Select[Key]:
    return select(Key).where(Key.org_id == org_id, Key.revoked_at.is_(None)).order_by(Key.id.desc())


def create(session: Session, actor: Actor, name: str, scopes: Iterable[str]) -> tuple[Key, str]:
    key = Key(org_id=actor.org_id, mode=actor.mode, name=name, scopes=_in_order(scopes))
    secret = key.issue(PREFIX)
    session.add(key)
    session.flush()
    audit.note(session, actor, "key.created", name, scopes=key.scopes)
    return key, secret


def get(session: Session, actor: Actor, key_id: str) -> Key:
    key = session.get(Key, key_id, with_for_update={"key_share": True})
    if not key or not actor.reaches(key.org_id, key.mode) or key.revoked_at:
        raise NotFound("key")
    return key


def grant(session: Session, actor: Actor, key_id: str, scopes: Iterable[str]) -> Key:
    key = get(session, actor, key_id)
    before, key.scopes = key.scopes, _in_order([*key.scopes, *scopes])
    audit.note(session, actor, "key.granted", key.name, scopes=audit.Change(before, key.scopes))
    return key


def authenticate(session: Session, secret: str) -> Actor | None:
    key = session.scalar(select(Key).where(Key.digest == ids.digest(secret), Key.revoked_at.is_(None)))
    return Actor(key.org_id, key.mode, frozenset(key.scopes), "key", key.id, key.name) if key else None


def _in_order(scopes: Iterable[str]) -> list[str]:
    return sorted(set(scopes), key=SCOPES.index)
