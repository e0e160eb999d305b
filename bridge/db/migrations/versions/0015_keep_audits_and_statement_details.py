"""Keep entered barriers, manual checks, a declaration's details, and what it only presumes."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)
TEXTS_OF_DETAILS = (
    "kind language name standard contact enforcement_body legal_basis assessment assessor enforcement_procedure "
    "easy_language_url sign_language_url service_description service_use measures"
)


def upgrade() -> None:
    op.add_column("barriers", sa.Column("description", sa.Text()))
    op.add_column("barriers", sa.Column("entered_pages", sa.Text()))
    op.add_column("dismissals", sa.Column("exemption", sa.Text()))
    op.add_column("dismissals", sa.Column("alternative", sa.Text()))
    op.add_column("dismissals", sa.Column("planned_for", sa.Date()))
    op.add_column("declarations", sa.Column("presumed_criteria", sa.JSON(none_as_null=True)))  # see `usecases.upgrade`
    op.add_column("declarations", sa.Column("is_refuted", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "declaration_details",
        *_of_a_site("declaration_details"),
        sa.Column("changed_at", MOMENT, nullable=False),
        sa.Column("assessed_on", sa.Date()),
        *(sa.Column(name, sa.Text()) for name in TEXTS_OF_DETAILS.split()),
        *(sa.Column(name, sa.Boolean(), nullable=False) for name in ("hosted", "mostly_unmet", "lists_barriers")),
        sa.UniqueConstraint("site_id", "mode", name="uq_declaration_details_site_id_mode"),
    )
    op.create_table(
        "manual_results",
        *_of_a_site("manual_results"),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("key", "result", "note", "by")),
        sa.Column("barrier_id", ID),
    )
    op.create_index("ix_manual_results_site_id", "manual_results", ["site_id"])


def _of_a_site(table: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("id", ID, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
        sa.ForeignKeyConstraint(["site_id"], ["sites.id"], name=f"fk_{table}_site_id", ondelete="CASCADE"),
    ]
