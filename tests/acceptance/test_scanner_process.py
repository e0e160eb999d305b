"""The `scanner` process, with Chromium, from a request to its result."""

import signal
import zlib

import pytest
from redis import Redis
from rq import Callback

from bridge import scan_queue
from tests.support.servers import until
from tests.support.website import Answer, Website, page


@pytest.fixture
def scanning(deploy):
    service = deploy(postgres=False, BRIDGE_ALLOWED_NETWORKS="127.0.0.1/32")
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
    with Website(host="127.0.0.2") as inside:
        website.pages["/new/"] = page(f'<img alt="Rye" src="{inside.url}">')
        assert (result(site, request(site, pages=["/new/"]))["pages_assessed"], inside.connections) == (1, 0)
    assert result(site, request(site, pages=["/new/"], changed_only=True))["pages_unchanged"] == 1
    assert result(other := org.site(url=website.url + "new/"), request(other))["pages_assessed"] == 1
    until(lambda: site.get(whole)["progress"] == {"done": 1, "total": 2}, what="the whole scan's progress")
    org.delete(whole)
    until(lambda: len(scanning.processes["scanner"].family()) == 1, what="the browser's end")
    redis = Redis.from_url(scanning.redis.url)
    jobs = [zlib.decompress(redis.hget(key, "data")).decode() for key in redis.keys("rq:job:*-1-*")]
    assert jobs and "a11y_scan_" not in "".join([*jobs, scanning.logs()])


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
    assert (result(site, path)["pages_assessed"], len(org.events()), website.asked.count("/")) == (2, 1, 1)


def test_a_job_cannot_name_another_function(scanning, tmp_path):
    scanning.may_log_errors = True
    queue = scan_queue.of(Redis.from_url(scanning.redis.url), scan_queue.SHORT)
    job = queue.enqueue("os.mkdir", str(tmp_path / "made"), on_failure=Callback("this.s"))
    until(lambda: job.get_status() == "failed")
    assert not (tmp_path / "made").exists()
    assert "Zen of Python" not in scanning.logs()
