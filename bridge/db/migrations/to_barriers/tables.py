"""The tables, halfway through the migration."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa


def _table(name: str, plain: str, **typed: sa.types.TypeEngine[Any]) -> sa.TableClause:
    columns = (sa.column(column, kind) for column, kind in typed.items())
    return sa.table(name, *map(sa.column, plain.split()), *columns)


_TIME, _JSON, _FLAG = sa.DateTime(timezone=True), sa.JSON(none_as_null=True), sa.Boolean()

sites = _table("sites", "id org_id url silence_days", other_hosts=_JSON)
events = _table("events", "id org_id mode site_id type document message", created_at=_TIME)
scans = _table(
    "scans",
    "id site_id mode status scanner external_id pages_assessed site_findings",
    created_at=_TIME,
    finished_at=_TIME,
    diff=_JSON,
    notice=_JSON,
    preview=_FLAG,
    late=_FLAG,
)
findings = _table(
    "findings",
    "scan_id position rule page_url severity title selector html_snippet help help_url",
    success_criteria=_JSON,
    advisory=_FLAG,
    new=_FLAG,
)
page_states = _table("page_states", "site_id mode scanner page", as_of=_TIME, summary=_JSON)
standings = _table("standings", "site_id mode", scanners=_JSON)
site_states = _table(
    "site_states", "site_id mode matching_version removed_at", scanners=_JSON, totals=_JSON, at_own_address=_FLAG
)
entries = _table(
    "record_entries",
    "id site_id mode scan_id scanner",
    created_at=_TIME,
    as_of=_TIME,
    completed=_FLAG,
    counts=_FLAG,
    at_own_address=_FLAG,
    packed=sa.LargeBinary(),
)


def in_utc(moment: datetime) -> datetime:
    """SQLite stores no zone."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
