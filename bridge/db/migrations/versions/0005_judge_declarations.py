"""Keep what decides whether a declaration is true, and the order of its events."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for column in (
        sa.Column("revision", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("text_digest", sa.Text(), nullable=True),
        sa.Column("confirmed_criteria", sa.JSON(none_as_null=True), nullable=False, server_default="[]"),
        sa.Column("awaits_stock", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("marked_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("withdrawn_at", sa.DateTime(timezone=True), nullable=True),
    ):
        op.add_column("declarations", column)
    op.execute("UPDATE declarations SET revision = version, awaits_stock = baseline IS NULL")
    op.execute("UPDATE declarations SET marked_at = outdated_at WHERE outdated_reason = 'manual'")
