"""E-mails to people. They are stored with the change that causes them, and a worker sends them."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import LargeBinary, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock, vault
from bridge.accounts.links import Link
from bridge.config import settings
from bridge.db.model import Id, Record, belongs_to
from bridge.language import say

QUEUED, SENT, FAILED = "queued", "sent", "failed"


class File(NamedTuple):
    name: str
    content: bytes


class Mail(Record):
    """It is deleted once it is sent or has failed. An invitation's stays with its link, to tell how it went."""

    __tablename__ = "letters"

    to: Mapped[str]
    subject: Mapped[str]
    sealed_text: Mapped[str]  # it can hold a link that signs in
    sealed_html: Mapped[str | None]
    attachment_name: Mapped[str | None]
    attachment: Mapped[bytes | None] = mapped_column(LargeBinary)  # a PDF
    link_id: Mapped[Id | None] = belongs_to(Link, index=True)
    state: Mapped[str] = mapped_column(default=QUEUED, server_default=QUEUED)
    due_at: Mapped[datetime] = mapped_column(index=True)
    step: Mapped[int] = mapped_column(default=0)
    error_code: Mapped[str | None]  # of the last attempt
    error_status: Mapped[int | None]


def add(
    session: Session,
    to: str,
    language: str,
    subject: str,
    *paragraphs: str,
    link: Link | None = None,
    html: str | None = None,
    attachment: File | None = None,
) -> None:
    """Does nothing without SMTP. With a `link`, the mail is sent only while that link works."""
    if not settings().smtp:
        return
    session.flush()  # gives a new link its id
    mail = Mail(
        to=to,
        subject=say(subject, language),
        sealed_text=vault.seal("\n\n".join(say(paragraph, language) for paragraph in paragraphs)),
        sealed_html=vault.seal(html) if html else None,
        attachment_name=attachment and attachment.name,
        attachment=attachment and attachment.content,
        link_id=link.id if link else None,
        due_at=clock.now(),
    )
    session.add(mail)


def of_links(session: Session, link_ids: Collection[str]) -> dict[str, Mail]:
    """The mail of each link that has one, by the link's id."""
    mails = session.scalars(select(Mail).where(Mail.link_id.in_(link_ids)).order_by(Mail.id))
    return {str(mail.link_id): mail for mail in mails}
