"""The `scanner` process, with Chromium, from a request to its result."""

import signal

import pytest
from redis import Redis
from rq import Callback

from bridge import scan_queue
from bridge.barriers import limit
from bridge.scanner import report
from bridge.scanner.client import Client
from bridge.scanner.plan import Outcome
from tests.support.clients import HOME
from tests.support.servers import until
from tests.support.website import Answer, Website, page


@pytest.fixture
def scanning(deploy):
    service = deploy(postgres=False)
    service.start("scanner", DATABASE_URL="", SECRET_KEY="")
    return service


@pytest.fixture
def website():
    with Website({"/": page('<a href="/slow/">On</a>'), "/slow/": Answer(page(), delay=60), "/new/": page()}) as site:
        yield site


def request(site, **body):
    until(lambda: site.request("POST", "/sites/current/scan-requests", body).status_code == 202, what="a scanner")
    return f"/scans/{site.list('/sites/current/scans')[0]['id']}"


def result(site, path):
    return until(lambda: (scan := site.get(path))["finished_at"] and scan, 90, "a result")


def test_a_page_is_scanned_while_a_whole_site_is_and_a_discarded_scan_stops(scanning, website):
    org = scanning.org()
    site = org.site(url=website.url)
    whole = request(site)
    until(lambda: "/slow/" in website.asked, 60)
    assert result(site, request(site, pages=["/new/"]))["pages_assessed"] == 1
    until(lambda: site.get(whole)["progress"] == {"done": 1, "total": 2}, what="the whole scan's progress")
    org.delete(whole)
    until(lambda: len(scanning.processes["scanner"].family()) == 1, what="the browser's end")
    assert "a11y_scan_" not in scanning.logs()


def test_a_stopped_scanner_hands_its_scan_to_the_next(scanning, website):
    org = scanning.org()
    site = org.site(url=website.url)
    path = request(site)
    until(lambda: "/slow/" in website.asked, 60)
    assert scanning.processes["scanner"].stop(signal.SIGTERM) == 0
    assert site.get(path)["status"] == "queued"
    website.pages["/slow/"] = page()
    scanning.start("scanner")
    Redis.from_url(scanning.redis.url).flushall()
    assert (result(site, path)["pages_assessed"], len(org.events())) == (2, 1)


def test_a_job_cannot_name_another_function(scanning, tmp_path):
    queue = scan_queue.of(Redis.from_url(scanning.redis.url), scan_queue.SHORT)
    job = queue.enqueue("os.mkdir", str(tmp_path / "made"), on_failure=Callback("this.s"))
    until(lambda: job.get_status() == "failed")
    assert not (tmp_path / "made").exists()
    assert "Zen of Python" not in scanning.logs()


def test_a_report_with_too_many_different_barriers_loses_its_advice_and_is_stored(deploy):
    def rule(name, tags, number, count):
        nodes = [{"html": f'<img src="/{number}-{one}.jpg">', "target": [f"#i{one}"]} for one in range(count)]
        return {"id": name, "tags": tags, "impact": "serious", "nodes": nodes}

    def results(number):
        advice = rule("image-redundant-alt", ["best-practice"], number, limit.MOST_BARRIERS // 20)
        violations = [rule("image-alt", ["wcag2a", "wcag111"], number, 1), advice]
        return {"url": f"{HOME}{number}/", "testEngine": {"version": "4.12.0"}, "violations": violations}

    service = deploy(postgres=False)
    site = service.org().site()
    scan = Client(service.url, site.credential).post(Outcome([results(number) for number in range(21)]))
    assert (scan["pages_assessed"], report.MOST_BARRIERS) == (21, limit.MOST_BARRIERS)
