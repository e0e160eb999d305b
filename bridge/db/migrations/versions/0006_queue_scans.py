"""Keep sites' schedules, requests for scans and their progress."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("sites", sa.Column("scan_schedule", sa.Text(), nullable=False, server_default="off"))
    op.add_column("sites", sa.Column("max_pages", sa.Integer(), nullable=False, server_default="200"))
    op.add_column("sites", sa.Column("exclude", sa.JSON(none_as_null=True), nullable=False, server_default="[]"))
    op.add_column("sites", sa.Column("next_scan_at", MOMENT, nullable=True))
    op.create_index("ix_sites_next_scan_at", "sites", ["next_scan_at"])
    op.add_column("scans", sa.Column("progress", sa.JSON(none_as_null=True), nullable=True))
    op.create_table(
        "scan_requests",
        sa.Column("scan_id", ID, nullable=False),
        sa.Column("org_id", ID, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("paths", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("lane", sa.Text(), nullable=False),
        sa.Column("scheduled", sa.Boolean(), nullable=False),
        sa.Column("waiting", sa.Boolean(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("started_at", MOMENT, nullable=True),
        sa.Column("lease_ends_at", MOMENT, nullable=True),
        sa.PrimaryKeyConstraint("scan_id", name="pk_scan_requests"),
        sa.ForeignKeyConstraint(["scan_id"], ["scans.id"], name="fk_scan_requests_scan_id", ondelete="CASCADE"),
    )
    for columns in (["waiting"], ["lease_ends_at"], ["org_id", "lane", "started_at"]):
        op.create_index(f"ix_scan_requests_{'_'.join(columns)}", "scan_requests", columns)
    op.create_table(
        "scanner_heartbeat",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_scanner_heartbeat"),
    )
