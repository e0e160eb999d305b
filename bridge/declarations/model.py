"""A version of a site's declaration in one locale, and who may see it."""

from datetime import date, datetime, time

from sqlalchemy import BigInteger, Index, Select, UniqueConstraint, exists, select
from sqlalchemy.orm import Mapped, Session, column_property, mapped_column, relationship

from bridge.accounts.actor import Actor
from bridge.barriers.model import SiteState
from bridge.config import settings
from bridge.db.model import Id, Record, belongs_to
from bridge.declarations.details import Details
from bridge.language import Phrase
from bridge.scans.report import in_order
from bridge.sites import samples, sites
from bridge.sites.sites import Site

FULL, PARTIAL, NONE = CONFORMANCE = ("full", "partial", "none")
MANUAL, FINDINGS_CHANGED, REVIEW_DUE = "manual", "findings_changed", "review_due"
UP_TO_DATE, UNCHECKED, UNCONFIRMED, OUTDATED = IN_FORCE_STATUSES = (
    "up_to_date",
    "unchecked",
    "unconfirmed",
    "outdated",
)
STATUSES = (*IN_FORCE_STATUSES, "replaced", "withdrawn", "sample")
STATUS_NAMES = {
    UP_TO_DATE: Phrase("Up to date"),
    UNCHECKED: Phrase("Not checked"),
    UNCONFIRMED: Phrase("To be confirmed"),
    OUTDATED: Phrase("Outdated"),
}
OUTDATED_REASONS = {
    MANUAL: Phrase("Someone marked it outdated."),
    FINDINGS_CHANGED: Phrase("There are barriers that it does not mention."),
    REVIEW_DUE: Phrase("Its review is due."),
}


class Declaration(Record):
    __tablename__ = "declarations"
    __table_args__ = (UniqueConstraint("site_id", "mode", "locale", "version"), Index(None, "current", "site_id"))

    site_id: Mapped[Id] = belongs_to(Site)
    site: Mapped[Site] = relationship(lazy="joined", innerjoin=True)
    mode: Mapped[str] = mapped_column()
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
    is_refuted: Mapped[bool] = mapped_column(default=False)  # it claims full conformance against `NO_CRITERION`
    # Failed, and neither stated nor held against it. Null only between a migration and the upgrade's next step.
    presumed_criteria: Mapped[list[str] | None] = mapped_column(default=list)

    is_scanned: Mapped[bool] = column_property(
        exists()
        .where(SiteState.site_id == site_id, SiteState.mode == mode, SiteState.last_scan_at.is_not(None))
        .correlate_except(SiteState)
    )
    hosted_id: Mapped[str | None] = column_property(
        select(Details.id)
        .where(Details.site_id == site_id, Details.mode == mode, Details.hosted)
        .correlate_except(Details)
        .scalar_subquery()
    )

    @property
    def status(self) -> str:
        if self.is_sample or not self.current:
            return "sample" if self.is_sample else "withdrawn" if self.withdrawn_at else "replaced"
        return status_in_force(self.outdated, bool(self.presumed_criteria), self.is_scanned)

    @property
    def unstated_criteria(self) -> list[str]:
        return in_order([*self.outdated_criteria, *(self.presumed_criteria or ())])

    @property
    def coverable_criteria(self) -> list[str]:
        """Those that a review can confirm."""
        return [] if self.conformance_status == FULL else self.unstated_criteria

    @property
    def hosted_url(self) -> str | None:
        is_hosted = self.hosted_id and not (self.withdrawn_at or self.is_sample)
        return f"{settings().base_url}/statement/{self.hosted_id}/{self.locale}" if is_hosted else None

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


IS_SAMPLE = Declaration.locale.endswith(samples.LOCALE_SUFFIX)  # the plugin sends these as a test
IN_FORCE = Declaration.current & ~IS_SAMPLE


def status_in_force(is_outdated: bool, presumes: bool, is_scanned: bool) -> str:
    """Only what was examined is up to date."""
    return OUTDATED if is_outdated else UNCONFIRMED if presumes else UP_TO_DATE if is_scanned else UNCHECKED


def of(site: Site, mode: str) -> Select[Declaration]:
    return select(Declaration).where(Declaration.site_id == site.id, Declaration.mode == mode)


def versions_before(declaration: Declaration) -> Select[Declaration]:
    """The newest first."""
    earlier = of(declaration.site, declaration.mode).filter_by(locale=declaration.locale)
    return earlier.where(Declaration.version < declaration.version).order_by(Declaration.version.desc())


def get(session: Session, actor: Actor, declaration_id: str) -> Declaration:
    return sites.get_owned(session, actor, Declaration, declaration_id, "declaration")
