"""The Procfile's processes, seen from outside."""

from contextlib import ExitStack

import pytest

from tests.support.servers import Postgres, Redis
from tests.support.service import Service, on_postgres


@pytest.fixture(scope="module")
def service(tmp_path_factory, authority):
    """On PostgreSQL, shared by a file's tests."""
    with on_postgres(tmp_path_factory.mktemp("service"), authority) as running:
        yield running


@pytest.fixture
def deploy(tmp_path, authority):
    """Starts a service that the test may break."""
    with ExitStack() as stack:

        def start(*, postgres=True, redis=None, **settings):
            redis = stack.enter_context(redis or Redis())
            if postgres:
                postgres = stack.enter_context(Postgres())
                settings["DATABASE_URL"] = postgres.url()
            service = Service(tmp_path, REDIS_URL=redis.url, BRIDGE_CA_BUNDLE=str(authority.file), **settings)
            service.redis, service.postgres = redis, postgres
            return stack.enter_context(service).up()

        yield start
