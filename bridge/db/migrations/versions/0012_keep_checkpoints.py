"""Keep the pages that our own scans have done, each organisation's last turn, and scans' notes."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("scans", sa.Column("pages_unchanged", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("scans", sa.Column("notes", sa.JSON(none_as_null=True), nullable=False, server_default="[]"))
    op.add_column("scan_requests", sa.Column("changed_only", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("scan_requests", sa.Column("lapses", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("scan_requests", sa.Column("scanner_version", sa.Text()))
    op.create_table(
        "scan_turns",
        sa.Column("org_id", ID, nullable=False),
        sa.Column("lane", sa.Text(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("org_id", "lane", name="pk_scan_turns"),
        sa.ForeignKeyConstraint(["org_id"], ["organisations.id"], name="fk_scan_turns_org_id", ondelete="CASCADE"),
    )
    op.drop_index("ix_scan_requests_org_id_lane_started_at", "scan_requests")
    op.create_table(
        "checkpoints",
        sa.Column("scan_id", ID, nullable=False),
        sa.Column("page_id", ID, nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("opened_at", MOMENT, nullable=False),
        sa.Column("is_done", sa.Boolean(), nullable=False),
        sa.Column("is_unchanged", sa.Boolean(), nullable=False),
        sa.Column("has_fingerprint", sa.Boolean(), nullable=False),
        sa.Column("packed_memo", sa.LargeBinary(), nullable=False),
        sa.Column("packed_result", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("scan_id", "page_id", name="pk_checkpoints"),
        sa.ForeignKeyConstraint(["scan_id"], ["scans.id"], name="fk_checkpoints_scan_id", ondelete="CASCADE"),
    )
