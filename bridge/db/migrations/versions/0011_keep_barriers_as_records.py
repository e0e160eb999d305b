"""Keep each barrier's keys, the pages that went, and the way back from each entry."""

import sqlalchemy as sa
from alembic import op

from bridge.db.migrations.to_records import sites

revision = "0011"
down_revision = "0010"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")
JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    _rename_tables()
    _add_columns()
    _create_tables()
    sites.convert(op.get_bind())


def _rename_tables() -> None:
    """Version 0.2 serves until the deploy ends, and must neither read nor write these tables any more.

    It answers 503 where SQLite lacks a table, but 500 where PostgreSQL does. There, views give it the error for a 503.
    """
    connection = op.get_bind()
    is_postgresql = connection.dialect.name == "postgresql"
    if is_postgresql:
        op.execute(
            """CREATE FUNCTION refuse_outdated_process() RETURNS boolean IMMUTABLE LANGUAGE plpgsql AS $$
            BEGIN RAISE 'The database has been migrated to a newer version.' USING ERRCODE = '55000'; END $$"""
        )
    for old, new in (("site_states", "scanned_sites"), ("pages", "scanned_pages")):
        columns = sa.inspect(connection).get_columns(old)
        op.rename_table(old, new)
        if is_postgresql:
            nulls = ", ".join(
                f'NULL::{one["type"].compile(connection.dialect).partition(" COLLATE")[0]} AS "{one["name"]}"'
                for one in columns
            )
            op.execute(f"CREATE VIEW {old} AS SELECT {nulls} WHERE refuse_outdated_process()")
    op.drop_index("ix_pages_site_id_mode", "scanned_pages")
    op.drop_index("ix_pages_failed", "scanned_pages")
    op.create_index("ix_scanned_pages_site_id_mode", "scanned_pages", ["site_id", "mode"])
    failed = sa.text("failed_scan_id IS NOT NULL")
    op.create_index(
        "ix_scanned_pages_failed", "scanned_pages", ["site_id", "mode"], sqlite_where=failed, postgresql_where=failed
    )


def _add_columns() -> None:
    op.execute("ALTER TABLE scanned_sites RENAME COLUMN matching_version TO keys_version")
    op.drop_column("scanned_sites", "removed_at")
    op.add_column("scanned_sites", sa.Column("needs_replay", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("barriers", sa.Column("exact", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("barriers", sa.Column("merged_into", ID))
    op.add_column("barriers", sa.Column("region", sa.Text()))
    op.add_column("barriers", sa.Column("removed_at", sa.DateTime(timezone=True)))
    op.create_index("ix_barriers_site_id_removed_at", "barriers", ["site_id", "removed_at"])
    for table in ("barriers", "places"):
        op.add_column(table, sa.Column("held_by", sa.Text(), nullable=False, server_default="[]"))
    op.add_column("record_entries", sa.Column("scanner_version", sa.Text()))
    op.add_column("record_entries", sa.Column("undo", sa.LargeBinary()))


def _create_tables() -> None:
    def of_site(table: str) -> list[sa.schema.SchemaItem]:
        return [
            sa.Column("site_id", ID, nullable=False),
            sa.Column("mode", sa.Text(), nullable=False),
            sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=f"fk_{table}_site_id", ondelete="CASCADE"),
        ]

    op.create_table(
        "barrier_keys",
        *of_site("barrier_keys"),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("barrier_ids", JSON, nullable=False),
        sa.Column("former_ids", JSON, nullable=False),
        sa.PrimaryKeyConstraint("site_id", "mode", "key", name="pk_barrier_keys"),
    )
    op.create_table(
        "tombstones",
        sa.Column("id", ID, nullable=False),
        *of_site("tombstones"),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tombstones"),
    )
    op.create_index("ix_tombstones_site_id", "tombstones", ["site_id"])
