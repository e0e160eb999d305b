"""These tests share one installed WordPress, and so one worker. Each file starts from its fresh state."""

import pytest

from tests.support.service import on_postgres
from tests.support.wordpress import WordPress


@pytest.fixture(scope="package")
def installed():
    with WordPress() as wordpress:
        yield wordpress


@pytest.fixture(scope="module")
def fresh(installed):
    installed.reset()
    yield installed
    assert "plugins/a11y-bridge" not in installed.debug_log.read_text()


@pytest.fixture(scope="package")
def service(tmp_path_factory, authority):
    """Without a scanner, so that a site has only the results that a test posts."""
    with on_postgres(tmp_path_factory.mktemp("service"), authority) as running:
        yield running


@pytest.fixture(scope="package")
def org(service):
    return service.org()


@pytest.fixture(scope="package")
def scanned_org(tmp_path_factory, authority):
    """At a second service, whose scanner runs."""
    with on_postgres(tmp_path_factory.mktemp("scanning"), authority) as running:
        running.start("scanner")
        org = running.org()
        org.service_url = running.url
        yield org
