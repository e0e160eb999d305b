"""Who changed or revealed what. Subject functions write it, so pages, API and commands all leave the same trace."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import TypeVar

from sqlalchemy import Index, Select, select
from sqlalchemy.orm import Mapped, Session

from bridge.accounts.actor import Actor
from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Record, belongs_to
from bridge.language import Phrase

ACTIONS = {
    "organisation.renamed": Phrase("Organisation renamed"),
    "organisation.changed": Phrase("Organisation’s settings changed"),
    "person.invited": Phrase("Person invited"),
    "person.uninvited": Phrase("Invitation withdrawn"),
    "person.joined": Phrase("Person joined"),
    "person.changed": Phrase("Role changed"),
    "person.removed": Phrase("Person removed"),
    "person.reset": Phrase("Link for a new password created"),
    "person.password_reset": Phrase("Password reset"),
    "person.password_changed": Phrase("Password changed"),
    "person.second_factor_on": Phrase("Second factor turned on"),
    "person.second_factor_off": Phrase("Second factor turned off"),
    "person.recovery_code_used": Phrase("Recovery code used"),
    "person.recovery_codes_renewed": Phrase("Recovery codes replaced"),
    "person.report_on": Phrase("Monthly report by e-mail turned on"),
    "person.report_off": Phrase("Monthly report by e-mail turned off"),
    "site.created": Phrase("Site added"),
    "site.changed": Phrase("Site changed"),
    "site.deleted": Phrase("Site deleted"),
    "scan.discarded": Phrase("Scan discarded"),
    "page.removed": Phrase("Page removed"),
    "pages.removed": Phrase("Pages reported gone"),
    "scanner.retired": Phrase("Scanner retired"),
    "barrier.dismissed": Phrase("Barrier dismissed"),
    "barrier.confirmed": Phrase("Question answered with yes"),
    "barrier.reopened": Phrase("Barrier reopened"),
    "barrier.entered": Phrase("Barrier entered"),
    "barrier.edited": Phrase("Barrier edited"),
    "barrier.resolved": Phrase("Barrier marked as fixed"),
    "barrier.assigned": Phrase("Barrier assigned"),
    "barrier.noted": Phrase("Barrier’s note or ticket changed"),
    "manual_check.answered": Phrase("Manual check done"),
    "manual_check.taken_back": Phrase("Result of a manual check taken back"),
    "report.commented": Phrase("Comment on a monthly report changed"),
    "token.created": Phrase("Token created"),
    "token.revoked": Phrase("Token revoked"),
    "key.created": Phrase("API key created"),
    "key.granted": Phrase("API key given further scopes"),
    "key.revoked": Phrase("API key revoked"),
    "declaration.details_changed": Phrase("Details for the statement changed"),
    "declaration.published": Phrase("Statement published"),
    "declaration.reviewed": Phrase("Statement reviewed"),
    "declaration.outdated": Phrase("Statement marked outdated"),
    "declaration.withdrawn": Phrase("Statement withdrawn"),
    "webhook.created": Phrase("Webhook created"),
    "webhook.changed": Phrase("Webhook changed"),
    "webhook.disabled": Phrase("Webhook switched off"),
    "webhook.deleted": Phrase("Webhook deleted"),
    "webhook.taken_over": Phrase("Webhook taken over"),
    "webhook.revealed": Phrase("Signing secret revealed"),
    "webhook.rotated": Phrase("Signing secret replaced"),
    "webhook.tested": Phrase("Test event sent"),
    "webhook.retried": Phrase("Delivery queued again"),
    "webhook.replayed": Phrase("Failed deliveries queued again"),
}
_IN_BOTH_MODES = ("organisation.", "person.", "site.")
# The actions that had several details in entries written as text. Without quotes, only a known name begins one.
_WEBHOOK_SETTINGS = "description|events|format|language|max_in_flight|only_regressions|site_ids|state|url"
_NAMES_IN_TEXT = {
    "site.changed": "name|review_interval_days|timezone|url",
    "token.created": "mode|site",
    "webhook.changed": _WEBHOOK_SETTINGS,
    "webhook.created": _WEBHOOK_SETTINGS,
    "webhook.replayed": "count|since",
}
_Made = TypeVar("_Made", bound=Record)


@dataclass(frozen=True)
class Change:
    """A detail that had another value before."""

    old: object
    new: object


class Entry(Record):
    __tablename__ = "audit_entries"
    __table_args__ = (Index(None, "org_id", "id"),)

    org_id: Mapped[Id] = belongs_to(Organisation)
    mode: Mapped[str | None]
    actor_kind: Mapped[str]
    actor_id: Mapped[str]
    actor_name: Mapped[str]  # names are copied, as an entry outlives what it speaks of
    action: Mapped[str]
    subject: Mapped[str]
    detail: Mapped[str]  # a JSON object; in the oldest entries `name: value; name: value`

    @property
    def headline(self) -> Phrase:
        return ACTIONS[self.action]

    @property
    def details(self) -> dict[str, object]:
        if not self.detail.startswith("{"):
            return _read_text(self.action, self.detail)
        stored = json.loads(self.detail)
        return {name: Change(**value) if isinstance(value, dict) else value for name, value in stored.items()}


def note(session: Session, actor: Actor, action: str, subject: str, **detail: object) -> None:
    entry = Entry(
        org_id=actor.org_id,
        mode=None if action.startswith(_IN_BOTH_MODES) else actor.mode,
        actor_kind=actor.kind,
        actor_id=actor.id,
        actor_name=actor.name,
        action=action,
        subject=subject,
        detail=json.dumps(detail, ensure_ascii=False, default=asdict),
    )
    session.add(entry)


def visible(actor: Actor) -> Select[Entry]:
    return select(Entry).where(Entry.org_id == actor.org_id, (Entry.mode == actor.mode) | Entry.mode.is_(None))


def created_by(session: Session, org_id: str, person_id: str, action: str, records: Iterable[_Made]) -> list[_Made]:
    """Entries hold names, which change and repeat, so a record's entry is the first one written after it."""
    query = select(Entry.created_at, Entry.actor_id).where(Entry.org_id == org_id, Entry.action == action)
    entries = session.execute(query.order_by(Entry.created_at)).all()

    def creator(record: Record) -> str | None:
        return next((entry.actor_id for entry in entries if entry.created_at >= record.created_at), None)

    return [record for record in records if creator(record) == person_id]


def subjects_changed_by(
    session: Session, org_id: str, person_id: str, action: str, field: str
) -> set[tuple[str | None, str]]:
    """The mode and name of each subject whose `field` the person has set."""
    theirs = (Entry.org_id == org_id, Entry.actor_id == person_id, Entry.action == action)
    entries = session.scalars(select(Entry).where(*theirs, Entry.detail.contains(field)))
    return {(entry.mode, entry.subject) for entry in entries if field in entry.details}


def address_of(session: Session, org_id: str, person_id: str) -> str | None:
    """Of a person who has acted in this organisation, also after they have left it."""
    theirs = (Entry.org_id == org_id, Entry.actor_kind == "person", Entry.actor_id == person_id)
    return session.scalar(select(Entry.actor_name).where(*theirs).limit(1))


def _read_text(action: str, detail: str) -> dict[str, object]:
    names = _NAMES_IN_TEXT.get(action)
    _, *parts = re.split(rf"(?:^|; )({names}): " if names else r"^(\w+): ", detail)
    details: dict[str, object] = {}
    for name, written in zip(parts[::2], parts[1::2], strict=True):
        if written == "–":
            details[name] = None
        elif name in ("events", "scopes", "site_ids"):
            details[name] = written.split(", ")
        else:
            details[name] = written == "True" if name == "only_regressions" else written
    return details
