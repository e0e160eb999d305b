"""Keep the sites that a client reads, or is invited to read."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table in ("memberships", "links"):
        op.add_column(table, sa.Column("site_ids", sa.JSON(none_as_null=True)))
