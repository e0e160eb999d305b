"""The databases in tests/released, as each release left them."""

import json
import sqlite3
import uuid
from contextlib import closing
from datetime import datetime
from pathlib import Path

import psycopg

from tests.support.clients import Caller

FOLDER = Path(__file__).parents[1] / "released"


class Released:
    """Restores one beside the database at `url`, on the same engine, or copies one that was restored before."""

    def __init__(self, version, url, folder, send, copy_of=None):
        engine = "sqlite" if url.startswith("sqlite") else "postgresql"
        dump = (FOLDER / version / f"{engine}.sql").read_text()
        if copy_of:
            self.url = _copy_sqlite(copy_of, folder) if engine == "sqlite" else _copy_postgres(copy_of, url)
        else:
            self.url = _restore_sqlite(dump, folder) if engine == "sqlite" else _restore_postgres(dump, url)
        facts = json.loads((FOLDER / version / f"{engine}.json").read_text())
        self.at = datetime.fromisoformat(facts["at"])
        self.people, self.invitation, self.hooks = facts["people"], facts["invitation"], facts["hooks"]
        self.answers = facts["answers"]  # by mode and route
        self.unchanged = facts["unchanged"]  # by site: scans that find what is open there
        self.keys = {mode: Caller(send, key, org_id=facts["org_id"]) for mode, key in facts["keys"].items()}
        self.org = self.keys["LIVE"]
        self.sites = {
            name: Caller(send, site["token"], id=site["id"], path=f"/sites/{site['id']}")
            for name, site in facts["sites"].items()
        }

    def assert_nothing_is_lost(self):
        for mode, answers in self.answers.items():
            for route, old in answers.items():
                assert _as_far_as(old, self.keys[mode].get(route)) == old, route


def _as_far_as(old, new):
    """The new answer without the members that were added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: _as_far_as(old[name], value) for name, value in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(_as_far_as, old, new))
    return new


def _restore_sqlite(dump, folder):
    with closing(sqlite3.connect(folder / "released.db")) as connection:
        connection.executescript(dump)
    return f"sqlite:///{folder}/released.db"


def _copy_sqlite(original, folder):
    with closing(sqlite3.connect(original.removeprefix("sqlite:///"))) as connection:
        connection.execute("VACUUM INTO ?", [f"{folder}/copy.db"])
    return f"sqlite:///{folder}/copy.db"


def _copy_postgres(original, beside):
    name = f"d{uuid.uuid4().hex}"
    with psycopg.connect(beside, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {original.rpartition('/')[2]}")
    return f"{beside.rpartition('/')[0]}/{name}"


def _restore_postgres(dump, beside):
    url = _copy_postgres("template1", beside)
    with psycopg.connect(url) as connection:
        connection.execute(dump)
    return url
