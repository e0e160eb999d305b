"""Keep the address at which each page is edited."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "editor_links",
        sa.Column("page_id", ID, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("page_id", name="pk_editor_links"),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name="fk_editor_links_site_id", ondelete="CASCADE"),
    )
    op.create_index("ix_editor_links_site_id_mode", "editor_links", ["site_id", "mode"])
