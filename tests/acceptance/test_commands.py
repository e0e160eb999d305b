import json
import re
import shlex
import signal
import socket
import subprocess

import pytest

from bridge.events import catalogue
from tests.support.servers import Process, until
from tests.support.service import PATH, PROCFILE, Service

TYPES_THAT_TAKE_DAYS = {"site.silent", "webhook.failing"}


@pytest.mark.parametrize("process", PROCFILE)
def test_a_missing_setting_stops_each_process_with_one_line(process, tmp_path):
    command, env = shlex.split(PROCFILE[process]), Service(tmp_path).env
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert done.returncode == 1 and "REDIS_URL is not set" in line


def demo(folder, **settings):
    env = {"PATH": PATH, "HOME": str(folder), "DATABASE_URL": "postgres://never.invalid/used", **settings}
    command = ["a11y-bridge", "demo", "--once"]
    done = subprocess.run(command, env=env, cwd=folder, text=True, timeout=180, capture_output=True, check=True)
    assert "level=ERROR" not in done.stdout + done.stderr
    return done.stdout


def test_the_demo_scans_a_site_and_raises_one_alarm_after_an_edit(tmp_path):
    first, edited = demo(tmp_path).split("\n\n")[2:4]
    assert "3 barriers open, in 5 places" in first
    assert "1 new, 0 fixed" in edited and "new: Keyboard focus cannot be seen" in edited
    assert "Does this image show" in edited and edited.count("with its picture") == 2


def test_without_a_browser_the_demo_verifies_each_type_and_a_retry(tmp_path):
    output = demo(tmp_path, BRIDGE_CHROMIUM=str(tmp_path / "none"))
    assert "Chromium was not found" in output
    verified = {line.split()[1] for line in output.splitlines() if line.startswith("  verified")}
    assert verified == catalogue.TYPES.keys() - TYPES_THAT_TAKE_DAYS
    assert "a retry follows" in output


def test_run_needs_no_settings_and_keeps_its_data(tmp_path):
    service = Service(tmp_path)
    service.env = {name: service.env[name] for name in ("PATH", "HOME", "PORT")}

    def run():
        return Process(["a11y-bridge", "run"], tmp_path / "run.log", env=service.env).wait_for_port(service.port)

    with service:
        service.processes["first"] = run()
        invitation = until(lambda: re.search(r"/invitation\S+", service.logs()))[0]
        assert invitation.startswith("/invitation#link_")
        org = service.org()
        site = org.site()
        assert service.processes["first"].stop(signal.SIGINT) == 0
        service.processes["second"] = run()
        assert [one["id"] for one in org.list("/sites")] == [site.id]

        narrow = ["--org", org.org_id, "--scope", "scans:read", "--json"]
        key = json.loads(service.run("a11y-bridge", "key", "create", *narrow))
        org.credential = key["api_key"]
        org.get("/tokens", 403)
        service.command("key", "grant", key["id"], "--scope", "sites:manage")
        org.get("/tokens")
        service.command("key", "revoke", key["id"])
        org.get("/sites", 401)
        assert service.processes["second"].stop(signal.SIGINT) == 0


def test_run_leaves_its_settings_alone_when_its_port_is_in_use(tmp_path):
    (settings := tmp_path / "settings.json").write_text(kept := '{"REDIS_URL": "unix:///of/the/first/run"}')
    with socket.create_server(("127.0.0.1", 0)) as taken:
        env = {"PATH": PATH, "BRIDGE_DATA_DIR": str(tmp_path), "PORT": str(taken.getsockname()[1])}
        done = subprocess.run(["a11y-bridge", "run"], env=env, capture_output=True, text=True, timeout=60)
    assert "is in use" in done.stderr and settings.read_text() == kept
