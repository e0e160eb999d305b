"""Who gets the weekly digest, and when."""

from datetime import datetime, time, timedelta, tzinfo

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session

from bridge import clock, db
from bridge.accounts import members, organisations
from bridge.accounts.actor import STAFF, Actor
from bridge.accounts.members import Membership
from bridge.accounts.organisations import Organisation
from bridge.barriers.recent import WEEK
from bridge.config import settings
from bridge.db import picking
from bridge.sites import sites
from bridge.watching import digest, rounds, summary_mail

MONDAY_AT = time(7)
LEAST_GAP = timedelta(days=2)  # after an organisation's start, or a digest that an outage has delayed


class DigestRound(rounds.Round):
    __tablename__ = "digest_rounds"

    covered_until: Mapped[datetime | None]


def send(session: Session, org_id: str, now: datetime, last_digest_at: datetime | None = None) -> int:
    """Queues the digest for the staff who have it on, and counts them."""
    organisation = organisations.get(session, org_id)
    staff = session.scalars(members.of(org_id).where(Membership.role.in_(STAFF)))
    if readers := [member.person for member in staff if member.person.wants_digest]:
        summary_mail.queue(session, digest.write(session, organisation, last_digest_at, now), readers)
    return len(readers)


def send_due_digests(session: Session) -> bool:
    unplanned = select(Organisation.id).where(Organisation.id.not_in(select(DigestRound.org_id)))
    if found := picking.several(session, unplanned.order_by(Organisation.id), db.BATCH):
        zones = {org_id: organisations.get(session, org_id).zone for (org_id,) in found}
        first = [{"org_id": org_id, "due_at": next_monday(clock.now(), zone)} for org_id, zone in zones.items()]
        session.execute(db.insert_or_ignore(DigestRound), first)
        return True
    return rounds.run_next(session, DigestRound, _run)


def next_monday(now: datetime, zone: tzinfo) -> datetime:
    earliest = (now + LEAST_GAP).astimezone(zone)
    monday = datetime.combine(earliest.date() - timedelta(days=earliest.weekday()), MONDAY_AT, zone)
    return monday if monday >= earliest else monday + WEEK


def _run(session: Session, due: DigestRound, now: datetime) -> None:
    if settings().smtp and db.count(session, sites.visible(Actor.command(due.org_id))):
        send(session, due.org_id, now, due.covered_until)
    due.covered_until, due.due_at = now, next_monday(now, organisations.get(session, due.org_id).zone)
