"""Keep which barriers are questions, each yes to one, and barriers' pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("barriers", sa.Column("asks", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("barriers", sa.Column("platform", sa.Text()))
    op.add_column("checkpoints", sa.Column("packed_pictures", sa.LargeBinary()))
    op.create_table(
        "confirmations",
        sa.Column("id", ID, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("barrier_id", ID, nullable=False),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("reopened_at", MOMENT),
        sa.PrimaryKeyConstraint("id", name="pk_confirmations"),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name="fk_confirmations_site_id", ondelete="CASCADE"),
    )
    op.create_index("ix_confirmations_barrier_id", "confirmations", ["barrier_id"])
    op.create_index("ix_confirmations_site_id", "confirmations", ["site_id"])
    op.create_table(
        "pictures",
        sa.Column("id", ID, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("page_id", ID, nullable=False),
        sa.Column("taken_at", MOMENT, nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_pictures"),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name="fk_pictures_site_id", ondelete="CASCADE"),
    )
    op.create_index("ix_pictures_site_id", "pictures", ["site_id"])
