"""Brings the database's schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from psycopg.errors import DeadlockDetected, LockNotAvailable
from sqlalchemy import Connection, exc, inspect, text

from bridge import db


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def migrate() -> None:
    with db.engine().begin() as connection:
        config = alembic_config(connection)
        if connection.dialect.name == "postgresql":
            # Two releases at once take turns.
            connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('a11y-bridge migrate'))"))
            stored = MigrationContext.configure(connection).get_current_revision()
            if stored and stored != ScriptDirectory.from_config(config).get_current_head():
                _lock_all_tables(connection)
        command.upgrade(config, "head")


def _lock_all_tables(connection: Connection) -> None:
    """The previous release is still at work, and takes its locks in any order.

    So this waits long only for the first table, while it holds no other. If a further one is busy, it lets go of all
    and starts again with that one.
    """
    tables = inspect(connection).get_table_names()
    while True:
        try:
            with connection.begin_nested():
                for table in tables:
                    connection.execute(text(f'LOCK TABLE "{table}"'))
                    connection.execute(text("SET LOCAL lock_timeout = '50ms'"))
                connection.execute(text("SET LOCAL lock_timeout = DEFAULT"))
            return
        except exc.OperationalError as error:
            if not isinstance(error.orig, LockNotAvailable | DeadlockDetected):
                raise
            tables.insert(0, tables.pop(tables.index(table)))
