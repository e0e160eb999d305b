"""A subscription, and who may see it."""

from datetime import datetime
from typing import TypedDict
from urllib.parse import urlsplit

from sqlalchemy import BindParameter, ForeignKey, Index, Select, false, select, types
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from bridge.accounts.actor import Actor
from bridge.accounts.keys import Key
from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Record, belongs_to
from bridge.errors import NotFound
from bridge.language import DEFAULT, Phrase
from bridge.outbound.outcome import explain

ACTIVE, PAUSED, DISABLED = STATES = ("ACTIVE", "PAUSED", "DISABLED")
DELETED = "DELETED"  # invisible, until its log has been removed in small batches
DISABLED_REASONS = {
    "gone": Phrase("It said that it is gone for good."),
    "internal_address": Phrase("Its address points to an internal network."),
    "failures": Phrase("Ten deliveries in a row have failed."),
}

JSON, EMAIL, MAILTO = "json", "email", "mailto:"
CHATS = ("slack", "teams", "mattermost", "discord")
FORMATS = (JSON, *CHATS, EMAIL)


class StoredSecret(TypedDict):
    sealed: str
    until: float | None  # Unix time at which it stops signing


class Subscription(Record):
    __tablename__ = "subscriptions"
    __table_args__ = (Index(None, "org_id", "mode"),)

    org_id: Mapped[Id] = belongs_to(Organisation)
    mode: Mapped[str]
    key_id: Mapped[Id | None] = mapped_column(ForeignKey("keys.id"))  # None: an admin's, which may read everything
    key: Mapped[Key | None] = relationship()

    url: Mapped[str]  # as it is shown
    sealed_url: Mapped[str | None]  # the real one, where `url` is masked
    description: Mapped[str] = mapped_column(default="")
    format: Mapped[str]
    language: Mapped[str] = mapped_column(default=DEFAULT)
    only_regressions: Mapped[bool] = mapped_column(default=False)
    events: Mapped[list[str]]
    site_ids: Mapped[list[str] | None]
    max_in_flight: Mapped[int] = mapped_column(default=8)
    secrets: Mapped[list[StoredSecret]] = mapped_column(types.JSON(none_as_null=True))  # the newest last

    state: Mapped[str] = mapped_column(default=ACTIVE)
    disabled_reason: Mapped[str | None]
    failures: Mapped[int] = mapped_column(default=0)  # failed deliveries in a row
    failing_since: Mapped[datetime | None]
    error_code: Mapped[str | None]  # of the last attempt, if it failed
    error_status: Mapped[int | None]
    outage_since: Mapped[datetime | None]  # the first failed attempt since the last success
    outage_told: Mapped[bool] = mapped_column(default=False, server_default=false())
    waits_until: Mapped[datetime | None]  # the endpoint asked to be left alone
    # Some deliveries may be `missed`. While none is, a success need not look for them.
    behind: Mapped[bool] = mapped_column(default=False, server_default=false())

    @property
    def name(self) -> str:
        return name_for(self.description, self.url)

    @property
    def last_error(self) -> Phrase | None:
        return explain(self.error_code, self.error_status)

    @property
    def orphaned(self) -> bool:
        return bool(self.key and self.key.revoked_at)

    def forget_failures(self) -> None:
        self.failures, self.outage_told = 0, False
        self.failing_since = self.outage_since = self.error_code = self.error_status = None


def name_for(description: str, url: str) -> str:
    """For people. Of the address it shows only the host, as a path or query may hold a password."""
    return description or urlsplit(url).netloc or url.removeprefix(MAILTO)


def of(org_id: str | BindParameter[str], mode: str | BindParameter[str]) -> Select[Subscription]:
    return select(Subscription).where(
        Subscription.org_id == org_id, Subscription.mode == mode, Subscription.state != DELETED
    )


def get(session: Session, actor: Actor, subscription_id: str, *, lock: bool = False) -> Subscription:
    query = of(actor.org_id, actor.mode).where(Subscription.id == subscription_id)
    if lock:
        query = query.with_for_update(key_share=True).execution_options(populate_existing=True)
    subscription = session.scalar(query)
    if not subscription:
        raise NotFound("subscription")
    return subscription
