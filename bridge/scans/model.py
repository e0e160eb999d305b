"""A scan, and who may see it."""

from datetime import datetime

from sqlalchemy import Index, Select, UniqueConstraint, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.config import settings
from bridge.db.model import Id, Record, Shaped, belongs_to
from bridge.errors import NotFound
from bridge.scans.notes import PAST_THE_LIMIT, parts
from bridge.scans.outcome import SAMPLE, Diff, FailedPage, NewBarrier, Notice, Progress, Summary, Totals
from bridge.scans.report import SEVERITIES
from bridge.sites import sites
from bridge.sites.sites import Site


class Scan(Record):
    __tablename__ = "scans"
    __table_args__ = (
        Index(None, "site_id", "mode", "id"),
        Index(None, "site_id", "mode", "status", "id"),
        UniqueConstraint("site_id", "mode", "external_id"),
    )

    site_id: Mapped[Id] = belongs_to(Site)
    site: Mapped[Site] = relationship(lazy="joined", innerjoin=True)
    mode: Mapped[str]
    status: Mapped[str]
    scanner: Mapped[str]
    external_id: Mapped[str | None]
    fingerprint: Mapped[str | None]  # of its result, if it has an external_id
    gives_up_at: Mapped[datetime | None] = mapped_column(index=True)  # only while it runs
    progress: Mapped[Progress | None] = mapped_column(Shaped(Progress))  # only while our own scanner runs it
    finished_at: Mapped[datetime | None]
    error: Mapped[str | None]
    preview: Mapped[bool] = mapped_column(default=False)
    late: Mapped[bool] = mapped_column(default=False)  # some of its pages had newer results already
    notice: Mapped[Notice | None] = mapped_column(Shaped(Notice))
    notes: Mapped[list[str]] = mapped_column(default=list)  # see `notes`

    pages_assessed: Mapped[int] = mapped_column(default=0)
    pages_unchanged: Mapped[int] = mapped_column(default=0)  # of those
    pages_failed: Mapped[int] = mapped_column(default=0)
    failed_pages: Mapped[list[FailedPage]] = mapped_column(Shaped(FailedPage, many=True), default=list)  # the first
    open_findings: Mapped[int] = mapped_column(default=0)
    advisory_findings: Mapped[int] = mapped_column(default=0)
    by_severity: Mapped[dict[str, int]] = mapped_column(default=lambda: dict.fromkeys(SEVERITIES, 0))
    failed_criteria: Mapped[list[str]] = mapped_column(default=list)
    diff: Mapped[Diff | None] = mapped_column(Shaped(Diff))
    new_barriers: Mapped[list[NewBarrier]] = mapped_column(Shaped(NewBarrier, many=True), default=list)  # the first
    site_totals: Mapped[Totals | None] = mapped_column(Shaped(Totals))  # afterwards
    site_scanned_at: Mapped[datetime | None]  # likewise

    @property
    def report_url(self) -> str:
        return f"{settings().base_url}/scans/{self.id}"

    @property
    def note_parts(self) -> list[tuple[str, str]]:
        """For people, whom the notice has told of the limit already."""
        return [parts(note) for note in self.notes or () if note != PAST_THE_LIMIT]

    @property
    def is_sample(self) -> bool:
        return bool(self.notice and self.notice.code == SAMPLE)

    @property
    def site_summary(self) -> Summary | None:
        if not self.site_totals:
            return None
        silent = self.site.is_silent(self.site_scanned_at, self.created_at or clock.now())
        return Summary(**vars(self.site_totals), last_scan_at=self.site_scanned_at, silent=silent)


def of(site: Site, mode: str) -> Select[Scan]:
    return select(Scan).where(Scan.site_id == site.id, Scan.mode == mode)


def shown_to(actor: Actor, site: Site) -> Select[Scan]:
    """Clients get no previews: these show unpublished work, or another site whose report took the wrong token."""
    return of(site, actor.mode).where(~Scan.preview) if actor.is_client else of(site, actor.mode)


def get(session: Session, actor: Actor, scan_id: str, *, lock: bool = False) -> Scan:
    scan = sites.get_owned(session, actor, Scan, scan_id, "scan", lock=lock)
    if scan.preview and actor.is_client:
        raise NotFound("scan")
    return scan
