"""Asking for a scan, schedules, and whose turn it is."""

from datetime import datetime

import pytest

from bridge import clock
from bridge.scan_queue import LONG
from bridge.scheduling.requests import MOST_WAITING
from tests.support.clients import CONTACT, HOME
from tests.support.scanner import next_attempt, request, start

pytestmark = pytest.mark.one_database


def test_a_request_gives_a_queued_scan_and_no_event(org, site):
    scan = request(site)
    assert (scan["status"], scan["scanner"], org.events()) == ("queued", "a11y-bridge", [])


def test_a_scanner_that_was_last_seen_minutes_ago_is_none(site, travel):
    request(site)
    travel(minutes=5)
    assert site.post("/sites/current/scan-requests", {}, 409)["code"] == "no_scanner"


@pytest.mark.parametrize(
    "written", ["/kontakt", " kontakt/ ", "site.example/kontakt/", "HTTP://www.Site.example/kontakt/?utm_source=x#top"]
)
def test_a_waiting_request_is_reused_however_its_page_is_written(site, written):
    assert request(site, pages=[CONTACT])["id"] == request(site, pages=[written, written])["id"]


@pytest.mark.parametrize(
    "page",
    [
        "https://other.example/de/",
        "//other.example/de/",
        "other.example",
        "/den/",
        "/de/../x",
        "file:///de/",
        "data:,x",
    ],
)
def test_a_page_off_the_site_is_refused(org, page):
    assert "pages" in request(org.site(url=HOME + "de/"), 422, pages=[page])["errors"]


def test_no_pages_do_not_mean_the_whole_site(site):
    assert "pages" in request(site, 422, pages=[])["errors"]


def test_a_page_on_another_host_of_the_site_is_scanned_there(org):
    site = org.site(other_hosts=["shop.example"])
    request(site, pages=["https://shop.example/korb", "/kontakt/"])
    assert start(site).assignment["pages"] == ["https://shop.example/korb", CONTACT]


def test_a_page_that_is_being_scanned_is_requested_anew(site):
    first = request(site, pages=[CONTACT])
    start(site)
    assert request(site, pages=[CONTACT])["id"] != first["id"]


def test_a_site_has_one_scan_a_lane_at_a_time(site):
    request(site)
    start(site)
    request(site)
    assert next_attempt(site) is None


def test_a_token_cannot_flood_the_queue(site):
    for number in range(MOST_WAITING):
        request(site, pages=[f"/{number}/"])
    assert request(site, 429, pages=["/more/"])["code"] == "rate_limited"


def test_organisations_take_turns(org, outsider):
    first, second, third = (request(org.site())["id"] for _ in range(3))
    late = request(outsider.site())["id"]
    assert [start(org).id for _ in range(4)] == [first, late, second, third]


def test_cancelling_gives_no_turn_back(org, outsider):
    site = org.site()
    request(outsider.site())
    start(org).finish()
    request(site)
    org.delete(f"/scans/{start(org).id}")
    request(site)
    waiting = request(outsider.site())["id"]
    assert start(org).id == waiting


def test_many_pages_go_before_whole_sites_and_requests_before_schedules(org, travel, chores):
    scheduled = org.site(scan_schedule="daily")
    travel(days=1)
    chores()
    whole = request(org.site())["id"]
    pages = request(org.site(), pages=[f"/{number}/" for number in range(11)])["id"]
    nightly = scheduled.list("/sites/current/scans")[0]["id"]
    assert [start(org, [LONG]).id for _ in range(3)] == [pages, whole, nightly]


def test_nights_without_a_scanner_leave_one_scan_waiting(org, travel, chores):
    site = org.site(scan_schedule="daily")
    for _ in range(3):
        travel(days=1)
        chores()
    assert [(scan["status"], scan["mode"]) for scan in site.list("/sites/current/scans")] == [("queued", "LIVE")]
    assert datetime.fromisoformat(site.get("/sites/current")["next_scan_at"]) > clock.now()


def test_the_next_scan_follows_the_schedule_and_the_zone(org, site):
    assert site.get("/sites/current")["next_scan_at"] is None
    org.patch(site.path, scan_schedule="Weekly")
    moment = datetime.fromisoformat(org.patch(site.path, timezone="Asia/Tokyo")["next_scan_at"])
    assert 1 <= moment.astimezone(clock.zone("Asia/Tokyo")).hour < 5
    assert org.patch(site.path, scan_schedule="off")["next_scan_at"] is None


def test_a_test_key_cannot_cause_live_scans(org, new_key):
    body = {"name": "Probe", "url": HOME, "scan_schedule": "daily"}
    assert "scan_schedule" in new_key(org, mode="TEST").post("/sites", body, 422)["errors"]


def test_the_scanner_gets_the_sites_settings_as_they_are_at_its_start(org, site):
    request(site)
    org.patch(site.path, max_pages=7, exclude=["shop/*", HOME + "intern/", "*.php"])
    assignment = start(site).assignment
    assert (assignment["max_pages"], assignment["exclude"]) == (7, ["/shop/*", "/intern/", "*.php"])


def test_the_published_plugins_button_queues_a_scan_that_it_then_sees(site):
    request(site, pages=[HOME])
    start(site).scan(pages=[CONTACT])
    scan = site.post(f"/api/v1/sites/{site.id}/scans", [], 202)["data"]
    assert site.get(f"/api/v1/sites/{site.id}")["data"]["running_scan"] == scan


def test_metrics_show_the_backlog(app, site, configure):
    configure(BRIDGE_METRICS_TOKEN="m" * 32)
    request(site)
    metrics = app.test_client().get("/metrics", headers={"Authorization": f"Bearer {'m' * 32}"}).text
    assert "a11y_bridge_queued_scans 1.0" in metrics
