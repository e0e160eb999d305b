"""Keep who gets the weekly digest and the monthly report, and when each is due."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    for name in ("chose_language", "wants_digest"):
        op.add_column("people", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    _create_rounds(
        "digest_rounds",
        sa.Column("covered_until", MOMENT),
        sa.PrimaryKeyConstraint("org_id", name="pk_digest_rounds"),
    )
    _create_rounds(
        "report_rounds",
        sa.Column("person_id", ID, nullable=False),
        sa.PrimaryKeyConstraint("org_id", "person_id", name="pk_report_rounds"),
        sa.ForeignKeyConstraint(
            ["org_id", "person_id"],
            ["memberships.org_id", "memberships.person_id"],
            name="fk_report_rounds_membership",
            ondelete="CASCADE",
        ),
    )


def _create_rounds(table: str, *more: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("org_id", ID, nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
        *more,
        sa.ForeignKeyConstraint(["org_id"], ["organisations.id"], name=f"fk_{table}_org_id", ondelete="CASCADE"),
    )
    op.create_index(f"ix_{table}_due_at", table, ["due_at"])
