"""The pages that a scan has done: it goes on from them, and the next one takes over those that have not changed."""

import pytest
from sqlalchemy import select

from bridge import db
from bridge.barriers import limit
from bridge.scheduling.attempts import MOST_LAPSES
from bridge.scheduling.model import Checkpoint
from tests.support.clients import CONTACT, HOME, changes, image
from tests.support.scanner import entry, request, start

FINGERPRINT = {"url": HOME, "digest": "1f", "sources": [HOME + "shop.css"]}
UNCHANGED = {"url": HOME, "unchanged": True}


@pytest.fixture
def first(site):
    request(site)
    (attempt := start(site)).progress(entry(HOME, image("team")), fingerprint=FINGERPRINT)
    return attempt.finish(entry(CONTACT), whole_site=True)


def night(site, **more):
    request(site, changed_only=True)
    return start(site, **more)


def test_an_unchanged_page_keeps_its_result_and_counts_as_assessed(site, first):
    for _ in range(2):
        attempt = night(site)
        told = attempt.assignment
        assert (told["fingerprints"], told["sources"]) == ([FINGERPRINT | {"sources": [0]}], FINGERPRINT["sources"])
        scan = attempt.finish(UNCHANGED, entry(CONTACT), whole_site=True)
        assert (scan["pages_assessed"], scan["pages_unchanged"], scan["open_findings"], changes(scan)) == (2, 1, 1, {})
    with db.reading() as session:
        assert list(session.scalars(select(Checkpoint.scan_id))) == [scan["id"]]


def test_a_page_that_was_not_compared_is_not_in_the_result(site, first):
    assert night(site).finish(entry(CONTACT))["pages_assessed"] == 1


def test_all_is_opened_on_request_by_another_version_and_after_a_week(site, first, travel):
    request(site, changed_only=True)
    request(site)
    attempts = [start(site)]
    attempts[0].finish()
    attempts.append(night(site, version="2"))
    attempts[1].finish()
    travel(days=7)
    assert [one.assignment["fingerprints"] for one in (*attempts, night(site))] == [[], [], []]


def test_a_scheduled_scan_opens_only_what_has_changed(org, site, first, travel, chores):
    org.patch(site.path, scan_schedule="daily")
    travel(days=1)
    chores()
    request(site, pages=[HOME])
    attempt = start(site)
    attempt.progress(entry(HOME), fingerprint=FINGERPRINT | {"digest": "2e"})
    attempt.finish()
    assert [one["digest"] for one in start(site).assignment["fingerprints"]] == ["2e"]


def test_a_discarded_scans_pages_are_opened_again(org, site, first):
    org.delete(f"/scans/{first['id']}")
    assert night(site).assignment["fingerprints"] == []


def test_a_discard_during_the_night_loses_no_page(org, site, first):
    attempt = night(site)
    org.delete(f"/scans/{first['id']}")
    assert attempt.finish(UNCHANGED)["open_findings"] == 1


def test_a_scan_goes_on_from_its_pages_however_often_it_is_handed_back(site):
    request(site)
    start(site).post("/attempt/hand-back", status=204)
    (attempt := start(site)).progress(entry(HOME, image("team")), trail={"links": [CONTACT]})
    for _ in range(MOST_LAPSES + 1):
        attempt.post("/attempt/hand-back", status=204)
        attempt = start(site)
    assert attempt.assignment["done"] == [{"key": HOME, "entry": {"url": HOME}, "trail": {"links": [CONTACT]}}]
    scan = attempt.finish(entry(CONTACT))
    assert (scan["pages_assessed"], scan["open_findings"]) == (2, 1)


def test_a_scan_that_has_done_nothing_gets_its_time_anew(site, travel):
    request(site)
    start(site).post("/attempt/hand-back", status=204)
    travel(hours=5)
    assert start(site).assignment["seconds"] == 3 * 3600


def test_a_newer_scanner_does_not_go_on_from_an_older_ones_pages(site):
    request(site)
    (attempt := start(site)).progress(entry(HOME))
    attempt.post("/attempt/hand-back", status=204)
    assert start(site, version="2").assignment["done"] == []


def test_a_scan_that_cannot_go_on_reports_what_it_has_and_removes_nothing(site, first, travel, chores):
    attempt = night(site)
    attempt.progress(entry(CONTACT, image("map", CONTACT)))
    travel(hours=4)
    chores()
    scan = site.get(f"/scans/{attempt.id}")
    assert (scan["status"], changes(scan), len(site.barriers())) == ("completed", {"new": 1}, 2)
    assert "ran out of time" in scan["notes"][0]


def test_a_page_that_is_sent_again_replaces_itself(site, first):
    (attempt := night(site)).progress(entry(HOME), fingerprint=FINGERPRINT)
    scan = attempt.finish({"url": HOME, "error": "A bot check \ud83d"}, entry(CONTACT))
    assert (scan["pages_failed"], changes(scan), night(site).assignment["fingerprints"]) == (1, {}, [])


def test_a_page_that_cannot_be_read_fails_alone(site):
    request(site)
    scan = start(site).finish({"url": HOME, "violations": 7}, entry(CONTACT))
    assert (scan["pages_assessed"], scan["pages_failed"]) == (1, 1)


@pytest.mark.parametrize(("advisory", "assessed", "notes"), [(True, 2, 0), (False, 1, 1)])
def test_past_the_limit_of_barriers_advice_is_cut_and_then_the_largest_page_fails(
    site, monkeypatch, advisory, assessed, notes
):
    monkeypatch.setattr(limit, "MOST_BARRIERS", 3)
    request(site)
    crowded = entry(HOME, *(image(name, advisory=advisory) for name in ("rye", "oat", "spelt")))
    scan = start(site).finish(crowded, entry(CONTACT, image("map", CONTACT)))
    assert (scan["pages_assessed"], scan["open_findings"], len(scan["notes"])) == (assessed, 1, notes)


def test_pages_with_barriers_are_named_by_their_last_look(site, first, travel):
    travel(hours=1)
    request(site, pages=[CONTACT])
    start(site).scan(image("map", CONTACT))
    assert night(site).assignment["pages_with_barriers"] == [HOME, CONTACT]
