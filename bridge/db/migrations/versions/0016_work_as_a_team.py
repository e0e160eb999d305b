"""Keep assignments, follows, second factors, an organisation's zone and logo, and monthly reports as files."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

ID = sa.String(26).with_variant(sa.String(26, collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("organisations", sa.Column("timezone", sa.Text(), nullable=False, server_default="Europe/Berlin"))
    op.add_column("organisations", sa.Column("second_factor_for", sa.Text(), nullable=False, server_default="nobody"))
    op.add_column("sign_ins", sa.Column("awaits_code", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("letters", sa.Column("attachment_name", sa.Text()))
    op.add_column("letters", sa.Column("attachment", sa.LargeBinary()))
    _create(
        "second_factors",
        ["person_id"],
        _required("person_id", ID),
        _required("sealed_secret", sa.Text()),
        _required("last_step", sa.Integer()),
        _required("recovery_digests", sa.JSON(none_as_null=True)),
        _required("created_at", MOMENT),
        _owner("second_factors", "person_id", "people"),
    )
    _create(
        "assignments",
        ["barrier_id"],
        _required("barrier_id", ID),
        _required("site_id", ID),
        sa.Column("person_id", ID),
        sa.Column("note", sa.Text()),
        sa.Column("ticket_url", sa.Text()),
        sa.Column("untold_since", MOMENT),
        _owner("assignments", "site_id", "sites"),
        _owner("assignments", "person_id", "people"),
    )
    _create("follows", ["site_id", "person_id"], *_of_a_reader("follows"))
    _create(
        "logos",
        ["org_id"],
        _required("org_id", ID),
        _required("content", sa.LargeBinary()),
        _owner("logos", "org_id", "organisations"),
    )
    _create(
        "report_comments",
        ["site_id", "mode", "month"],
        _required("site_id", ID),
        _required("mode", sa.Text()),
        _required("month", sa.Date()),
        _required("text", sa.Text()),
        _owner("report_comments", "site_id", "sites"),
    )
    _create(
        "report_files",
        ["id"],
        _required("id", ID),
        _required("created_at", MOMENT),
        *_of_a_reader("report_files"),
        *(_required(name, sa.Text()) for name in ("purpose", "mode", "language", "state")),
        _required("month", sa.Date()),
        _required("due_at", MOMENT),
        _required("attempts", sa.Integer()),
        sa.Column("content", sa.LargeBinary()),
    )
    for table, column in (
        ("assignments", "site_id"),
        ("assignments", "person_id"),
        ("assignments", "untold_since"),
        ("follows", "person_id"),
        ("report_files", "person_id"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _create(table: str, key: list[str], *parts: sa.schema.SchemaItem) -> None:
    op.create_table(table, *parts, sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"))


def _required(name: str, kind: sa.types.TypeEngine[Any]) -> sa.schema.SchemaItem:
    return sa.Column(name, kind, nullable=False)


def _owner(table: str, column: str, owners: str) -> sa.schema.SchemaItem:
    return sa.ForeignKeyConstraint([column], [f"{owners}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE")


def _of_a_reader(table: str) -> list[sa.schema.SchemaItem]:
    return [
        _required("site_id", ID),
        _required("person_id", ID),
        _owner(table, "site_id", "sites"),
        _owner(table, "person_id", "people"),
    ]
