"""What a long backlog, a long log and many sites cost, and what doing nothing costs."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import requests

from bench.rig import Rig, Row, family, median_milliseconds, peak_megabytes, sign_in
from bench.seed import Seed
from bench.sink import sink
from bench.throughput import SECONDS
from tests.support.clients import barrier
from tests.support.service import ROOT


def measure(rig: Rig) -> Iterator[Row]:
    small, large = _run(rig, backlog=1000, log=100), _run(rig, backlog=10_000, log=50_000)
    checks: list[tuple[str, str, str, Callable[[float], bool]]] = [
        (
            "Backlog of 20,000 and log of 2,000, against 200,000 and a million",
            "a second",
            "within 20%",
            lambda by: by >= 0.8,
        ),
        ("– the worker's memory", "MB", "flat (within 10%)", lambda by: by <= 1.1),
        ("– a page of the log", "ms", "at most twice", lambda by: by <= 2),
        ("– its failed deliveries", "ms", "at most twice", lambda by: by <= 2),
        ("– the sweep with every timed rule", "ms", "at most twice", lambda by: by <= 2),
    ]
    for (work, unit, target, holds), before, after in zip(checks, small, large, strict=True):
        digits = 1 if unit == "ms" else 0
        yield Row(work, f"{before:,.{digits}f} against {after:,.{digits}f} {unit}", target, holds(after / before))


def idle(rig: Rig) -> Iterator[Row]:
    with sink(rig.certificate, 100) as receiver, rig.service() as service:
        Seed(service, receiver.urls("slow")).deliveries(1)
        time.sleep(5)
        processes = [*family(service, "web"), *family(service, "worker")]
        before = sum(sum(process.cpu_times()[:2]) for process in processes)
        time.sleep(30)
        share = (sum(sum(process.cpu_times()[:2]) for process in processes) - before) / 30
    yield Row("Web and worker idle, with 100 endpoints", f"{share:.1%} of a core", "under 2%", share < 0.02)


def overview(rig: Rig) -> Iterator[Row]:
    with rig.service() as service, requests.Session() as browser:
        org = service.org()
        for number in range(500):
            org.site().scan(*[barrier()] * (number % 7))
        page = sign_in(browser, org)
        assert "500 von 500" in page.text or "500 of 500" in page.text
        yield Row("The overview with 500 sites", f"{median_milliseconds(lambda: browser.get(page.url)):.0f} ms")


def _run(rig: Rig, backlog: int, log: int) -> tuple[float, ...]:
    with sink(rig.certificate, 20) as receiver, rig.service() as service:
        service.processes["worker"].stop()
        seed = Seed(service, receiver.urls("slow"))
        seed.deliveries(log, finished=True)
        seed.deliveries(backlog)
        worker = service.start("worker")
        rate, megabytes = receiver.rate(20 * backlog, SECONDS), peak_megabytes(worker.child.pid)
        worker.stop()
        pages = [median_milliseconds(partial(seed.org.log, seed.hook, query)) for query in ("", "status=failed")]
        return rate, megabytes, *pages, float(service.run(sys.executable, ROOT / "bench/one_sweep.py"))
