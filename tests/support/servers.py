"""Private Redis and PostgreSQL servers on loopback."""

import atexit
import os
import shutil
import signal
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil
import psycopg

from bridge.cli.processes import free_port, is_listening

_IS_ROOT = os.geteuid() == 0  # as which PostgreSQL refuses to run


def until(probe, seconds=30, what="a condition"):
    """The longer it has waited, the less often it asks, since asking takes the processor from what it waits for."""
    began = time.monotonic()
    while (waited := time.monotonic() - began) < seconds:
        if result := probe():
            return result
        time.sleep(min(0.05 + waited / 8, 0.5))
    raise AssertionError(f"{what} did not come about in {seconds} s")


class Process:
    """A child in a process group of its own, as a dyno is."""

    def __init__(self, command, log, **options):
        with Path(log).open("ab") as output:
            self.child = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True, **options)
        self.log = Path(log)

    def send(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.child.pid, number)

    def stop(self, number=signal.SIGKILL):
        if self.child.returncode is None:
            self.send(number)
        return self.child.wait(40)

    def family(self):
        parent = psutil.Process(self.child.pid)
        return [parent, *parent.children(recursive=True)]

    @contextmanager
    def frozen(self):
        self.send(signal.SIGSTOP)
        family = self.family()  # PostgreSQL's children leave its process group
        for member in family:
            member.suspend()
        try:
            yield
        finally:
            for member in reversed(family):
                member.resume()

    def wait_for_port(self, port):
        until(lambda: is_listening(port) or self.child.poll() is not None, 60, f"port {port}")
        assert self.child.poll() is None, self.log.read_text()
        return self


class Server:
    def __init__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="a11y-")), free_port()
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def stop(self):
        if self.process:
            self.process.stop()


class Redis(Server):
    def __init__(self, certificate=None):
        super().__init__()
        self.url = f"{'rediss' if certificate else 'redis'}://127.0.0.1:{self.port}/0"
        self.listen = ["--port", str(self.port)]
        if certificate:
            self.listen = ["--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"]
            self.listen += ["--tls-cert-file", str(certificate), "--tls-key-file", str(certificate)]

    def start(self):
        command = ["redis-server", *self.listen, "--bind", "127.0.0.1", "--save", "", "--dir", str(self.folder)]
        self.process = Process(command, self.folder / "log").wait_for_port(self.port)


@cache
def _postgres_programs():
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *Path("/").glob("*/*/opt/postgresql@*/bin/initdb")]
    return Path(shutil.which("initdb") or max(found)).resolve().parent


@cache
def _empty_cluster():
    """Made once, and copied for each server."""
    atexit.register(shutil.rmtree, folder := tempfile.mkdtemp(prefix="a11y-"))
    if _IS_ROOT:
        shutil.chown(folder, "postgres")
    initdb = [_postgres_programs() / "initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N"]
    user = "postgres" if _IS_ROOT else None
    subprocess.run([*initdb, "--locale=C"], check=True, capture_output=True, cwd=folder, user=user)
    return folder


class Postgres(Server):
    """Allows 20 connections, like Heroku's smallest plan."""

    def __init__(self, *, durable=False, connections=20):
        super().__init__()
        self.bin, self.owner = _postgres_programs(), {"user": "postgres", "cwd": self.folder} if _IS_ROOT else {}
        subprocess.run(["cp", "-a", f"{_empty_cluster()}/.", self.folder], check=True)
        self.options = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "max_connections": connections,
            "superuser_reserved_connections": 0,
            "fsync": "on" if durable else "off",
        }

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def start(self):
        options = [f"--{name}={value}" for name, value in self.options.items()]
        command = [self.bin / "postgres", "-D", self.folder / "data", *options]
        self.process = Process(command, self.folder / "log", **self.owner).wait_for_port(self.port)
        ready = [self.bin / "pg_isready", "-q", "-d", self.url()]
        until(lambda: subprocess.run(ready).returncode == 0, what="PostgreSQL")

    def stop(self, number=signal.SIGINT):
        if self.process and self.process.child.returncode is None:
            self.process.child.send_signal(number)
            self.process.child.wait(40)

    def sql(self, statement, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        self.sql(f"CREATE DATABASE {(name := 'd' + uuid.uuid4().hex)}")
        return self.url(name)


class PgBouncer(Server):
    """In transaction mode, handing each transaction another of a few server connections."""

    def __init__(self, postgres):
        super().__init__()
        self.owner, self.url = postgres.owner, f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.folder.chmod(0o755)
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1\n"
        )

    def start(self):
        command = [shutil.which("pgbouncer") or "/usr/sbin/pgbouncer", self.folder / "pgbouncer.ini"]
        self.process = Process(command, self.folder / "log", **self.owner).wait_for_port(self.port)
