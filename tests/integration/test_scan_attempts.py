"""A requested scan, from its scanner's start to its one result."""

import pytest

from bridge.scheduling.attempts import MOST_LAPSES
from tests.support.clients import CONTACT, HOME, image
from tests.support.reports import axe
from tests.support.scanner import Attempt, next_attempt, request, start

pytestmark = pytest.mark.one_database


@pytest.fixture
def attempt(site):
    request(site)
    return start(site)


@pytest.fixture
def silence(travel, chores):
    def outlast_the_lease():
        travel(seconds=31)
        chores()

    return outlast_the_lease


def scan_pages(site, pages, *findings):
    request(site, pages=pages)
    return start(site).scan(*findings, pages=pages)


def test_a_running_scan_shows_its_progress(site, attempt):
    attempt.progress(done=3, total=8)
    scan = site.get(f"/scans/{attempt.id}")
    assert (scan["status"], scan["progress"]) == ("running", {"done": 3, "total": 8})


def test_a_result_finishes_the_requested_scan_once(org, attempt):
    scan = attempt.finish(axe())
    attempt.finish(axe(), status=401)
    assert (scan["id"], scan["scanner"], scan["preview"], scan["progress"]) == (attempt.id, "a11y-bridge", False, None)
    assert [event["type"] for event in org.events()] == ["scan.completed"]


def test_a_job_that_was_offered_twice_starts_once(attempt):
    assert attempt.start(status=409).assignment["code"] == "scan_taken"


def test_a_credential_cannot_be_turned_into_the_next(attempt):
    Attempt(attempt.send, attempt.credential.replace("_1_", "_2_")).start(status=401)


def test_a_silent_scanner_may_go_on_until_another_starts(site, attempt, silence):
    silence()
    assert site.get(f"/scans/{attempt.id}")["status"] == "queued"
    attempt.progress()
    assert next_attempt(site) is None


def test_progress_renews_the_lease(site, attempt, travel, chores):
    for _ in range(2):
        attempt.progress()
        travel(seconds=20)
    chores()
    assert site.get(f"/scans/{attempt.id}")["status"] == "running"


def test_a_scan_that_gets_on_between_its_lapses_does_not_fail(site, silence):
    request(site)
    for _ in range(MOST_LAPSES):
        start(site).progress(axe())
        silence()
    assert start(site).assignment["seconds"] == pytest.approx(3 * 3600 - 31 * MOST_LAPSES, abs=20)


def test_a_replaced_scanner_has_no_say(site, attempt, silence):
    silence()
    successor = start(site)
    attempt.scan(status=401)
    assert successor.scan(pages=[HOME])["id"] == attempt.id


def test_a_scan_that_is_handed_back_is_next_at_once(site, attempt):
    attempt.post("/attempt/hand-back", status=204)
    assert next_attempt(site).id == attempt.id


def test_a_scan_that_keeps_losing_its_scanner_fails_once(org, site, silence):
    request(site)
    for _ in range(MOST_LAPSES):
        last = start(site)
        silence()
    last.scan(status=401)
    assert ([event["type"] for event in org.events()], next_attempt(site)) == (["scan.failed"], None)


def test_a_scan_that_never_ends_fails(site, attempt, travel, chores):
    travel(hours=3, minutes=10)
    attempt.progress()
    chores()
    assert "ran out of time" in site.get(f"/scans/{attempt.id}")["error"]


def test_discarding_the_scan_stops_its_scanner(org, attempt):
    org.delete(f"/scans/{attempt.id}")
    attempt.progress(status=401)


def test_deleting_the_site_stops_its_scanner(org, site, attempt):
    request(site, pages=[HOME])
    org.delete(site.path)
    attempt.progress(status=401)
    assert next_attempt(org) is None


def test_pages_left_out_are_noticed(attempt):
    assert attempt.finish(axe(), pages_left_out=12)["notice"].endswith("Pages left out: 12.")


def test_a_new_pages_barrier_is_new_after_a_first_scan_that_was_cut_short(site, attempt):
    attempt.finish(axe(), pages_left_out=12)
    assert scan_pages(site, [CONTACT], image("neu", CONTACT))["diff"]["new_barriers"] == 1


def test_a_long_scan_does_not_undo_what_was_found_while_it_ran(site, travel):
    scan_pages(site, [HOME], image("alt"))
    travel(minutes=1)
    request(site)
    long = start(site)
    travel(seconds=10)
    scan_pages(site, [HOME, CONTACT], image("neu", CONTACT))
    travel(seconds=10)
    result = long.scan(image("alt"), pages=[HOME], whole_site=True)
    assert result["diff"]["new_barriers"] == 0
    assert ["neu" in barrier["html_snippet"] for barrier in site.barriers()] == [True]


def test_a_long_scan_still_raises_the_alarm_for_its_other_pages(site, travel):
    scan_pages(site, [HOME, CONTACT])
    travel(minutes=1)
    request(site)
    long = start(site)
    travel(seconds=10)
    scan_pages(site, [CONTACT])
    assert long.scan(image("neu"), pages=[HOME, CONTACT], whole_site=True)["diff"]["new_barriers"] == 1
