"""Links that expire: invitations, password resets and ways out of mails. Only their digests are stored."""

import re
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock, db, ids
from bridge.accounts.organisations import Organisation
from bridge.config import settings
from bridge.db.model import Id, Record, belongs_to
from bridge.errors import Gone, Invalid
from bridge.language import Phrase

INVITATION, RESET, UNFOLLOW = "invitation", "reset", "unfollow"
ACCEPTED = "accepted"  # an invitation after its use: it grants nothing, but people come back through its link
LIFE = {
    INVITATION: timedelta(days=7),
    RESET: timedelta(hours=1),
    ACCEPTED: timedelta(days=365),
    UNFOLLOW: timedelta(days=365),
}


class Link(Record):
    __tablename__ = "links"

    purpose: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[datetime]
    email: Mapped[str | None]  # None: whoever is invited names it
    org_id: Mapped[Id | None] = belongs_to(Organisation, index=True)
    role: Mapped[str | None]
    site_ids: Mapped[list[str] | None]  # a client's, or the one that is followed
    made_by: Mapped[str | None]


def issue(session: Session, purpose: str, **facts: Any) -> tuple[Link, str]:
    """Stores a new link, and gives its row and its address, which cannot be recovered afterwards."""
    token = ids.new_credential("link")
    link = Link(purpose=purpose, digest=ids.digest(token), expires_at=clock.now() + LIFE[purpose], **facts)
    session.add(link)
    # In the fragment, which no browser sends, so no router or server can log it.
    return link, f"{settings().base_url}/{purpose}#{token}"


def token_in(pasted: str) -> str:
    """Takes a link or its token, also one that a mail program has broken into lines."""
    if not (found := re.search(r"link_[0-9a-f]{48}", "".join(pasted.split()))):
        raise Invalid.field("link", Phrase("This is not the whole link. Copy it again, up to its last character."))
    return found[0]


def find(session: Session, purpose: str, token: str, *, lock: bool = False) -> Link | None:
    query = select(Link).where(Link.digest == ids.digest(token), Link.purpose == purpose, Link.expires_at > clock.now())
    return session.scalar(query.with_for_update() if lock else query)


def get(session: Session, purpose: str, token: str, *, lock: bool = False) -> Link:
    if not (link := find(session, purpose, token, lock=lock)):
        raise Gone(Phrase("This link has expired or has been used. Ask for a new one."))
    return link


def cancel(session: Session, *conditions: ColumnElement[bool]) -> None:
    session.execute(delete(Link).where(*conditions))


def forget_old(session: Session) -> bool:
    return db.delete_batch(session, Link, select(Link.id).where(Link.expires_at <= clock.now()))
