import pytest

from bridge.db import liveness
from tests.support.servers import Postgres


@pytest.fixture
def postgres(monkeypatch):
    monkeypatch.setattr(liveness, "QUIET_SECONDS", 0.5)
    monkeypatch.setattr(liveness, "_silent_until", 0.0)
    with Postgres(connections=2) as server:
        yield server


def connect(server):
    return liveness.Connection.open({"conninfo": server.url(), "connect_timeout": 2})


def test_a_slow_statement_is_waited_for(postgres):
    with connect(postgres) as connection:
        assert connection.execute("SELECT 7 FROM pg_sleep(1.5)").fetchone() == (7,)


def test_a_slow_statement_is_waited_for_when_no_connection_is_free(postgres):
    with connect(postgres) as connection, connect(postgres):
        assert connection.execute("SELECT 7 FROM pg_sleep(1.5)").fetchone() == (7,)


def test_a_statement_to_a_frozen_server_is_given_up(postgres):
    with connect(postgres) as connection, postgres.process.frozen(), pytest.raises(liveness.Silent):
        connection.execute("SELECT 1")
