"""The service as it is deployed: the Procfile's commands, as real processes."""

import json
import multiprocessing
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import requests
from click.testing import CliRunner

from bridge.cli import main
from bridge.cli.processes import free_port
from tests.support.clients import Caller
from tests.support.servers import Postgres, Process, Redis

ROOT = Path(__file__).parents[2]
PROCFILE = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
SECRET_KEY = "for the tests only, and long enough to pass"


# Importing is most of a command's time, so set-up commands are forked from a process that has done it.
_WARM = multiprocessing.get_context("forkserver")
_WARM.set_forkserver_preload([__name__, "bridge.cli.admin", "bridge.usecases.upgrade"])


def _invoke(words, env):
    os.environ.clear()
    os.environ.update(env)
    done = CliRunner().invoke(main, words, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


class Service:
    may_log_errors = False

    def __init__(self, folder, **settings):
        self.folder, self.port, self.processes = folder, free_port(), {}
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {
            "PATH": PATH,
            "HOME": str(folder),
            "PORT": str(self.port),
            "BASE_URL": self.url,
            "SECRET_KEY": SECRET_KEY,
            "DATABASE_URL": f"sqlite:///{folder}/bridge.db",
            "BRIDGE_ALLOWED_NETWORKS": "127.0.0.0/8",
            "BRIDGE_RETRY_SCHEDULE": "1",
            "BRIDGE_RATE_LIMIT": "0",
            **settings,
        }

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for process in self.processes.values():
            process.stop()
        if failure:
            print(self.logs()[-5000:])
        elif not self.may_log_errors:
            assert not re.findall(r"(?:level=ERROR|Traceback).{0,1500}", self.logs(), re.DOTALL)

    def up(self):
        self.command(*shlex.split(PROCFILE["release"].removeprefix("a11y-bridge")))
        self.start("worker")
        self.start("web")
        return self

    def start(self, name, **settings):
        """`worker.2` is one more process of the kind `worker`."""
        kind, env = name.partition(".")[0], self.env | settings
        command = shlex.split(PROCFILE[kind]) + ([f"--bind=127.0.0.1:{env['PORT']}"] if kind == "web" else [])
        self.processes[name] = process = Process(command, self.folder / f"{name}.log", env=env)
        return process.wait_for_port(int(env["PORT"])) if kind == "web" else process

    def run(self, *command, **settings):
        done = subprocess.run(command, env=self.env | settings, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def command(self, *words):
        """Runs `a11y-bridge` with these words."""
        with ProcessPoolExecutor(1, _WARM) as pool:
            return pool.submit(_invoke, words, self.env).result(120)

    def logs(self):
        return "".join(log.read_text() for log in sorted(self.folder.glob("*.log")))

    def send(self, method, path, **options):
        return requests.request(method, self.url + path, timeout=40, allow_redirects=False, **options)

    def org(self, owner="owner@agency.example"):
        made = json.loads(self.command("org", "create", "Agentur", "--owner", owner, "--json"))
        return Caller(self.send, made.pop("api_key"), **made)


@contextmanager
def on_postgres(folder, authority):
    with Redis() as redis, Postgres() as postgres:
        settings = {"DATABASE_URL": postgres.url(), "REDIS_URL": redis.url, "BRIDGE_CA_BUNDLE": str(authority.file)}
        with Service(folder, **settings) as running:
            yield running.up()
