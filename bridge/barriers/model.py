"""A site's barriers and pages as rows. Scans change them only through `apply`."""

import json
from datetime import date, datetime
from typing import Any

from sqlalchemy import Index, LargeBinary, exists, select, text
from sqlalchemy.orm import Mapped, column_property, mapped_column, relationship

from bridge import clock, ids
from bridge.barriers import gists
from bridge.barriers.history import DISMISSED, OPEN, entered_paths, status_of
from bridge.barriers.pages import PageState
from bridge.db.model import Id, Model, Record, Shaped, belongs_to
from bridge.language import say
from bridge.scans.outcome import Totals, title_of
from bridge.scans.report import SEVERITIES
from bridge.sites import addresses
from bridge.sites.sites import Site
from bridge.wcag import contrast, rules

FALSE_POSITIVE, ACCEPTED = REASONS = ("false_positive", "accepted")
BURDEN, OUT_OF_SCOPE = EXEMPTIONS = ("disproportionate_burden", "out_of_scope")

_HAS_FAILED = text("failed_scan_id IS NOT NULL")


class SiteState(Model):
    __tablename__ = "scanned_sites"

    site_id: Mapped[Id] = belongs_to(Site, primary_key=True)
    mode: Mapped[str] = mapped_column(primary_key=True)
    keys_version: Mapped[int]
    needs_replay: Mapped[bool] = mapped_column(default=False)  # a migration has added entries that are not applied yet
    scanners: Mapped[dict[str, Any]]  # `scanners.Scanner` by name
    at_own_address: Mapped[bool]
    last_scan_at: Mapped[datetime | None]
    totals: Mapped[Totals] = mapped_column(Shaped(Totals))


class EditorLink(Model):
    __tablename__ = "editor_links"
    __table_args__ = (Index(None, "site_id", "mode"),)

    page_id: Mapped[Id] = mapped_column(primary_key=True)  # no foreign key: it comes before the page's first scan
    site_id: Mapped[Id] = belongs_to(Site)
    mode: Mapped[str]
    path: Mapped[str]  # the page's
    url: Mapped[str]


def _edit_url(page_id: Mapped[Id]) -> Mapped[str | None]:
    link = select(EditorLink.url).where(EditorLink.page_id == page_id).correlate_except(EditorLink)
    return column_property(link.scalar_subquery(), deferred=True)


class Page(Model):
    __tablename__ = "scanned_pages"
    __table_args__ = (
        Index(None, "site_id", "mode"),
        Index("ix_scanned_pages_failed", "site_id", "mode", sqlite_where=_HAS_FAILED, postgresql_where=_HAS_FAILED),
    )

    id: Mapped[Id] = mapped_column(primary_key=True)
    site_id: Mapped[Id] = belongs_to(Site)
    site: Mapped[Site] = relationship(lazy="selectin")
    mode: Mapped[str]
    path: Mapped[str]
    open_findings: Mapped[int]  # with the dismissed
    assessed_at: Mapped[datetime | None]
    failed_scan_id: Mapped[Id | None]  # while any scanner's last word on it is a failure
    # The last word on it, from whichever scanner.
    scanner: Mapped[str]
    scan_id: Mapped[Id | None]
    scanned_at: Mapped[datetime]
    failed: Mapped[bool]
    error: Mapped[str | None]
    packed: Mapped[bytes] = mapped_column(LargeBinary, deferred=True)  # its `PageState`
    edit_url: Mapped[str | None] = _edit_url(id)

    @property
    def url(self) -> str:
        return addresses.url_of(self.path, self.site.url)

    @property
    def state(self) -> PageState:
        return PageState.unpack(self.packed)


class Tombstone(Model):
    """A page that has no results any more. A late scan must not bring it back."""

    __tablename__ = "tombstones"

    id: Mapped[Id] = mapped_column(primary_key=True)  # the page's
    site_id: Mapped[Id] = belongs_to(Site, index=True)
    mode: Mapped[str]
    packed: Mapped[bytes] = mapped_column(LargeBinary)  # its `PageState`


class Answer(Record):
    """What a person has said of a barrier or a question."""

    __abstract__ = True

    site_id: Mapped[Id] = belongs_to(Site, index=True)
    mode: Mapped[str]
    barrier_id: Mapped[Id] = mapped_column(index=True)
    by: Mapped[str]
    reopened_at: Mapped[datetime | None]


class Dismissal(Answer):
    __tablename__ = "dismissals"

    reason: Mapped[str]
    note: Mapped[str]
    # What the statement tells visitors of an accepted barrier.
    exemption: Mapped[str | None]
    alternative: Mapped[str | None]
    planned_for: Mapped[date | None]


class Confirmation(Answer):
    """A yes to a question. A no is a dismissal."""

    __tablename__ = "confirmations"


class Picture(Model):
    """Of one of a barrier's elements, in its surroundings. See `pictures`."""

    __tablename__ = "pictures"

    id: Mapped[Id] = mapped_column(primary_key=True)  # the barrier's
    site_id: Mapped[Id] = belongs_to(Site, index=True)
    page_id: Mapped[Id]
    taken_at: Mapped[datetime]
    content: Mapped[bytes] = mapped_column(LargeBinary)  # WebP


class Barrier(Model):
    """Its row and its id stay as long as its site does. `history.BarrierState` has what the record decides."""

    __tablename__ = "barriers"
    __table_args__ = (Index(None, "site_id", "mode", "status", "advisory"), Index(None, "site_id", "removed_at"))

    id: Mapped[Id] = mapped_column(primary_key=True)
    site_id: Mapped[Id] = belongs_to(Site)
    site: Mapped[Site] = relationship(lazy="selectin")
    mode: Mapped[str]
    rule: Mapped[str]
    advisory: Mapped[bool]  # a question is, until it is confirmed
    asks: Mapped[bool] = mapped_column(default=False)
    exact: Mapped[bool]  # some report has shown its very cause
    merged_into: Mapped[Id | None]  # a fuller report has shown it to be that barrier
    status: Mapped[str]
    dismissal_id: Mapped[Id | None]
    dismissal: Mapped[Dismissal | None] = relationship(primaryjoin="foreign(Barrier.dismissal_id) == Dismissal.id")

    # Summed up from its places.
    severity_rank: Mapped[int]
    criteria: Mapped[str]  # separated by spaces, so that totals can be grouped by it
    occurrences: Mapped[int]
    pages: Mapped[int]
    held_by: Mapped[str]  # scanners' names, as a JSON array

    # Its first finding on its first page.
    page_id: Mapped[Id] = mapped_column()
    path: Mapped[str]
    edit_url: Mapped[str | None] = _edit_url(page_id)
    scanner_title: Mapped[str | None]
    selector: Mapped[str | None]
    html_snippet: Mapped[str | None]
    help: Mapped[str | None]
    help_url: Mapped[str | None]
    region: Mapped[str | None]
    platform: Mapped[str | None]
    has_picture: Mapped[bool] = column_property(exists().where(Picture.id == id).correlate_except(Picture))

    # Of one that a person has entered. It has no places, and its title and remedy are `scanner_title` and `help`.
    description: Mapped[str | None]
    entered_pages: Mapped[str | None]  # their paths by their ids, as a JSON object

    first_seen_at: Mapped[datetime]
    last_seen_at: Mapped[datetime]
    open_since: Mapped[datetime]
    was_new: Mapped[bool]  # whether that opening raised an alarm
    fixed_at: Mapped[datetime | None]
    removed_at: Mapped[datetime | None]

    @property
    def severity(self) -> str:
        return SEVERITIES[self.severity_rank]

    @property
    def success_criteria(self) -> list[str]:
        return self.criteria.split()

    @property
    def scanners(self) -> list[str]:
        return list(json.loads(self.held_by))

    @property
    def title(self) -> str:
        return title_of(self.rule, self.scanner_title)

    @property
    def remedy(self) -> str | None:
        return explanation.remedy_on(self.platform) if (explanation := rules.explain(self.rule)) else self.help

    @property
    def affects(self) -> str | None:
        return explanation.affects if (explanation := rules.explain(self.rule)) else self.description

    def words(self, language: str) -> dict[str, str | None]:
        texts = {"title": self.title, "description": self.affects, "remedy": self.remedy}
        return {name: text and say(text, language) for name, text in texts.items()}

    @property
    def is_entered(self) -> bool:
        return self.entered_pages is not None

    @property
    def entered_paths(self) -> list[str]:
        return entered_paths(self.entered_pages)

    @property
    def page_urls(self) -> list[str] | None:
        return [addresses.url_of(path, self.site.url) for path in self.entered_paths] or None

    @property
    def audited(self) -> dict[str, str]:
        """How the audit log names it."""
        return {"title": self.scanner_title} if self.is_entered and self.scanner_title else {"rule": self.rule}

    @property
    def needs_review(self) -> bool:
        return self.asks and self.advisory and self.status == OPEN

    @property
    def is_confirmed(self) -> bool:
        return self.asks and not self.advisory

    @property
    def question(self) -> str | None:
        return explanation.question if self.asks and (explanation := rules.explain(self.rule)) else None

    @property
    def gist(self) -> str:
        return gists.of(self.html_snippet)

    @property
    def contrast(self) -> contrast.Contrast | None:
        return contrast.read(self.rule, self.help)

    @property
    def page_url(self) -> str:
        return addresses.url_of(self.path, self.site.url)

    def set_dismissal(self, dismissal: Dismissal | None) -> None:
        if self.dismissal:
            self.dismissal.reopened_at = clock.now()
        self.dismissal, self.dismissal_id = dismissal, dismissal.id if dismissal else None
        self.status = DISMISSED if dismissal else status_of(self.pages, self.fixed_at, self.removed_at)


class Key(Model):
    """Leads from a key to each barrier that has had it. Elements that can only be counted share one key."""

    __tablename__ = "barrier_keys"

    site_id: Mapped[Id] = belongs_to(Site, primary_key=True)
    mode: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    barrier_ids: Mapped[list[str]]
    former_ids: Mapped[list[str]]  # that had it by a discarded scan, and get their id back if it is seen again


class Place(Model):
    """A barrier on a page."""

    __tablename__ = "places"

    barrier_id: Mapped[Id] = mapped_column(primary_key=True)
    page_id: Mapped[Id] = mapped_column(primary_key=True, index=True)
    site_id: Mapped[Id] = belongs_to(Site, index=True)
    occurrences: Mapped[int]
    severity_rank: Mapped[int]
    criteria: Mapped[str]
    held_by: Mapped[str]


class Change(Model):
    """A barrier opened or closed. Its id is the order."""

    __tablename__ = "barrier_changes"
    __table_args__ = (Index(None, "site_id", "mode", "at"),)

    id: Mapped[Id] = mapped_column(primary_key=True)
    site_id: Mapped[Id] = belongs_to(Site)
    mode: Mapped[str]
    barrier_id: Mapped[Id] = mapped_column(index=True)
    scan_id: Mapped[Id | None] = mapped_column(index=True)
    kind: Mapped[str]
    at: Mapped[datetime]


IS_COUNTED = ~Barrier.advisory & Barrier.dismissal_id.is_(None)
IS_ENTERED = Barrier.entered_pages.is_not(None)
NEEDS_REVIEW = Barrier.asks & Barrier.advisory & (Barrier.status == OPEN)
MOST_URGENT_FIRST = (
    Barrier.severity_rank,
    Barrier.pages.desc(),
    Barrier.occurrences.desc(),
    Barrier.rule,
    Barrier.page_id,
    Barrier.id,
)


def page_id(site_id: str, mode: str, key: str) -> str:
    """It sorts by the key alone, short ones first, so that a barrier's first page is the start page if it is there."""
    return f"{min(len(key), 999):03}{ids.derived(key)[-8:]}{ids.derived(site_id, mode, key)[-15:]}"


def id_of_path(site_id: str, mode: str, path: str) -> str:
    return page_id(site_id, mode, addresses.page_key(path))
