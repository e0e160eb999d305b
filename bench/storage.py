"""What a nightly scan costs, and what a year of them does to a site."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

import requests

from bench import nightly, scanner, website
from bench.rig import Rig, Row, median_milliseconds, sign_in, sql
from tests.support.clients import Caller
from tests.support.service import Service

PAGES, NIGHTS, WEEK, YEAR, ROUNDS = 200, 10, 7, 365, 7
PICTURED_PAGES = 45


def scans(rig: Rig) -> Iterator[Row]:
    for nonces in (False, True):
        with rig.service() as service:
            site, empty = service.org().site(), _bytes(service)
            first = _post(site, nightly.scan(PAGES, NIGHTS, nonces=nonces))
            before = _bytes(service)
            times = [_post(site, nightly.scan(PAGES, night, nonces=nonces)) for night in reversed(range(NIGHTS))]
            each = (_bytes(service) - before) / NIGHTS / 1000
        work = "The same with a fresh nonce on each page" if nonces else "A nightly scan of 200 pages, 3,000 findings"
        yield Row(work, f"{each:.1f} KB", "under 40 KB", each < 40)
        usual = statistics.median(times)
        yield Row("– its intake", f"{usual:.2f} s", "within 2 s", usual <= 2)
        if not nonces:
            yield Row("– the intake of the site's first scan", f"{first:.2f} s", "within 2 s", first <= 2)
            yield Row("– that scan with the site's pages and barriers, once", f"{(before - empty) / 1e6:.1f} MB")


def pictures(rig: Rig) -> Iterator[Row]:
    """Of photos, which compress worst."""
    with rig.service() as service, website.serving(PICTURED_PAGES, is_heavy=True, photos_lack_text=True) as shop:
        service.start("scanner")
        site = service.org().site(url=shop.urls[0], max_pages=PICTURED_PAGES)
        seconds, _ = scanner.requested(site)
        count, mean, most = sql(service, "SELECT count(*), avg(length(content)), max(length(content)) FROM pictures")[0]
        (size,) = sql(service, "SELECT pg_total_relation_size('pictures')")[0]
        barriers = site.summary()["open_barriers"] + site.summary()["open_questions"]
    yield Row(f"Pictures kept of {barriers} barriers and questions", str(count), "at most 500", count <= 500)
    yield Row("– each", f"{mean / 1000:.1f} KB; the largest {most / 1000:.1f}", "at most 40 KB", most <= 40_000)
    yield Row("– all, with their table", f"{size / 1e6:.1f} MB")
    yield Row(f"– the scan of its {PICTURED_PAGES} heavy pages", f"{seconds:.0f} s")


def year(rig: Rig) -> Iterator[Row]:
    with rig.service() as service, requests.Session() as browser:
        org = service.org()
        young, large, old = org.site(), org.site(), org.site()
        _post(large, nightly.scan(10 * PAGES, 0))
        nights = {
            site: [_scan_id(site, night) for night in reversed(range(age))]
            for site, age in ((young, WEEK), (old, YEAR))
        }
        sql(service, "VACUUM ANALYZE")
        overview = sign_in(browser, org).url.rstrip("/")

        def load(site: Caller) -> None:
            assert browser.get(overview + site.path, allow_redirects=False).status_code == 200

        usual = median_milliseconds(partial(load, young))
        yield Row("A site's page, with 200 pages and a week of nightly scans", f"{usual:.0f} ms")
        for work, site in (("– after a year", old), ("– with 2,000 pages", large)):
            took = median_milliseconds(partial(load, site))
            yield Row(work, f"{took:.0f} ms, {took / usual:.1f} times that", "at most twice", took <= 2 * usual)

        rounds = [[_late_scan_and_discard(org, site) for site in (young, old)] for _ in range(ROUNDS)]
        for place, work in enumerate(
            ("A nightly scan that is late for one page", "Discarding that scan, after the next")
        ):
            week, year = (statistics.median(times[site][place] for times in rounds) for site in (0, 1))
            yield Row(f"{work}, after a week", f"{week:.2f} s")
            yield Row(
                "– after a year", f"{year:.2f} s, {year / week:.2f} times that", "at most 1.5 times", year <= 1.5 * week
            )
        for work, scan_id in (("a month", nights[old][-30]), ("a year", nights[old][1])):
            yield Row(
                f"Discarding a scan that is {work} old", f"{_timed(partial(org.delete, f'/scans/{scan_id}')):.1f} s"
            )
        yield _delete(service, org, old)


def _scan_id(site: Caller, nights_ago: int) -> str:
    return str(site.post("/sites/current/scans", nightly.scan(PAGES, nights_ago))["id"])


def _late_scan_and_discard(org: Caller, site: Caller) -> tuple[float, float]:
    """A page is published, and scanned by itself, while the nightly scan runs."""
    late = nightly.scan(PAGES, 0)
    time.sleep(1)
    site.post("/sites/current/scans", nightly.scan(1, 0, whole_site=False))
    took = _post(site, late)
    (scan,) = site.list("/sites/current/scans?limit=1")
    assert scan["late"]
    _scan_id(site, 0)
    return took, _timed(partial(org.delete, f"/scans/{scan['id']}"))


def _delete(service: Service, org: Caller, site: Caller) -> Row:
    began = time.monotonic()
    org.delete(site.path)
    answered = time.monotonic() - began
    while sql(service, "SELECT 1 FROM sites WHERE id = %s", site.id):
        assert time.monotonic() - began < 120, "The worker did not remove the site."
        time.sleep(0.1)
    gone = time.monotonic() - began
    return Row("Deleting that site", f"answered in {answered * 1000:.0f} ms; its rows are gone after {gone:.0f} s")


def _post(site: Caller, body: bytes) -> float:
    return _timed(partial(site.post, "/sites/current/scans", body))


def _timed(step: Callable[[], object]) -> float:
    began = time.monotonic()
    step()
    return time.monotonic() - began


def _bytes(service: Service) -> int:
    """Of all tables with their indexes, without the dead rows whose room PostgreSQL would use again."""
    tables = "SELECT relid::regclass::text FROM pg_stat_user_tables"
    sql(service, "VACUUM FULL " + ", ".join(name for (name,) in sql(service, tables)))
    return int(sql(service, "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")[0][0])
