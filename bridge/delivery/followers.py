"""Mails an alarm to the people who follow its site."""

from sqlalchemy.orm import Session

from bridge.accounts import outbox
from bridge.accounts.actor import CLIENT, LIVE
from bridge.config import settings
from bridge.delivery import formats
from bridge.events import message
from bridge.events.draft import EventDraft
from bridge.events.store import Event
from bridge.language import Phrase
from bridge.sites import follows
from bridge.subscriptions.model import EMAIL

ALARMS = ("scan.completed", "scan.failed", "barrier.entered", "site.silent", "declaration.outdated")


def tell(session: Session, draft: EventDraft, event: Event) -> None:
    if not (settings().smtp and draft.site_id and draft.mode == LIVE and draft.regression and draft.type in ALARMS):
        return
    for follower in session.scalars(follows.followers(draft.org_id, draft.site_id)).all():
        person = follower.person
        told = message.loads(event.message, person.language)
        if follower.role == CLIENT:
            told = told.without_editor_links()
        mail = formats.render(EMAIL, told, settings().base_url)
        link, url = follows.way_out(session, follower, draft.site_id)
        why = Phrase("You get this e-mail because you follow this site. Stop following it: %(url)s", url=url)
        outbox.add(session, person.email, person.language, mail["subject"], mail["body"], why, link=link)
