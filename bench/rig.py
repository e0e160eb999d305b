"""The servers that every measurement shares."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import psycopg
import requests

from tests.support.browser import PASSWORD
from tests.support.clients import Caller
from tests.support.receiver import Authority
from tests.support.servers import Postgres, Redis
from tests.support.service import Service


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool | None = None


@dataclass
class Rig:
    folder: Path
    postgres: Postgres
    authority: Authority

    @property
    def certificate(self) -> Path:
        return self.folder / "endpoint.pem"

    @contextmanager
    def service(self, **more: str) -> Iterator[Service]:
        """The Procfile's processes, on an empty database and an empty Redis."""
        with Redis() as redis:
            settings = {
                "DATABASE_URL": self.postgres.new_database(),
                "REDIS_URL": redis.url,
                "BRIDGE_CA_BUNDLE": str(self.authority.file),
                "BRIDGE_RETRY_SCHEDULE": "",  # the default
                **more,
            }
            with Service(Path(tempfile.mkdtemp(dir=self.folder)), **settings) as service:
                yield service.up()


@contextmanager
def set_up() -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as name, Postgres(durable=True, connections=200) as postgres:
        rig = Rig(Path(name), postgres, Authority(Path(name)))
        rig.authority.ca.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(rig.certificate)
        yield rig


def family(service: Service, name: str) -> list[psutil.Process]:
    parent = psutil.Process(service.processes[name].child.pid)
    return [parent, *parent.children()]


def peak_megabytes(pid: int) -> float:
    """The most that the process has ever had resident, as Linux counts it."""
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def median_milliseconds(step: Callable[[], object]) -> float:
    times = []
    for _ in range(41):
        began = time.monotonic()
        step()
        times.append(time.monotonic() - began)
    return statistics.median(times) * 1000


def sql(service: Service, statement: str, *values: Any) -> Any:
    with psycopg.connect(service.env["DATABASE_URL"], autocommit=True) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


def sign_in(browser: requests.Session, org: Caller) -> requests.Response:
    """Accepts the owner's invitation, and returns the overview."""
    token = browser.get(org.invite_url).text.split('name="csrf_token" value="')[1].partition('"')[0]
    form = browser.post(org.invite_url, {"csrf_token": token, "link": org.invite_url})
    return browser.post(form.url.partition("#")[0], {"csrf_token": token, "password": PASSWORD, "repeated": PASSWORD})
