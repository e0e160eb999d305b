"""Keep when the pages of a request to scan have changed."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("scan_requests", sa.Column("changed_at", sa.DateTime(timezone=True)))
