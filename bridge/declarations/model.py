"""A version of a site's declaration in one locale, and who may see it."""

from datetime import date, datetime

from sqlalchemy import BigInteger, Index, Select, UniqueConstraint, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from bridge.accounts.actor import Actor
from bridge.db.model import Id, Record, belongs_to
from bridge.language import Phrase
from bridge.sites import sites
from bridge.sites.sites import Site

CONFORMANCE = ("full", "partial", "none")
OUTDATED_REASONS = {
    "manual": Phrase("Someone marked it outdated."),
    "findings_changed": Phrase("A scan found barriers that it does not mention."),
    "review_due": Phrase("Its review is due."),
}


class Declaration(Record):
    __tablename__ = "declarations"
    __table_args__ = (UniqueConstraint("site_id", "mode", "locale", "version"), Index(None, "current", "site_id"))

    site_id: Mapped[Id] = belongs_to(Site)
    site: Mapped[Site] = relationship(lazy="joined", innerjoin=True)
    mode: Mapped[str]
    locale: Mapped[str]
    version: Mapped[int]
    current: Mapped[bool] = mapped_column(default=True)

    markdown: Mapped[str | None]
    html: Mapped[str]
    conformance_status: Mapped[str | None]
    assessed_at: Mapped[date | None]
    public_url: Mapped[str | None]
    known_criteria: Mapped[list[str] | None]  # as it was sent

    baseline: Mapped[list[str] | None]  # all that it knows; None until the first scan sets it
    reviewed_at: Mapped[datetime | None]
    review_from: Mapped[int] = mapped_column(BigInteger)  # Unix time, to which both databases can add an interval
    outdated_at: Mapped[datetime | None]
    outdated_reason: Mapped[str | None]
    outdated_criteria: Mapped[list[str]] = mapped_column(default=list)

    @property
    def outdated(self) -> bool:
        return self.outdated_at is not None


# The current versions, without the plugin's samples.
IN_FORCE = Declaration.current & ~Declaration.locale.endswith("-x-sample")


def of(site: Site, mode: str) -> Select[Declaration]:
    return select(Declaration).where(Declaration.site_id == site.id, Declaration.mode == mode)


def get(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    return sites.get_owned(session, actor, Declaration, declaration_id, "declaration")
