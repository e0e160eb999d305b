"""Sends the outbox, on the webhooks' retry schedule. No database connection is held meanwhile."""

import logging
import random
from contextlib import suppress
from datetime import datetime, timedelta

import gevent
from gevent.event import Event
from sqlalchemy import delete, select, update

from bridge import clock, db, logs, vault
from bridge.accounts.links import INVITATION, Link
from bridge.accounts.outbox import FAILED, QUEUED, SENT, Mail
from bridge.config import settings
from bridge.delivery import retry
from bridge.outbound import mail as smtp
from bridge.outbound import outcome
from bridge.outbound.outcome import Outcome

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=30)  # unless it is renewed, another worker then takes the mail
RENEW_SECONDS = 10.0


def send_next() -> bool:
    """Sends the next mail that is due. False if there is none."""
    if not (mail := _claim()):
        return False
    answered = Event()
    renewal = gevent.spawn(_renew_lease, mail.id, answered)
    try:
        answer = _send(mail)
    finally:
        answered.set()
        renewal.join()
    due_at = retry.next_attempt(
        answer,
        step=mail.step,
        schedule=settings().retry_schedule,
        now=clock.now(),
        expires_at=mail.created_at + timedelta(seconds=settings().retry_window),
        chance=random.random(),
    )
    error = outcome.explain(answer.error, answer.status_code)
    log.info(logs.line("mail", id=mail.id, error=error, next_attempt_at=due_at and clock.iso(due_at)))
    while True:  # the result is kept through an outage, so that the mail is not sent twice
        with suppress(*db.UNAVAILABLE):
            _record(mail, answer, due_at)
            return True
        gevent.sleep(0.5)


def _claim() -> Mail | None:
    now = clock.now()
    link_expired = select(Link.id).where(Link.id == Mail.link_id, Link.expires_at <= now).exists()
    due = select(Mail).where(Mail.state == QUEUED, Mail.due_at <= now, ~link_expired).order_by(Mail.due_at)
    with db.transaction() as session:
        if mail := session.scalar(due.limit(1).with_for_update(skip_locked=True)):
            mail.due_at = now + LEASE
    return mail


def _renew_lease(mail_id: str, answered: Event) -> None:
    while not answered.wait(RENEW_SECONDS):
        with suppress(*db.UNAVAILABLE), db.transaction() as session:
            session.execute(update(Mail).where(Mail.id == mail_id).values(due_at=clock.now() + LEASE))


def _send(mail: Mail) -> Outcome:
    try:
        text, html = vault.unseal(mail.sealed_text), mail.sealed_html and vault.unseal(mail.sealed_html)
    except vault.WrongKey:
        return outcome.of_error("secret_key")
    pdfs = {str(mail.attachment_name): mail.attachment} if mail.attachment else None
    return smtp.send(mail.to, mail.subject, text, mail.id, html, pdfs)


def _record(mail: Mail, answer: Outcome, due_at: datetime | None) -> None:
    note = update(Mail).where(Mail.id == mail.id).values(error_code=answer.error, error_status=answer.status_code)
    with db.transaction() as session:
        if due_at:
            session.execute(note.values(due_at=due_at, step=mail.step + 1))
        elif session.scalar(select(Link.purpose).filter_by(id=mail.link_id)) == INVITATION:
            state = FAILED if answer.error else SENT
            session.execute(note.values(state=state, sealed_text=vault.seal(""), sealed_html=None))
        else:
            session.execute(delete(Mail).where(Mail.id == mail.id))
