"""A version of a site's declaration in one locale, and who may see it."""

from datetime import date, datetime, time

from sqlalchemy import BigInteger, Index, Select, UniqueConstraint, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from bridge.accounts.actor import Actor
from bridge.db.model import Id, Record, belongs_to
from bridge.language import Phrase
from bridge.sites import samples, sites
from bridge.sites.sites import Site

FULL = "full"
CONFORMANCE = (FULL, "partial", "none")
MANUAL, FINDINGS_CHANGED, REVIEW_DUE = "manual", "findings_changed", "review_due"
OUTDATED_REASONS = {
    MANUAL: Phrase("Someone marked it outdated."),
    FINDINGS_CHANGED: Phrase("A scan found barriers that it does not mention."),
    REVIEW_DUE: Phrase("Its review is due."),
}


class Declaration(Record):
    __tablename__ = "declarations"
    __table_args__ = (UniqueConstraint("site_id", "mode", "locale", "version"), Index(None, "current", "site_id"))

    site_id: Mapped[Id] = belongs_to(Site)
    site: Mapped[Site] = relationship(lazy="joined", innerjoin=True)
    mode: Mapped[str]
    locale: Mapped[str]
    version: Mapped[int]
    revision: Mapped[int]  # rises with each event of the declaration, across its versions
    current: Mapped[bool] = mapped_column(default=True)
    withdrawn_at: Mapped[datetime | None]

    markdown: Mapped[str | None]
    html: Mapped[str]
    text_digest: Mapped[str | None]  # of its source as it is sanitised today; None where that is not known
    conformance_status: Mapped[str | None]
    assessed_at: Mapped[date | None]
    public_url: Mapped[str | None]
    known_criteria: Mapped[list[str] | None]  # as it was sent

    baseline: Mapped[list[str] | None]  # what it knows without a review and without naming it
    awaits_stock: Mapped[bool]  # it also gets to know what the site's first scanner finds while taking stock
    confirmed_criteria: Mapped[list[str]]
    marked_at: Mapped[datetime | None]  # as outdated, by a person
    reviewed_at: Mapped[datetime | None]
    review_from: Mapped[int] = mapped_column(BigInteger)  # Unix time, to which both databases can add an interval
    outdated_at: Mapped[datetime | None]
    outdated_reason: Mapped[str | None]
    outdated_criteria: Mapped[list[str]] = mapped_column(default=list)

    @property
    def outdated(self) -> bool:
        return self.outdated_at is not None

    @property
    def is_sample(self) -> bool:
        return self.locale.endswith(samples.LOCALE_SUFFIX)

    @property
    def assessed_from(self) -> datetime | None:
        """The start of the day of its assessment, in the site's zone."""
        return datetime.combine(self.assessed_at, time(), self.site.zone) if self.assessed_at else None


# The current versions, without the plugin's samples.
IN_FORCE = Declaration.current & ~Declaration.locale.endswith(samples.LOCALE_SUFFIX)


def of(site: Site, mode: str) -> Select[Declaration]:
    return select(Declaration).where(Declaration.site_id == site.id, Declaration.mode == mode)


def versions_before(declaration: Declaration) -> Select[Declaration]:
    """The newest first."""
    earlier = of(declaration.site, declaration.mode).filter_by(locale=declaration.locale)
    return earlier.where(Declaration.version < declaration.version).order_by(Declaration.version.desc())


def get(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    return sites.get_owned(session, actor, Declaration, declaration_id, "declaration")
