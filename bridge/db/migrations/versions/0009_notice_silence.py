"""Keep which silences are announced, and find the failures that still stand."""

from datetime import timedelta

import sqlalchemy as sa
from alembic import op

from bridge import clock

revision = "0009"
down_revision = "0008"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("pages", sa.Column("failed_scan_id", ID, nullable=True))
    op.execute("UPDATE pages SET failed_scan_id = scan_id WHERE failed")
    failed = sa.text("failed_scan_id IS NOT NULL")
    op.create_index("ix_pages_failed", "pages", ["site_id", "mode"], sqlite_where=failed, postgresql_where=failed)
    op.create_index("ix_scans_site_id_mode_status_id", "scans", ["site_id", "mode", "status", "id"])
    silences = op.create_table(
        "silences",
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("last_scan_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("silence_days", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("site_id", "mode", name="pk_silences"),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name="fk_silences_site_id", ondelete="CASCADE"),
    )
    _pass_over_present_silences(silences)


def _pass_over_present_silences(silences: sa.Table) -> None:
    """They are no news, and would all be announced at once."""
    sites = sa.table("sites", sa.column("id"), sa.column("silence_days"))
    record = sa.table("record_entries", *map(sa.column, ("site_id", "mode", "as_of", "scanner", "completed", "counts")))
    last_scan_at, now = sa.func.max(record.c.as_of), int(clock.now().timestamp())
    allowed = sa.cast(sites.c.silence_days, sa.BigInteger) * int(timedelta(days=1).total_seconds())
    silent = (
        sa.select(record.c.site_id, record.c.mode, last_scan_at, sites.c.silence_days)
        .join_from(record, sites, sites.c.id == record.c.site_id)
        .where(record.c.completed, record.c.counts, record.c.scanner.is_not(None))
        .group_by(record.c.site_id, record.c.mode, sites.c.silence_days)
        .having(sa.extract("epoch", last_scan_at) + allowed < now)
    )
    op.execute(silences.insert().from_select(list(silences.c), silent))
