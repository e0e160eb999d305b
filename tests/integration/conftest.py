"""The app in this process, on real SQLite, PostgreSQL and Redis. `deliver` runs the worker's jobs by hand."""

from datetime import timedelta
from functools import cache

import pytest
from argon2 import PasswordHasher, profiles

from bridge import clock, config, db, ids, pdf
from bridge.accounts import invitations, keys, links, organisations, people
from bridge.accounts.actor import SCOPES, Actor
from bridge.app import create_app
from bridge.db import schema
from bridge.db.model import Model
from bridge.delivery import claims
from bridge.delivery.job import Job
from bridge.monthly import printing
from bridge.outbound import transport
from bridge.sites import clients
from bridge.usecases.upgrade import upgrade
from bridge.worker import mailer, sweep
from tests.support.browser import PASSWORD
from tests.support.clients import Caller
from tests.support.mailbox import mailbox
from tests.support.released import Released
from tests.support.servers import Postgres, Redis
from tests.support.service import SECRET_KEY
from tests.support.visitor import BASE_URL, Visitor


@pytest.fixture(scope="session")
def redis_server():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def databases(tmp_path_factory):
    with Postgres() as server:
        yield {"postgresql": server.url(), "sqlite": f"sqlite:///{tmp_path_factory.mktemp('db')}/bridge.db"}


def pytest_generate_tests(metafunc):
    marker = metafunc.definition.get_closest_marker
    on_one = marker("one_database") and not marker("both_databases")
    engines = ["postgresql"] if on_one else ["sqlite", "postgresql"]
    metafunc.parametrize("database", engines, indirect=True, scope="module")


def pytest_collection_modifyitems(items):
    """A test's further cases vary its input and not its SQL, so PostgreSQL, the stricter, takes them alone.

    Those that restore a database depend on its engine in each case.
    """
    tried = set()

    def is_repetition(item):
        if not (hasattr(item, "callspec") and item.callspec.params.get("database") == "sqlite"):
            return False
        return "restore" not in item.fixturenames and (item.function in tried or tried.add(item.function))

    items[:] = [item for item in items if not is_repetition(item)]


@pytest.fixture(scope="module")
def database(request, databases):
    return databases[request.param]


# It holds no connection, and would compile its routes and templates anew for each file.
_one_app = cache(create_app)


@pytest.fixture(scope="module")
def app(database, redis_server, authority):
    environment = {
        "DATABASE_URL": database,
        "REDIS_URL": redis_server.url,
        "SECRET_KEY": SECRET_KEY,
        "BASE_URL": BASE_URL,
        "BRIDGE_ALLOWED_NETWORKS": "127.0.0.1/32",
        "BRIDGE_CA_BUNDLE": str(authority.file),
        "BRIDGE_RATE_LIMIT": "0",
    }
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment.items():
            patch.setenv(name, value)
        patch.setattr(people, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))
        config.settings.cache_clear()
        schema.migrate()
        yield _one_app()
        db.engine().dispose()
        db.engine.cache_clear()


@pytest.fixture(autouse=True)
def _clean_slate(app, monkeypatch):
    yield
    monkeypatch.undo()
    config.settings.cache_clear()
    transport.close_idle_connections()
    with db.transaction() as session:
        emptying = _emptying()
        for statement in emptying if db.engine().dialect.name == "sqlite" else [";".join(emptying)]:
            session.connection().exec_driver_sql(statement)


@cache
def _emptying():
    return [f"DELETE FROM {table.name}" for table in reversed(Model.metadata.sorted_tables)]


@pytest.fixture
def configure(monkeypatch):
    def set_(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        config.settings.cache_clear()

    return set_


@pytest.fixture
def travel(monkeypatch):
    def forward(**distance):
        before = clock.now
        monkeypatch.setattr(clock, "now", lambda: before() + timedelta(**distance))

    return forward


@pytest.fixture
def new_key(app):
    def send(method, path, **options):
        return app.test_client().open(path, method=method, **options)

    def create(org=None, *scopes, mode="LIVE"):
        with db.transaction() as session:
            org_id = org.org_id if org else organisations.create(session, "Agentur Süd").id
            key, secret = keys.create(session, Actor.command(org_id, mode), "CRM", scopes or SCOPES)
        return Caller(send, secret, org_id=org_id, id=key.id)

    return create


@pytest.fixture
def org(new_key):
    return new_key()


@pytest.fixture
def outsider(new_key):
    return new_key()


@pytest.fixture
def site(org):
    return org.site()


@pytest.fixture
def deliver():
    def run_jobs():
        while True:
            with db.reading() as session:
                due = [one for one, leased in claims.subscriptions_with_work(session) if not leased]
            if not due:
                return
            for subscription_id in due:
                Job(subscription_id).run()

    return run_jobs


@pytest.fixture
def chores():
    def run_all():
        for _, chore in sweep.CHORES:
            sweep.in_batches(chore)

    return run_all


@pytest.fixture
def join(app):
    """As the invitation's pages do it, which have tests of their own."""

    def as_(org, role, *sites):
        visitor = Visitor(app, org.org_id)
        visitor.email = f"{role}.{ids.new()}@agency.example".lower()
        with db.transaction() as session:
            actor = Actor.command(org.org_id)
            chosen = clients.chosen(session, actor, role, [site.id for site in sites])
            token = invitations.invite(session, actor, visitor.email, role, sites=chosen).partition("#")[2]
            person = people.create(session, visitor.email, PASSWORD, "en")
            invitations.accept(session, links.get(session, links.INVITATION, token), person)
            visitor.id, signed_in = person.id, people.sign_in(session, person, awaits_code=False)
        with visitor.client.session_transaction(base_url=BASE_URL) as cookie:
            cookie["_user_id"] = signed_in
        return visitor

    return as_


@pytest.fixture
def owner(org, join):
    return join(org, "owner")


@pytest.fixture
def mail(configure):
    with mailbox() as box:
        configure(**box.settings)
        yield box


@pytest.fixture
def unprinted(monkeypatch):
    """A PDF is its HTML, which is quick and can be searched."""
    monkeypatch.setattr(pdf, "write", str.encode)


@pytest.fixture
def print_reports():
    def all_that_wait():
        while printing.print_next():
            pass

    return all_that_wait


@pytest.fixture
def sent(mail):
    def since_last_look():
        mail.messages.clear()
        while mailer.send_next():
            pass
        return list(mail.messages)

    return since_last_look


@pytest.fixture
def restore(app, database, release, tmp_path, configure, travel):
    """Connects to a database of the version that the test's file gives as the fixture `release`."""

    def send(method, path, **options):
        return app.test_client().open(path, method=method, **options)

    def disconnect():
        db.engine().dispose()
        db.engine.cache_clear()

    def and_connect(minutes_later, copy_of=None):
        disconnect()
        restored = Released(release, database, tmp_path, send, copy_of)
        configure(DATABASE_URL=restored.url)
        travel(seconds=(restored.at - clock.now()).total_seconds(), minutes=minutes_later)
        return restored

    yield and_connect
    disconnect()


@pytest.fixture
def released(restore):
    return restore(minutes_later=1)


@pytest.fixture(scope="module")
def upgraded_urls():
    return {}


@pytest.fixture
def upgraded(restore, database, upgraded_urls):
    """A copy of what one upgrade per engine has made."""
    if database not in upgraded_urls:
        url = restore(minutes_later=1).url
        upgrade()
        upgraded_urls[database] = url
    return restore(minutes_later=5, copy_of=upgraded_urls[database])
