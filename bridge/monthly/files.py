"""Reports that a worker makes into PDFs, one at a time: for a client's mail, and for downloading all at once."""

from datetime import date, datetime, timedelta

from sqlalchemy import LargeBinary, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from bridge import clock, db
from bridge.accounts.actor import Actor
from bridge.accounts.people import Person
from bridge.db.model import Id, Record, belongs_to
from bridge.sites import sites
from bridge.sites.sites import Site

MAIL, ARCHIVE = "mail", "archive"
WAITING, READY, NO_REPORT, FAILED = "waiting", "ready", "no_report", "failed"
KEPT = timedelta(hours=24)


class ReportFile(Record):
    """One for a mail goes when the mail is queued."""

    __tablename__ = "report_files"

    site_id: Mapped[Id] = belongs_to(Site)
    site: Mapped[Site] = relationship(lazy="selectin")
    person_id: Mapped[Id] = belongs_to(Person, index=True)  # its reader
    purpose: Mapped[str]
    mode: Mapped[str]
    month: Mapped[date]
    language: Mapped[str]
    state: Mapped[str] = mapped_column(default=WAITING)
    due_at: Mapped[datetime] = mapped_column(default=lambda: clock.now())  # while a worker has it, its lease's end
    attempts: Mapped[int] = mapped_column(default=0)
    content: Mapped[bytes | None] = mapped_column(LargeBinary, deferred=True)


def order(session: Session, actor: Actor, purpose: str, month: date, language: str) -> None:
    """One for each site that the actor reads."""
    common = {"person_id": actor.id, "purpose": purpose, "mode": actor.mode, "month": month, "language": language}
    session.add_all(
        ReportFile(site_id=site_id, **common) for site_id in session.scalars(sites.ids_visible(actor)).all()
    )


def forget_old(session: Session) -> bool:
    old = select(ReportFile.id).where(ReportFile.purpose == ARCHIVE, ReportFile.created_at <= clock.now() - KEPT)
    return db.delete_batch(session, ReportFile, old)
