"""Tie a mail to its link, and keep its state and an HTML part."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.String(length=26).with_variant(sa.String(length=26, collation="C"), "postgresql")


def upgrade() -> None:
    with op.batch_alter_table("letters") as table:
        table.add_column(sa.Column("sealed_html", sa.Text()))
        table.add_column(sa.Column("link_id", ID))
        table.add_column(sa.Column("state", sa.Text(), server_default="queued", nullable=False))
        table.add_column(sa.Column("error_code", sa.Text()))
        table.add_column(sa.Column("error_status", sa.Integer()))
        table.create_foreign_key(op.f("fk_letters_link_id"), "links", ["link_id"], ["id"], ondelete="CASCADE")
    op.create_index(op.f("ix_letters_link_id"), "letters", ["link_id"])
