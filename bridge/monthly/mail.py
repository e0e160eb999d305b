"""The monthly report by mail: which clients get it, when, and what its summary says."""

from datetime import UTC, date, datetime, timedelta

from sqlalchemy import ForeignKeyConstraint, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock
from bridge.accounts import audit, members, organisations
from bridge.accounts.actor import CLIENT, Actor
from bridge.accounts.members import Membership
from bridge.config import settings
from bridge.db.model import Id
from bridge.errors import Conflict
from bridge.language import Phrase, month_name
from bridge.monthly import comments, files, selection
from bridge.monthly.report import MonthReport, preceding
from bridge.watching import rounds, summary_mail
from bridge.watching.summary_mail import Item, Section, SummaryMail

ENDED_EVERYWHERE = timedelta(hours=12)  # after a month's end in UTC
_NAMED = selection.Limits(rules=summary_mail.RULES_NAMED, barriers=0, of_a_rule=1, pages=0)


class ReportRound(rounds.Round):
    """A client has it on as long as this row exists."""

    __tablename__ = "report_rounds"
    __table_args__ = (
        ForeignKeyConstraint(["org_id", "person_id"], [Membership.org_id, Membership.person_id], ondelete="CASCADE"),
    )

    person_id: Mapped[Id] = mapped_column(primary_key=True)


def readers(session: Session, org_id: str) -> set[str]:
    return set(session.scalars(select(ReportRound.person_id).filter_by(org_id=org_id)))


def is_on(session: Session, membership: Membership) -> bool:
    return session.get(ReportRound, (membership.org_id, membership.person_id)) is not None


def switch(session: Session, actor: Actor, person_id: str, *, on: bool) -> None:
    """For the client or an admin. The first mail is about the running month, so no month is sent twice."""
    organisations.get(session, actor.org_id, lock=True)
    membership = members.get(session, actor, person_id)
    if person_id != actor.id:
        members.check_rank(actor, membership.role)
    if on and membership.role != CLIENT:
        raise Conflict(Phrase("Only clients get the monthly report by e-mail."))
    if on == is_on(session, membership):
        return
    if on:
        session.add(ReportRound(org_id=actor.org_id, person_id=person_id, due_at=_next_due(clock.now())))
    else:
        session.execute(delete(ReportRound).filter_by(org_id=actor.org_id, person_id=person_id))
    audit.note(session, actor, "person.report_on" if on else "person.report_off", membership.person.email)


def send_due_reports(session: Session) -> bool:
    return rounds.run_next(session, ReportRound, _run)


def _run(session: Session, due: ReportRound, now: datetime) -> None:
    membership = session.get_one(Membership, (due.org_id, due.person_id))
    if settings().smtp and membership.role == CLIENT:
        ended = preceding(_running_month(now))
        files.order(session, members.actor_of(membership), files.MAIL, ended, membership.person.language)
    due.due_at = _next_due(now)


def _running_month(now: datetime) -> date:
    return (now.astimezone(UTC) - ENDED_EVERYWHERE).date().replace(day=1)


def _next_due(now: datetime) -> datetime:
    following = _running_month(now) + timedelta(days=31)
    return datetime(following.year, following.month, 1, tzinfo=UTC) + ENDED_EVERYWHERE


def summary(session: Session, report: MonthReport) -> SummaryMail:
    ledger, coverage = report.barriers, report.coverage
    period = month_name(report.month)
    title = Phrase("Accessibility of %(site)s in %(month)s", site=summary_mail.name(report.site.name), month=period)
    figures = Phrase(
        "Barriers open at the end of the month: %(open)d. New: %(new)d. Fixed: %(fixed)d.",
        open=len(ledger.open),
        new=len(ledger.new),
        fixed=len(ledger.fixed),
    )
    besides = (
        (Phrase("Found, and not counted as new: %(count)s", count=len(ledger.found)), ledger.found),
        (Phrase("Removed with their pages, and not fixed: %(count)s", count=len(ledger.removed)), ledger.removed),
    )
    checked = Phrase("Scans: %(scans)d. Pages checked: %(pages)d.", scans=coverage.scans, pages=len(coverage.checked))
    unchecked = Phrase("The site was not scanned in this month, so these figures may be out of date.")

    groups = selection.groups(session, ledger, _NAMED)

    def named(name: str) -> list[Item]:
        return summary_mail.rule_items([(one.first, one.count) for one in groups[name]], len(getattr(ledger, name)))

    return SummaryMail(
        subject=title,
        sender=report.agency,
        title=title,
        paragraphs=[
            *comments.paragraphs(report.comment),
            figures,
            *(line for line, items in besides if items),
            checked if coverage.scans else unchecked,
            Phrase("Automated scans find only some barriers. They do not prove that a site is accessible."),
        ],
        action=Item(Phrase("Open the full report"), settings().base_url + report.path),
        sections=[
            Section(Phrase("What was fixed"), named("fixed")),
            Section(Phrase("What is new"), named("new")),
            Section(Phrase("What is open"), named("open")),
        ],
        why=Phrase("You get this report each month as a client of %(name)s.", name=report.agency),
    )
