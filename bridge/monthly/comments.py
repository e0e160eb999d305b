"""The agency's own words on a site's month."""

from datetime import date

from marshmallow import ValidationError, validates
from sqlalchemy import delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import db
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.db.model import Id, Model, belongs_to
from bridge.fields import Text
from bridge.language import Phrase
from bridge.schemas import In
from bridge.sites.sites import Site

LONGEST, MOST_LINES = 600, 5  # it shares the first page with all that a client must know


class Comment(Model):
    __tablename__ = "report_comments"

    site_id: Mapped[Id] = belongs_to(Site, primary_key=True)
    mode: Mapped[str] = mapped_column(primary_key=True)
    month: Mapped[date] = mapped_column(primary_key=True)
    text: Mapped[str]


class CommentIn(In):
    comment = Text(LONGEST)

    @validates("comment")
    def _fits(self, comment: str, **_: object) -> None:
        if len(paragraphs(comment)) > MOST_LINES:
            raise ValidationError(Phrase("Use at most %(most)d lines or paragraphs.", most=MOST_LINES))


def paragraphs(comment: str) -> list[str]:
    return list(filter(None, map(str.strip, comment.splitlines())))


def of(session: Session, site: Site, mode: str, month: date) -> str:
    return session.scalar(select(Comment.text).filter_by(site_id=site.id, mode=mode, month=month)) or ""


def put(session: Session, actor: Actor, site: Site, month: date, comment: str) -> None:
    key = {"site_id": site.id, "mode": actor.mode, "month": month}
    if comment:
        session.execute(db.insert_or_replace(Comment), [key | {"text": comment}])
    else:
        session.execute(delete(Comment).filter_by(**key))
    audit.note(session, actor, "report.commented", site.name, month=f"{month:%Y-%m}")
