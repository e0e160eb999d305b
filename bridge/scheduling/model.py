"""What a scan of our own is to cover, and how far its scanners have come."""

from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from bridge.db.model import Id, Model, belongs_to
from bridge.scans.model import Scan


class ScanRequest(Model):
    """It changes only under its site's lock."""

    __tablename__ = "scan_requests"
    __table_args__ = (Index(None, "org_id", "lane", "started_at"),)

    scan_id: Mapped[Id] = belongs_to(Scan, primary_key=True)
    scan: Mapped[Scan] = relationship(lazy="joined", innerjoin=True)
    org_id: Mapped[Id]
    site_id: Mapped[Id]
    paths: Mapped[list[str] | None]  # None for the whole site
    lane: Mapped[str]
    scheduled: Mapped[bool]
    waiting: Mapped[bool] = mapped_column(default=True, index=True)
    attempts: Mapped[int] = mapped_column(default=0)
    started_at: Mapped[datetime | None]  # of the newest attempt
    lease_ends_at: Mapped[datetime | None] = mapped_column(index=True)  # only while it runs


class ScannerHeartbeat(Model):
    __tablename__ = "scanner_heartbeat"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)  # one row, for all scanners
    at: Mapped[datetime]
