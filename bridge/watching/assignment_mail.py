"""Tells people of the barriers that they have been given. It waits for a pause, so that many make one mail."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby
from operator import attrgetter

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts.actor import LIVE
from bridge.accounts.people import Person
from bridge.barriers.assignments import Assignment
from bridge.barriers.history import OPEN
from bridge.barriers.model import MOST_URGENT_FIRST, Barrier
from bridge.db import picking
from bridge.language import Phrase
from bridge.sites.sites import Site
from bridge.watching import summary_mail
from bridge.watching.summary_mail import Item, Section, SummaryMail

PAUSE, LONGEST_WAIT = timedelta(minutes=1), timedelta(minutes=15)
MOST_NAMED = 50


def send_due_assignments(session: Session) -> bool:
    """Writes one person's mail, and says whether there was one."""
    now, since = clock.now(), Assignment.untold_since
    is_due = (func.max(since) <= now - PAUSE) | (func.min(since) <= now - LONGEST_WAIT)
    due = select(Assignment.person_id).where(since.is_not(None)).group_by(Assignment.person_id).having(is_due)
    people = select(Person.id).where(Person.id.in_(due)).with_for_update(key_share=True, skip_locked=True)
    if not (person_id := picking.one(session, people)):
        return False
    untold = (Assignment.person_id == person_id, since.is_not(None))
    barriers = session.scalars(
        select(Barrier)
        .join(Site)
        .where(Barrier.id.in_(select(Assignment.barrier_id).where(*untold)), Site.deleted_at.is_(None))
        .where(Barrier.merged_into.is_(None))
        .order_by(Site.org_id, Barrier.mode, Site.name, Site.id, Barrier.status != OPEN, *MOST_URGENT_FIRST)
    ).all()
    session.execute(update(Assignment).where(*untold, since <= now).values(untold_since=None))
    for _, together in groupby(barriers, attrgetter("site.org_id", "mode")):
        summary_mail.queue(session, _mail(list(together)), [session.get_one(Person, person_id)])
    return True


def _mail(barriers: Sequence[Barrier]) -> SummaryMail:
    """It names neither who assigned them nor the note: its reader may be a client."""
    first, count = barriers[0], len(barriers)
    organisation = first.site.organisation
    title = Phrase("Barriers assigned to you: %(count)d", count=count)
    if count == 1:
        title = Phrase("Assigned to you: %(title)s", title=summary_mail.barrier_item(first).label)
    by_site = groupby(barriers[:MOST_NAMED], attrgetter("site"))
    return SummaryMail(
        subject=title if first.mode == LIVE else Phrase("[TEST] %(subject)s", subject=title),
        sender=organisation.name,
        title=title,
        paragraphs=[Phrase("The first %(count)d are named below.", count=MOST_NAMED)] if count > MOST_NAMED else [],
        action=Item(Phrase("Open my barriers"), summary_mail.page_url(organisation.id, "my-barriers", first.mode)),
        sections=[Section(summary_mail.name(site.name), list(map(_item, of))) for site, of in by_site],
        why=Phrase("You get this e-mail because %(name)s has asked you to look after them.", name=organisation.name),
        can_be_turned_off=False,
    )


def _item(barrier: Barrier) -> Item:
    """Its gist tells twenty images apart."""
    item = summary_mail.barrier_item(barrier)
    return replace(item, note=summary_mail.joined([*filter(None, (summary_mail.name(barrier.gist), item.note))], " · "))
