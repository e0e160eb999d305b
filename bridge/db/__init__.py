"""The engine and transactions. Whoever opens a transaction owns its commit; subject functions only take the session."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from psycopg.errors import LockNotAvailable
from sqlalchemy import Connection, Engine, Executable, Select, create_engine, delete, event, exc, func, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from bridge.config import settings
from bridge.db import liveness, picking

# Two web processes and a worker, twice over during a deploy, and a release: 19 of the smallest plans' 20.
POOL_SIZE = 3

BATCH = 500  # rows that one clean-up transaction touches

Value = TypeVar("Value")

UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)

_patience_ms: ContextVar[int | None] = ContextVar("patience_ms", default=None)
_SQLITE_PATIENCE_MS = 20_000


class Locked(BaseException):
    """The patience has run out. This is no error: it passes all handlers on its way to whoever set the patience."""

    def __init__(self, site_id: str = "") -> None:
        self.site_id = site_id  # empty for any other lock


@cache
def engine() -> Engine:
    url = settings().database_url
    embedded = url.startswith("sqlite")
    # Without keepalives, a server that vanishes in a failover would be waited for without end.
    network = {"connect_timeout": 3, "keepalives_idle": 10, "keepalives_interval": 2, "tcp_user_timeout": 20_000}
    # Behind PgBouncer, the next transaction may run on a connection that lacks a prepared statement.
    unprepared = {"prepare_threshold": None}
    made = create_engine(
        url,
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=20,
        hide_parameters=True,
        connect_args={"timeout": _SQLITE_PATIENCE_MS / 1000} if embedded else network | unprepared,
    )
    if embedded:
        event.listen(made, "connect", _prepare_sqlite)
        event.listen(made, "begin", _begin_sqlite)
    else:
        event.listen(made, "do_connect", lambda _dialect, _record, _args, named: liveness.Connection.open(named))
        event.listen(made, "checkout", _refuse_if_closed)
    return made


@contextmanager
def transaction() -> Iterator[Session]:
    """Takes a connection at the first statement, commits at the end of the block, then runs `after_commit` steps."""
    with Session(engine(), expire_on_commit=False) as session, session.begin():
        yield session
    for step in session.info.get("after_commit", ()):
        step()


def reading() -> Session:
    """For reads alone. On SQLite it never waits for a writer; on PostgreSQL it saves BEGIN and ROLLBACK."""
    embedded = engine().dialect.name == "sqlite"
    return Session(engine(), execution_options={"reading": True} if embedded else {"isolation_level": "AUTOCOMMIT"})


@contextmanager
def waiting_at_most(milliseconds: int) -> Iterator[None]:
    """Within it, a transaction raises `Locked` rather than wait longer for a site, or for SQLite's one writer."""
    earlier = _patience_ms.set(milliseconds)
    try:
        yield
    finally:
        _patience_ms.reset(earlier)


@contextmanager
def patiently(session: Session, site_id: str = "") -> Iterator[None]:
    """For a statement that may have to wait for a long transaction. See `waiting_at_most`."""
    if not _patience_ms.get() or engine().dialect.name == "sqlite":
        yield
        return
    session.execute(text(f"SET LOCAL lock_timeout = {_patience_ms.get()}"))
    try:
        yield
    except exc.OperationalError as error:
        raise Locked(site_id) if isinstance(error.orig, LockNotAvailable) else error from None
    session.execute(text("SET LOCAL lock_timeout = DEFAULT"))


def after_commit(session: Session, step: Callable[[], None]) -> None:
    session.info.setdefault("after_commit", []).append(step)


def upsert(table: Any) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes ON CONFLICT, which both databases spell alike."""
    return sqlite.insert(table) if engine().dialect.name == "sqlite" else postgresql.insert(table)


def built_once(build: Callable[..., Executable]) -> Callable[..., Executable]:
    """For a statement that runs often and, being an upsert, cannot be built before the database is known."""
    for_dialect = cache(lambda _dialect, *args: build(*args))
    return lambda *args: for_dialect(engine().dialect.name, *args)


@built_once
def insert_or_ignore(model: Any) -> Executable:
    return upsert(model.__table__).on_conflict_do_nothing()


@built_once
def insert_or_replace(model: Any) -> Executable:
    insert, table = upsert(model.__table__), model.__table__
    others = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key.columns, set_=others)


def count(session: Session, query: Select[Any]) -> int:
    return session.execute(select(func.count()).select_from(query.subquery())).scalar_one()


def in_parts(values: Iterable[Value]) -> Iterator[list[Value]]:
    """For IN lists, whose length both databases limit."""
    remaining = iter(values)
    while part := list(islice(remaining, BATCH)):
        yield part


def batch(session: Session, ids: Select[str]) -> list[str]:
    """Locks a few rows that no other worker is busy with."""
    return [key[0] for key in picking.several(session, ids.with_for_update(skip_locked=True), BATCH)]


def delete_batch(session: Session, table: Any, ids: Select[str]) -> bool:
    """Deletes one batch of these rows. True if more may be left."""
    if found := batch(session, ids):
        session.execute(delete(table).where(table.id.in_(found)))
    return len(found) == BATCH


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _refuse_if_closed(connection: Any, *_: object) -> None:
    """Notices a restarted server without the round trip of a ping. The first read may find its farewell."""
    if liveness.is_silent():
        raise exc.InvalidatePoolError
    try:
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except connection.OperationalError as error:
        raise exc.InvalidatePoolError from error


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: Connection) -> None:
    if connection.get_execution_options().get("reading"):
        connection.exec_driver_sql("BEGIN")
        return
    driver: Any = connection.connection.driver_connection
    driver.execute(f"PRAGMA busy_timeout={_patience_ms.get() or _SQLITE_PATIENCE_MS}")
    try:
        # IMMEDIATE stands in for FOR UPDATE. Without it, a reader that starts to write fails instead of waiting.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    except exc.OperationalError as error:
        if _patience_ms.get() and "locked" in cause(error):
            raise Locked from None
        raise
    finally:
        driver.execute(f"PRAGMA busy_timeout={_SQLITE_PATIENCE_MS}")
