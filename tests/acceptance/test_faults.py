"""Whatever was answered with 201 arrives. Only a kill may make it arrive twice."""

import itertools
import json
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest
import redis
import requests
import trustme

from bridge.cli.processes import free_port
from bridge.db import liveness
from tests.support.receiver import answer
from tests.support.servers import PgBouncer, Postgres, Redis, until
from tests.support.service import ROOT


@contextmanager
def in_parallel(*steps):
    """Repeats each step in a thread of its own, until the block ends."""
    stop = threading.Event()

    def repeat(step):
        while not stop.wait(0.05):
            step()

    with ThreadPoolExecutor(len(steps)) as pool:
        running = [pool.submit(repeat, step) for step in steps]
        try:
            yield
        finally:
            stop.set()
    for one in running:
        one.result()


class Traffic:
    """Two senders that post without pause, and note what was accepted."""

    def __init__(self, service, receiver, *answers):
        self.org = service.org()
        self.site, self.hook = self.org.site(), self.org.subscribe(receiver.hook(*answers))
        self.accepted, self.refusals, self.numbers = [], [], itertools.count()

    @contextmanager
    def flowing(self):
        with in_parallel(self.post, self.post):
            self.goes_on()
            yield
            self.goes_on()

    def post(self):
        body = {"status": "failed", "external_id": str(next(self.numbers))}
        try:
            response = self.site.request("POST", "/sites/current/scans", body)
        except requests.RequestException:
            return
        if response.status_code == 201:
            self.accepted.append(body["external_id"])
        else:
            self.refusals.append((response.status_code, "Retry-After" in response.headers))

    def goes_on(self):
        count = len(self.accepted)
        until(lambda: len(self.accepted) > count + 15, what="further posts")

    def duplicates(self):
        """Waits until everything has arrived."""
        until(lambda: not self.org.log(self.hook, "status=pending"), 60, "an empty backlog")
        arrived = [event["context"]["external_id"] for event in self.hook.events]
        assert set(arrived) >= set(self.accepted)
        return len(arrived) - len(set(arrived))


def test_web_and_worker_killed_under_load(deploy, receiver):
    service = deploy()
    traffic = Traffic(service, receiver, answer(200, after=0.2))
    with traffic.flowing():
        traffic.hook.wait(5)
        for name in ("worker", "web"):
            service.processes[name].stop(signal.SIGKILL)
            service.start(name)
    assert traffic.duplicates() <= 50 and traffic.refusals == []


def test_redis_down_hanging_wiped_and_full(deploy, receiver):
    service = deploy(postgres=False, BRIDGE_RATE_LIMIT="100000")
    traffic = Traffic(service, receiver)

    def still_delivers():
        traffic.goes_on()
        traffic.hook.wait(len(traffic.accepted))

    with traffic.flowing():
        service.redis.process.send(signal.SIGSTOP)
        still_delivers()
        service.redis.stop()
        still_delivers()
        service.redis.start()
        with redis.from_url(service.redis.url) as server:
            until(lambda: server.info("commandstats").keys() >= {"cmdstat_rpush", "cmdstat_hgetall"}, what="wake-ups")
            server.flushall()
            still_delivers()
            server.config_set("maxmemory", 1)
            still_delivers()
    assert (traffic.duplicates(), traffic.refusals) == (0, [])


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGQUIT], ids=["in order", "abruptly"])
def test_postgresql_restarted(deploy, receiver, how):
    service = deploy()
    traffic = Traffic(service, receiver, answer(200, after=0.2))
    with traffic.flowing():
        traffic.hook.wait(5)
        service.postgres.stop(how)
        until(lambda: len(traffic.refusals) > 30)
        assert [service.send("GET", path).status_code for path in ("/healthz", "/invitation/accept")] == [503, 503]
        service.postgres.start()
    assert (traffic.duplicates(), set(traffic.refusals)) == (0, {(503, True)})
    assert "Traceback" not in service.logs()


def test_postgresql_frozen(deploy, receiver):
    service = deploy()
    traffic = Traffic(service, receiver)
    with traffic.flowing(), service.postgres.process.frozen(), ThreadPoolExecutor(20) as pool:
        answers = pool.map(partial(service.send, "GET"), ["/healthz"] * 20)
        assert {answer.status_code for answer in answers} == {503}
        until(lambda: traffic.refusals)
    time.sleep(liveness.REST_SECONDS)  # the posts may all have gone to the web process that woke first
    assert (traffic.duplicates(), set(traffic.refusals)) == (0, {(503, True)})
    assert "Traceback" not in service.logs()


def test_behind_pgbouncer_in_transaction_mode(deploy, receiver):
    with Postgres() as postgres, PgBouncer(postgres) as pooler:
        traffic = Traffic(deploy(postgres=False, DATABASE_URL=pooler.url), receiver)
        with traffic.flowing():
            traffic.goes_on()
        assert (traffic.duplicates(), traffic.refusals) == (0, [])


def test_a_deploy_on_herokus_smallest_plans(deploy, receiver, tmp_path):
    """Old and new dynos overlap, on 20 connections each and a self-signed Redis; then the old get SIGTERM twice."""
    trustme.CA().issue_cert("redis.invalid").private_key_and_cert_chain_pem.write_to_path(tmp_path / "redis.pem")
    manifest = json.loads((ROOT / "app.json").read_text())
    settings = {name: about["value"] for name, about in manifest["env"].items() if "value" in about}
    service = deploy(redis=Redis(tmp_path / "redis.pem"), BRIDGE_RATE_LIMIT="100000", **settings)
    traffic = Traffic(service, receiver, answer(200, after=0.3))
    service.start("worker.new")
    service.start("web.new", PORT=(new_port := str(free_port())))

    def press(url):
        body = '{"status": "running", "external_id": "pressure"}'
        credential = {"Authorization": f"Bearer {traffic.site.credential}"}
        requests.post(f"{url}/v1/sites/current/scans", body, headers=credential).raise_for_status()

    pressure = [partial(press, url) for url in [service.url, f"http://127.0.0.1:{new_port}"] * 8]
    with traffic.flowing(), redis.from_url(service.redis.url, ssl_cert_reqs="none") as server:
        with in_parallel(*pressure):
            traffic.goes_on()
            service.command("migrate")
            assert server.info()["connected_clients"] - 1 < 20 and "cmdstat_hgetall" in server.info("commandstats")
            assert service.postgres.sql("SELECT sum(numbackends) FROM pg_stat_database")[0][0] < 20
        service.url = f"http://127.0.0.1:{new_port}"
        for name in ("worker", "web"):
            service.processes[name].send(signal.SIGTERM)
            time.sleep(0.05)
            assert service.processes[name].stop(signal.SIGTERM) == 0
    assert (traffic.duplicates(), traffic.refusals) == (0, []) and traffic.hook.peak <= 8
    assert "unavailable" not in service.logs()


def test_sigterm_waits_for_a_slow_answer_and_hands_back_the_rest(deploy, receiver):
    service = deploy(postgres=False)
    org = service.org()
    site, hook = org.site(), org.subscribe(receiver.hook(answer(200, after=4), 200), max_in_flight=1)
    for _ in range(3):
        site.scan()
    hook.wait()
    service.processes["worker"].send(signal.SIGTERM)
    time.sleep(1)
    assert service.processes["worker"].stop(signal.SIGTERM) == 0
    assert org.statuses(hook) == ["succeeded", "pending", "pending"]
    service.start("worker")
    until(lambda: org.statuses(hook) == ["succeeded"] * 3)
    assert len(hook.requests) == 3
