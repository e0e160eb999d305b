"""A backlog, sent by the product and by three other senders to the same receiver."""

import json
import os
import statistics
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import certifi

from bench.rig import Rig, Row, peak_megabytes
from bench.seed import Seed
from bench.sink import sink
from tests.support.servers import Process, Redis

SECONDS = 12
RIVALS = Path(__file__).with_name("rivals")
RIVAL_PYTHON = Path(sys.prefix) / "rival/bin/python"
CELERY_SETTINGS = (("threads", "16"), ("threads", "64"), ("gevent", "64"))


class Run(NamedTuple):
    rate: float
    megabytes: float
    document: str


class Celery(NamedTuple):
    rate: float
    size: str
    pool: str


def backlog(rig: Rig) -> Iterator[Row]:
    ours = product(rig, 20, 1000)
    yield Row("Backlog of 20,000 for 20 endpoints that answer in 100 ms", f"{ours.rate:,.0f} a second")
    celery = _best_celery(rig, 20, 50, ours.document)
    yield _against_celery(ours.rate, celery, 12)
    yield _against_bare_loop(ours.rate, _bare_loop(rig, 1000, ours.document), 0.7)
    stock = _rival(rig, [sys.executable, "stock_rq.py"], 20, 5, ours.document)
    yield Row("– two stock RQ workers", f"{stock:,.0f} a second; we are {ours.rate / stock:.0f} times as fast")
    yield Row("– the worker's memory", f"{ours.megabytes:.0f} MB", "under 200 MB", ours.megabytes < 200)
    yield from _cold_start(rig, celery, ours.document)


def _cold_start(rig: Rig, celery: Celery, document: str) -> Iterator[Row]:
    """A run lasts only seconds, so each side has three, in alternation, and its median counts."""
    runs = [(product(rig, 20, 300).rate, _bare_loop(rig, 300, document)) for _ in range(3)]
    rate, limit = map(statistics.median, zip(*runs, strict=True))
    yield Row("A fresh worker on a backlog of 6,000 for those endpoints", f"{rate:,.0f} a second")
    yield _against_bare_loop(rate, limit, 0.8)
    yield _against_celery(rate, celery, 12)


def fan_out(rig: Rig) -> Iterator[Row]:
    ours = product(rig, 1000, 2)
    yield Row("1,000 such endpoints with 2 events each", f"{ours.rate:,.0f} a second")
    yield _against_celery(ours.rate, _best_celery(rig, 1000, 2, ours.document), 4)
    yield Row("– the worker's memory", f"{ours.megabytes:.0f} MB", "under 200 MB", ours.megabytes < 200)


def product(rig: Rig, endpoints: int, events: int) -> Run:
    with sink(rig.certificate, endpoints) as receiver, rig.service() as service:
        service.processes["worker"].stop()
        seed = Seed(service, receiver.urls("slow"))
        seed.deliveries(events)
        worker = service.start("worker")
        return Run(receiver.rate(endpoints * events, SECONDS), peak_megabytes(worker.child.pid), seed.document)


def _best_celery(rig: Rig, endpoints: int, events: int, document: str) -> Celery:
    """Runs django-webhook on each pool, without the public CAs, which it would load for each request."""
    app, work = [RIVAL_PYTHON, "django_webhook_app.py"], (endpoints, events, document)
    return max(
        Celery(_rival(rig, [*app, pool, size], *work, public_cas=False), size, pool) for pool, size in CELERY_SETTINGS
    )


def _against_celery(rate: float, celery: Celery, target: int) -> Row:
    factor = rate / celery.rate
    measured = f"{celery.rate:,.0f} a second; we are {factor:.1f} times as fast"
    work = f"– django-webhook on Celery, {celery.size} {celery.pool}"
    return Row(work, measured, f"{target} times", factor >= target)


def _bare_loop(rig: Rig, events: int, document: str) -> float:
    return _rival(rig, [sys.executable, "bare_loop.py"], 20, events, document, public_cas=False)


def _against_bare_loop(rate: float, limit: float, target: float) -> Row:
    measured = f"{limit:,.0f} a second; we reach {rate / limit:.0%}"
    return Row("– a bare `requests` loop", measured, f"{target:.0%}", rate / limit >= target)


def _rival(
    rig: Rig, command: list[str | Path], endpoints: int, events: int, document: str, *, public_cas: bool = True
) -> float:
    """With `public_cas` it trusts what the product does, and what it would need for real endpoints."""
    bundle = rig.folder / "bundle.pem"
    bundle.write_text(rig.authority.file.read_text() + (certifi.contents() if public_cas else ""))
    with ExitStack() as stack:
        receiver, redis = stack.enter_context(sink(rig.certificate, endpoints)), stack.enter_context(Redis())
        env = {
            "PATH": os.environ["PATH"],
            "WORK": json.dumps({"urls": receiver.urls("slow"), "events": events, "body": document}),
            "REDIS_URL": redis.url,
            "DATABASE_URL": rig.postgres.new_database(),
            "REQUESTS_CA_BUNDLE": str(bundle),
        }
        stack.callback(Process(command, rig.folder / "rival.log", env=env, cwd=RIVALS).stop)
        return receiver.rate(endpoints * events, SECONDS)
