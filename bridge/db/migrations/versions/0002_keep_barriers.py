"""Keep barriers, and each scan's findings as one entry of the record."""

import sqlalchemy as sa
from alembic import op

from bridge.db.migrations.to_barriers import messages, record

revision = "0002"
down_revision = "0001"

ID = sa.String(length=26).with_variant(sa.String(length=26, collation="C"), "postgresql")


def upgrade() -> None:
    # This locks the tables, sites first as an intake does, so that no scan arrives between conversion and drop.
    _add_columns()
    _create_tables()
    connection = op.get_bind()
    record.convert(connection)
    messages.convert(connection)
    op.drop_table("page_states")
    op.drop_table("findings")
    op.drop_table("standings")
    op.drop_column("scans", "site_findings")
    if connection.dialect.name == "postgresql":
        # The previous release may still be serving. It must fail rather than store an event without a message.
        op.alter_column("events", "message", server_default=None)


def _add_columns() -> None:
    op.add_column("sites", sa.Column("silence_days", sa.Integer(), nullable=True))
    op.add_column("sites", sa.Column("other_hosts", sa.JSON(none_as_null=True), nullable=False, server_default="[]"))
    op.add_column("sites", sa.Column("deleted_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("scans", sa.Column("preview", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("scans", sa.Column("late", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("scans", sa.Column("notice", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("scans", sa.Column("failed_pages", sa.JSON(none_as_null=True), nullable=False, server_default="[]"))
    op.add_column("scans", sa.Column("new_barriers", sa.JSON(none_as_null=True), nullable=False, server_default="[]"))
    op.add_column("scans", sa.Column("site_totals", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("scans", sa.Column("site_scanned_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("events", sa.Column("message", sa.Text(), nullable=False, server_default=""))


def _create_tables() -> None:
    op.create_table(
        "barrier_changes",
        sa.Column("id", ID, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("barrier_id", ID, nullable=False),
        sa.Column("scan_id", ID, nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=op.f("fk_barrier_changes_site_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_barrier_changes")),
    )
    op.create_index(op.f("ix_barrier_changes_barrier_id"), "barrier_changes", ["barrier_id"], unique=False)
    op.create_index(op.f("ix_barrier_changes_scan_id"), "barrier_changes", ["scan_id"], unique=False)
    op.create_index(
        op.f("ix_barrier_changes_site_id_mode_at"), "barrier_changes", ["site_id", "mode", "at"], unique=False
    )
    op.create_table(
        "barriers",
        sa.Column("id", ID, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("rule", sa.Text(), nullable=False),
        sa.Column("advisory", sa.Boolean(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("dismissal_id", ID, nullable=True),
        sa.Column("severity_rank", sa.Integer(), nullable=False),
        sa.Column("criteria", sa.Text(), nullable=False),
        sa.Column("occurrences", sa.Integer(), nullable=False),
        sa.Column("pages", sa.Integer(), nullable=False),
        sa.Column("page_id", ID, nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("scanner_title", sa.Text(), nullable=True),
        sa.Column("selector", sa.Text(), nullable=True),
        sa.Column("html_snippet", sa.Text(), nullable=True),
        sa.Column("help", sa.Text(), nullable=True),
        sa.Column("help_url", sa.Text(), nullable=True),
        sa.Column("first_seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("last_seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("open_since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("was_new", sa.Boolean(), nullable=False),
        sa.Column("fixed_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=op.f("fk_barriers_site_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_barriers")),
    )
    op.create_index(
        op.f("ix_barriers_site_id_mode_status_advisory"),
        "barriers",
        ["site_id", "mode", "status", "advisory"],
        unique=False,
    )
    op.create_table(
        "dismissals",
        sa.Column("id", ID, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("barrier_id", ID, nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("reopened_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=op.f("fk_dismissals_site_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_dismissals")),
    )
    op.create_index(op.f("ix_dismissals_barrier_id"), "dismissals", ["barrier_id"], unique=False)
    op.create_index(op.f("ix_dismissals_site_id"), "dismissals", ["site_id"], unique=False)
    op.create_table(
        "pages",
        sa.Column("id", ID, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("open_findings", sa.Integer(), nullable=False),
        sa.Column("assessed_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("scanner", sa.Text(), nullable=False),
        sa.Column("scan_id", ID, nullable=True),
        sa.Column("scanned_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("failed", sa.Boolean(), nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=op.f("fk_pages_site_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pages")),
    )
    op.create_index(op.f("ix_pages_site_id_mode"), "pages", ["site_id", "mode"], unique=False)
    op.create_table(
        "places",
        sa.Column("barrier_id", ID, nullable=False),
        sa.Column("page_id", ID, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("occurrences", sa.Integer(), nullable=False),
        sa.Column("severity_rank", sa.Integer(), nullable=False),
        sa.Column("criteria", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=op.f("fk_places_site_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("barrier_id", "page_id", name=op.f("pk_places")),
    )
    op.create_index(op.f("ix_places_page_id"), "places", ["page_id"], unique=False)
    op.create_index(op.f("ix_places_site_id"), "places", ["site_id"], unique=False)
    op.create_table(
        "site_states",
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("matching_version", sa.Integer(), nullable=False),
        sa.Column("scanners", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("removed_at", sa.BigInteger(), nullable=False),
        sa.Column("at_own_address", sa.Boolean(), nullable=False),
        sa.Column("last_scan_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("totals", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=op.f("fk_site_states_site_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("site_id", "mode", name=op.f("pk_site_states")),
    )
    op.create_table(
        "record_entries",
        sa.Column("id", ID, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("scan_id", ID, nullable=True),
        sa.Column("scanner", sa.Text(), nullable=True),
        sa.Column("as_of", sa.DateTime(timezone=True), nullable=False),
        sa.Column("completed", sa.Boolean(), nullable=False),
        sa.Column("counts", sa.Boolean(), nullable=False),
        sa.Column("at_own_address", sa.Boolean(), nullable=False),
        sa.Column("stand_in", sa.Text(), nullable=True),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["scan_id"], ["scans.id"], name=op.f("fk_record_entries_scan_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=op.f("fk_record_entries_site_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_record_entries")),
        sa.UniqueConstraint("scan_id", name=op.f("uq_record_entries_scan_id")),
    )
    op.create_index(
        op.f("ix_record_entries_site_id_mode_id"), "record_entries", ["site_id", "mode", "id"], unique=False
    )
