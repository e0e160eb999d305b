"""What a site's declaration says that no scan can know: who publishes it, under which law, and whom to turn to."""

from collections.abc import Mapping
from datetime import date, datetime

from sqlalchemy import UniqueConstraint, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.db.model import Id, Record, belongs_to
from bridge.language import Phrase
from bridge.sites import sites
from bridge.sites.sites import Site

PUBLIC_BODY, BUSINESS = KINDS = ("public_body", "business")
SELF, THIRD_PARTY = ASSESSMENTS = ("self", "third_party")
STANDARD = Phrase("EN 301 549 and WCAG 2.2, level AA")  # what our scanner and the manual check hold a site to
REQUIRED = {
    None: ("kind", "name", "contact", "enforcement_body"),
    PUBLIC_BODY: ("name", "legal_basis", "assessment", "contact", "enforcement_body"),
    BUSINESS: ("name", "service_description", "service_use", "measures", "contact", "enforcement_body"),
}
# What an agency says alike for many clients. Nothing that names a client or makes a page public is among it.
REPEATED = (
    "language",
    "legal_basis",
    "standard",
    "assessment",
    "measures",
    "enforcement_body",
    "enforcement_procedure",
)


class Details(Record):
    """Its id is part of the hosted page's address, so the row stays as long as its site does."""

    __tablename__ = "declaration_details"
    __table_args__ = (UniqueConstraint("site_id", "mode"),)

    site_id: Mapped[Id] = belongs_to(Site)
    mode: Mapped[str]
    changed_at: Mapped[datetime]
    hosted: Mapped[bool] = mapped_column(default=False)

    kind: Mapped[str | None]
    language: Mapped[str | None]  # of its texts, and of the site's entered barriers
    name: Mapped[str | None]
    standard: Mapped[str | None]
    contact: Mapped[str | None]
    enforcement_body: Mapped[str | None]

    # Of a public body.
    legal_basis: Mapped[str | None]
    assessment: Mapped[str | None]
    assessor: Mapped[str | None]
    assessed_on: Mapped[date | None]
    mostly_unmet: Mapped[bool] = mapped_column(default=False)
    enforcement_procedure: Mapped[str | None]
    easy_language_url: Mapped[str | None]
    sign_language_url: Mapped[str | None]

    # Of a business.
    service_description: Mapped[str | None]
    service_use: Mapped[str | None]
    measures: Mapped[str | None]
    lists_barriers: Mapped[bool] = mapped_column(default=False)

    @property
    def missing(self) -> list[str]:
        return [name for name in REQUIRED[self.kind] if not getattr(self, name)]

    @property
    def admits_barriers(self) -> bool:
        """A business need not list them, and what it publishes it may have to report."""
        return self.kind == PUBLIC_BODY or self.lists_barriers


def of(session: Session, site: Site, mode: str) -> Details:
    """Blank ones, which are not stored, if the site has none."""
    stored = session.scalar(select(Details).filter_by(site_id=site.id, mode=mode))
    return stored or Details(site_id=site.id, mode=mode, hosted=False, mostly_unmet=False, lists_barriers=False)


def change(session: Session, actor: Actor, site_id: str, values: Mapping[str, object]) -> Details:
    site = sites.get(session, actor, site_id, lock=True)
    details = of(session, site, actor.mode)
    if changes := {name: value for name, value in values.items() if value != getattr(details, name)}:
        hosting = {"hosted": changes["hosted"]} if "hosted" in changes else {}
        audit.note(session, actor, "declaration.details_changed", site.name, **hosting)
        for name, value in changes.items():
            setattr(details, name, value)
        details.changed_at = clock.now()
        session.add(details)
    return details


def last_of_kind(session: Session, actor: Actor, kind: str) -> tuple[Site, Details] | None:
    """Among the sites that the actor reaches."""
    query = sites.visible(actor).add_columns(Details).join(Details).filter_by(mode=actor.mode, kind=kind)
    row = session.execute(query.order_by(Details.changed_at.desc()).limit(1)).first()
    return (row[0], row[1]) if row else None
