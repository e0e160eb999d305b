"""Makes the PDFs that were ordered. No database connection is held while one is laid out."""

import logging
import subprocess
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import clock, db, logs, pdf
from bridge.accounts import members, outbox
from bridge.accounts.members import Membership
from bridge.errors import Busy, NotFound, TooLarge
from bridge.monthly import document, mail, report
from bridge.monthly.files import FAILED, MAIL, NO_REPORT, READY, WAITING, ReportFile
from bridge.watching import summary_mail
from bridge.watching.summary_mail import SummaryMail

log = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)  # for each attempt so far; another worker then takes the file
MOST_ATTEMPTS = 3


class Source(NamedTuple):
    html: str
    mail: SummaryMail | None  # that brings it; a ZIP has none


def print_next() -> bool:
    """False if none is due."""
    if not (file := _claim()):
        return False
    has_attempts_left = file.attempts <= MOST_ATTEMPTS  # after them, the ZIP or the mail goes without this PDF
    with db.reading() as session:
        source = _source(session, file) if has_attempts_left or file.purpose == MAIL else None
    try:
        content = _as_pdf(file, source.html) if source and has_attempts_left else None
    except Busy:  # this worker is being stopped, and another takes the file when its lease ends
        return False
    with db.transaction() as session:
        # It may have been replaced meanwhile, or taken over.
        ours = select(ReportFile).filter_by(id=file.id, attempts=file.attempts).with_for_update()
        if (stored := session.scalar(ours)) and stored.purpose == MAIL:
            _mail(session, stored, source, content)
        elif stored:
            stored.content = content
            stored.state = READY if content else NO_REPORT if has_attempts_left and not source else FAILED
    return True


def _mail(session: Session, file: ReportFile, source: Source | None, content: bytes | None) -> None:
    if source and source.mail and (reader := _reader(session, file)):
        name = document.file_name(file.site.name, file.mode, file.month, file.language)
        summary_mail.queue(session, source.mail, [reader.person], outbox.File(name, content) if content else None)
    session.delete(file)


def _claim() -> ReportFile | None:
    """Someone is waiting for a download, so mails come after it."""
    due = select(ReportFile).where(ReportFile.state == WAITING, ReportFile.due_at <= clock.now())
    due = due.order_by(ReportFile.purpose == MAIL, ReportFile.id).limit(1)
    with db.reading() as session:  # on SQLite, a transaction would wait for every writer
        if not session.scalar(due.with_only_columns(ReportFile.id)):
            return None
    with db.transaction() as session:
        if file := session.scalar(due.with_for_update(skip_locked=True)):
            file.attempts += 1
            file.due_at = clock.now() + LEASE * file.attempts
    return file


def _reader(session: Session, file: ReportFile) -> Membership | None:
    membership = session.get(Membership, (file.site.org_id, file.person_id))
    may_read = membership and membership.reads(file.site_id, file.mode)
    return membership if membership and may_read and (file.purpose != MAIL or mail.is_on(session, membership)) else None


def _source(session: Session, file: ReportFile) -> Source | None:
    """None if there is nothing to report to this reader."""
    if not (reader := _reader(session, file)):
        return None
    try:
        found = report.of(session, members.actor_of(reader, file.mode), file.site_id, file.month)
    except NotFound:
        return None
    if not (found.coverage.last_scan_at or (file.purpose != MAIL and found.barriers.open)):
        return None
    summary = mail.summary(session, found) if file.purpose == MAIL else None
    return Source(document.for_pdf(session, found, file.language), summary)


def _as_pdf(file: ReportFile, html: str) -> bytes | None:
    """A mail then goes without it, and still has the link."""
    try:
        return pdf.write(html)
    except (TooLarge, subprocess.CalledProcessError) as error:
        log.error(logs.line("report_pdf_failed", site=file.site_id, error=error))
        return None
