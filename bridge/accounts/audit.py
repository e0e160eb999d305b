"""Who changed or revealed what. Subject functions write it, so pages, API and commands all leave the same trace."""

from sqlalchemy import Index, Select, select
from sqlalchemy.orm import Mapped, Session

from bridge.accounts.actor import Actor
from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Record, belongs_to
from bridge.language import Phrase

ACTIONS = {
    "organisation.renamed": Phrase("Organisation renamed"),
    "person.invited": Phrase("Person invited"),
    "person.uninvited": Phrase("Invitation withdrawn"),
    "person.joined": Phrase("Person joined"),
    "person.changed": Phrase("Role changed"),
    "person.removed": Phrase("Person removed"),
    "site.created": Phrase("Site added"),
    "site.changed": Phrase("Site changed"),
    "site.deleted": Phrase("Site deleted"),
    "scan.discarded": Phrase("Scan discarded"),
    "page.removed": Phrase("Page removed"),
    "scanner.retired": Phrase("Scanner retired"),
    "barrier.dismissed": Phrase("Barrier dismissed"),
    "barrier.reopened": Phrase("Barrier reopened"),
    "token.created": Phrase("Token created"),
    "token.revoked": Phrase("Token revoked"),
    "key.created": Phrase("API key created"),
    "key.granted": Phrase("API key given further scopes"),
    "key.revoked": Phrase("API key revoked"),
    "declaration.reviewed": Phrase("Declaration reviewed"),
    "declaration.outdated": Phrase("Declaration marked outdated"),
    "webhook.created": Phrase("Webhook created"),
    "webhook.changed": Phrase("Webhook changed"),
    "webhook.deleted": Phrase("Webhook deleted"),
    "webhook.taken_over": Phrase("Webhook taken over"),
    "webhook.revealed": Phrase("Signing secret revealed"),
    "webhook.rotated": Phrase("Signing secret replaced"),
    "webhook.tested": Phrase("Test event sent"),
    "webhook.retried": Phrase("Delivery queued again"),
    "webhook.replayed": Phrase("Failed deliveries queued again"),
}
_IN_BOTH_MODES = ("organisation.", "person.", "site.")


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
    detail: Mapped[str]

    @property
    def headline(self) -> Phrase:
        return ACTIONS[self.action]


def note(session: Session, actor: Actor, action: str, subject: str, **detail: object) -> None:
    entry = Entry(
        org_id=actor.org_id,
        mode=None if action.startswith(_IN_BOTH_MODES) else actor.mode,
        actor_kind=actor.kind,
        actor_id=actor.id,
        actor_name=actor.name,
        action=action,
        subject=subject,
        detail="; ".join(f"{name}: {_plain(value)}" for name, value in detail.items()),
    )
    session.add(entry)


def visible(actor: Actor) -> Select[Entry]:
    return select(Entry).where(Entry.org_id == actor.org_id, (Entry.mode == actor.mode) | Entry.mode.is_(None))


def _plain(value: object) -> object:
    return ", ".join(value) if isinstance(value, list) else "–" if value is None else value
