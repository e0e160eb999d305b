"""Tie a mail to its link, and keep its state and an HTML part. Store addresses as people write them."""

from contextlib import suppress

import idna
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
    _decode_domains("people", "email", "%@%xn--%")
    _decode_domains("links", "email", "%@%xn--%")
    _decode_domains("subscriptions", "url", "mailto:%@%xn--%")


def _decode_domains(table: str, name: str, pattern: str) -> None:
    connection, column = op.get_bind(), sa.column(name, sa.Text)
    rows = sa.table(table, column)
    for address in connection.scalars(sa.select(column).where(column.like(pattern)).distinct()).all():
        local, _, domain = address.rpartition("@")
        with suppress(UnicodeError):  # punycode outside IDNA 2008 stays
            decoded = f"{local}@{idna.decode(domain)}"
            connection.execute(sa.update(rows).where(column == address).values({name: decoded}))
