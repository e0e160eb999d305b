"""An organisation's logo, for its reports."""

from sqlalchemy import LargeBinary, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import db
from bridge.accounts import audit, organisations
from bridge.accounts.actor import Actor
from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Model, belongs_to


class Logo(Model):
    __tablename__ = "logos"

    org_id: Mapped[Id] = belongs_to(Organisation, primary_key=True)
    content: Mapped[bytes] = mapped_column(LargeBinary)  # PNG


def of(session: Session, org_id: str) -> bytes | None:
    return session.scalar(select(Logo.content).filter_by(org_id=org_id))


def exists(session: Session, org_id: str) -> bool:
    return session.scalar(select(Logo.org_id).filter_by(org_id=org_id)) is not None


def put(session: Session, actor: Actor, content: bytes | None) -> None:
    """None removes it."""
    if content:
        session.execute(db.insert_or_replace(Logo), [{"org_id": actor.org_id, "content": content}])
    else:
        session.execute(delete(Logo).filter_by(org_id=actor.org_id))
    name = organisations.get(session, actor.org_id).name
    audit.note(session, actor, "organisation.changed", name, logo=bool(content))
