"""Keep what an endpoint has missed, its outage and its wait, and what each attempt sent."""

import json
from urllib.parse import urlsplit

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("subscriptions", sa.Column("outage_since", MOMENT, nullable=True))
    op.add_column("subscriptions", sa.Column("outage_told", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("subscriptions", sa.Column("waits_until", MOMENT, nullable=True))
    op.add_column("subscriptions", sa.Column("behind", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("deliveries", sa.Column("missed_at", MOMENT, nullable=True))
    for name in ("url", "format", "language"):
        op.add_column("attempts", sa.Column(name, sa.Text(), nullable=True))
    missed = sa.text("missed_at IS NOT NULL")
    op.create_index(
        op.f("ix_deliveries_subscription_id_missed_at"),
        "deliveries",
        ["subscription_id", "missed_at"],
        postgresql_where=missed,
        sqlite_where=missed,
    )
    op.execute("UPDATE subscriptions SET outage_since = failing_since")
    _mark_missed()
    _mask_addresses()


def _mark_missed() -> None:
    """Failed deliveries that were last tried, or else created, after their endpoint's last success."""
    last_tried = "COALESCE((SELECT max(started_at) FROM attempts WHERE delivery_id = deliveries.id), created_at)"
    real = "event_type <> 'webhook.test'"
    op.execute(f"UPDATE deliveries SET missed_at = {last_tried} WHERE progress = 'failed' AND {real}")
    op.execute(
        f"""WITH successes AS MATERIALIZED (
            SELECT subscription_id AS id, max(started_at) AS latest
            FROM deliveries JOIN attempts ON delivery_id = deliveries.id
            WHERE error_code IS NULL AND {real} GROUP BY subscription_id
        )
        UPDATE deliveries SET missed_at = NULL WHERE missed_at IS NOT NULL
        AND missed_at < (SELECT latest FROM successes WHERE successes.id = deliveries.subscription_id)"""
    )
    op.execute(
        """UPDATE subscriptions SET behind = true
        WHERE id IN (SELECT subscription_id FROM deliveries WHERE missed_at IS NOT NULL)"""
    )


def _mask_addresses() -> None:
    """Stored events about a subscription keep only the host of its address."""
    connection = op.get_bind()
    write = sa.text("UPDATE events SET document = :document, message = :message WHERE id = :id")
    for row in connection.execute(
        sa.text("SELECT id, document, message FROM events WHERE type LIKE 'webhook.%'")
    ).all():
        event, said = json.loads(row.document), json.loads(row.message)
        hook = event["data"]
        if hook["url"].startswith("mailto:"):
            name = "…@" + hook["url"].rpartition("@")[2]
            hook["url"] = f"mailto:{name}"
            for headline, *_ in said.values():
                headline[1] = headline[1] if hook["description"] else name
        else:
            hook["url"] = f"https://{urlsplit(hook['url']).netloc}/…"
        connection.execute(write, {"id": row.id, "document": _compact(event), "message": _compact(said)})


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
