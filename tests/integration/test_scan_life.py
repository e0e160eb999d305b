from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import barrier

pytestmark = pytest.mark.one_database

SCANS, RUNNING = "/sites/current/scans", {"status": "running", "external_id": 7, "scanner": "plugin"}


def test_a_running_scan_finishes_once(org, site):
    started = site.post(SCANS, RUNNING)
    assert org.events() == []
    with ThreadPoolExecutor(4) as pool:
        ends = list(pool.map(lambda _: site.scan(barrier(), external_id="7", status=200), range(4)))
    assert {(end["id"], end["status"], end["scanner"]) for end in ends} == {(started["id"], "completed", "plugin")}
    assert site.scan(external_id="7", status=409)["code"] == "scan_finished"
    (event,) = org.events()
    assert event["previous"] == {"status": "running"}


def test_a_scan_fails_after_two_hours_of_silence(org, site, travel, chores):
    scan = site.post(SCANS, RUNNING)
    travel(minutes=100)
    site.post(SCANS, RUNNING, 200)
    travel(minutes=100)
    chores()
    assert org.events() == []
    travel(minutes=21)
    with ThreadPoolExecutor(3) as workers:
        list(workers.map(lambda _: chores(), range(3)))
    (event,) = org.events("scan.failed")
    assert event["data"] == site.get(f"/scans/{scan['id']}") and "2 hours" in event["data"]["error"]


@pytest.mark.parametrize("zone", ["Europe/Berlin", "europe/berlin", "+02:00", "UTC+2"])
def test_a_time_without_a_zone_is_the_sites(org, zone):
    scan = org.site(timezone=zone).scan(finished_at="2026-09-13 10:14:00")
    assert scan["finished_at"] == "2026-09-13T08:14:00+00:00"


def test_an_ambiguous_time_names_its_cause(org, site):
    assert "timezone" in site.scan(finished_at="2026-09-13 10:14:00", status=422)["detail"]
    berlin = org.site(timezone="Europe/Berlin")
    assert "clocks" in berlin.scan(finished_at="2026-10-25 02:30:00", status=422)["detail"]


def test_too_many_findings_are_refused(site):
    assert "100,000" in site.scan(*[{}] * 100_001, status=422)["detail"]


def test_a_running_scan_needs_an_id_to_be_finished_by(site):
    assert "external_id" in site.post(SCANS, {"status": "running"}, 422)["errors"]


def test_a_result_is_taken_after_its_scan_was_given_up(org, site, travel, chores):
    started = site.post(SCANS, RUNNING)
    travel(hours=3)
    chores()
    result = site.scan(barrier(), external_id="7", status=200)
    assert (result["id"], result["status"], result["error"]) == (started["id"], "completed", None)
    assert org.events("scan.completed")[0]["previous"] == {"status": "failed"}


def test_a_scan_that_failed_in_our_words_was_not_given_up(site):
    site.post(SCANS, {"status": "failed", "external_id": "7", "error": "No result arrived within 2 hours."})
    assert site.scan(external_id="7", status=409)["code"] == "scan_finished"


def test_an_empty_report_is_a_failed_scan(site):
    assert site.report(b"")["status"] == "failed"
