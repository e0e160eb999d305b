"""What a scan of our own is to cover, and how far its scanners have come."""

from datetime import datetime

from sqlalchemy import LargeBinary
from sqlalchemy.orm import Mapped, mapped_column, relationship

from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Model, belongs_to
from bridge.scans.model import Scan


class ScanRequest(Model):
    """It changes only under its site's lock."""

    __tablename__ = "scan_requests"

    scan_id: Mapped[Id] = belongs_to(Scan, primary_key=True)
    scan: Mapped[Scan] = relationship(lazy="joined", innerjoin=True)
    org_id: Mapped[Id]
    site_id: Mapped[Id]
    paths: Mapped[list[str] | None]  # None for the whole site
    lane: Mapped[str]
    scheduled: Mapped[bool]
    changed_only: Mapped[bool] = mapped_column(default=False)
    changed_at: Mapped[datetime | None]  # when its pages last changed, by the site's clock
    waiting: Mapped[bool] = mapped_column(default=True, index=True)
    attempts: Mapped[int] = mapped_column(default=0)
    lapses: Mapped[int] = mapped_column(default=0)  # of its lease, since a page was last done
    scanner_version: Mapped[str | None]  # of the newest attempt
    started_at: Mapped[datetime | None]  # of the first that has done a page
    lease_ends_at: Mapped[datetime | None] = mapped_column(index=True)  # only while it runs


class Turn(Model):
    """When an organisation last had a scan started. It outlasts that scan, which may be cancelled."""

    __tablename__ = "scan_turns"

    org_id: Mapped[Id] = belongs_to(Organisation, primary_key=True)
    lane: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]


class Checkpoint(Model):
    """One page of one scan. See `checkpoints`."""

    __tablename__ = "checkpoints"

    scan_id: Mapped[Id] = belongs_to(Scan, primary_key=True)
    page_id: Mapped[Id] = mapped_column(primary_key=True)
    version: Mapped[str]  # of the scanner that opened the page
    opened_at: Mapped[datetime]
    is_done: Mapped[bool]  # else it is an earlier scan's, and the scanner has yet to compare the page with it
    is_unchanged: Mapped[bool]
    has_fingerprint: Mapped[bool]
    packed_memo: Mapped[bytes] = mapped_column(LargeBinary)  # what the scanner is told again
    packed_result: Mapped[bytes] = mapped_column(LargeBinary, deferred=True)
    packed_pictures: Mapped[bytes | None] = mapped_column(LargeBinary, deferred=True)  # until the scan has ended


class ScannerHeartbeat(Model):
    __tablename__ = "scanner_heartbeat"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)  # one row, for all scanners
    at: Mapped[datetime]
