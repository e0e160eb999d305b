"""The manual's backup and restore commands, run as they stand there."""

import os
import subprocess

import pytest

from bridge import clock, db
from bridge.usecases.upgrade import upgrade
from tests.support.docs import code_blocks
from tests.support.released import Released
from tests.support.service import PATH


def documented(start):
    (block,) = [block for block in code_blocks("docs/operations.md", "sh") if block.startswith(start)]
    return block


class Operator:
    def __init__(self, url, folder):
        self.folder, self.on_sqlite = folder, url.startswith("sqlite")
        self.env = os.environ | {"PATH": PATH, "DATABASE_URL": url, "DB": url.removeprefix("sqlite:///")}
        self.backup = folder / ("backup.db" if self.on_sqlite else "backup.sql")

    def run(self, script):
        return subprocess.run(["sh", "-c", script], cwd=self.folder, env=self.env, capture_output=True, text=True)

    def back_up(self):
        return self.run(documented('sqlite3 -readonly "$DB"' if self.on_sqlite else "pg_dump"))

    def back_up_as_0_1_0_advised(self):
        dump = 'pg_dump -Fc "$DATABASE_URL" > backup.dump && ' + documented("pg_restore")
        return self.run('cp "$DB" backup.db' if self.on_sqlite else dump)

    def restore(self):
        return self.run(documented("sqlite3 -readonly backup.db" if self.on_sqlite else "grep"))


def succeed(done):
    assert done.returncode == 0, done.stderr


def disconnect():
    db.engine().dispose()
    db.engine.cache_clear()


@pytest.fixture
def released(app, database, tmp_path, configure, travel):
    old = Released(
        "0.1.0", database, tmp_path, lambda method, path, **more: app.test_client().open(path, method=method, **more)
    )
    disconnect()
    configure(DATABASE_URL=old.url)
    travel(seconds=(old.at - clock.now()).total_seconds() + 60)
    yield old
    disconnect()


def scans_and_barriers(released):
    sites = released.sites.values()
    return [(site.list("/sites/current/scans"), sorted(one["rule"] for one in site.barriers())) for site in sites]


@pytest.mark.parametrize("made_by", ["0.1.0", "this version"])
def test_a_backup_replaces_a_migrated_database(released, tmp_path, made_by):
    operator = Operator(released.url, tmp_path)
    if made_by == "0.1.0":
        succeed(operator.back_up_as_0_1_0_advised())
    upgrade()
    if made_by == "this version":
        succeed(operator.back_up())
    backed_up = scans_and_barriers(released)
    released.org.delete(released.sites["bakery"].path)
    disconnect()
    succeed(operator.restore())
    assert scans_and_barriers(released) == backed_up


def cut_short(backup):
    backup.write_bytes(backup.read_bytes()[: backup.stat().st_size * 3 // 4])


DAMAGE = {
    "missing": lambda backup: backup.unlink(),
    "empty": lambda backup: backup.write_bytes(b""),
    "cut short": cut_short,
    "garbled": lambda backup: backup.write_bytes(backup.read_bytes().replace(b"CREATE INDEX", b"CREATE 1NDEX")),
    "of another program": lambda backup: backup.write_bytes(backup.read_bytes().replace(b"alembic_", b"another_")),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_backup_is_refused_and_nothing_is_lost(database, org, tmp_path, damage):
    operator = Operator(database, tmp_path)
    succeed(operator.back_up())
    since = org.site()
    DAMAGE[damage](operator.backup)
    assert (operator.restore().returncode != 0, [site["id"] for site in org.list("/sites")]) == (True, [since.id])
