from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from bridge import clock
from bridge.watching import silence
from bridge.worker import sweep


def ago(days):
    return clock.iso(clock.now() - timedelta(days=days))


@pytest.fixture
def announced(org, chores):
    def count():
        chores()
        return len(org.events("site.silent"))

    return count


@pytest.fixture
def silent(site, announced):
    site.first = site.scan(finished_at=ago(30))
    assert announced() == 1
    return site


def test_a_site_is_announced_when_its_days_have_passed(site, announced, travel):
    site.scan()
    travel(days=14, seconds=-30)
    assert announced() == 0
    travel(seconds=60)
    assert announced() == 1


def test_a_site_without_a_result_or_without_a_limit_is_not_silent(org, site, announced):
    org.site(silence_days=None).scan(finished_at=ago(30))
    assert announced() == 0


def test_many_workers_announce_it_once(org, site):
    site.scan(finished_at=ago(30))
    with ThreadPoolExecutor(3) as workers:
        list(workers.map(sweep.in_batches, [silence.announce] * 3))
    assert [event["data"] for event in org.events("site.silent")] == [org.get(site.path)]


def test_what_does_not_count_does_not_put_it_off(site, announced):
    site.scan(finished_at=ago(30))
    site.declare()
    site.scan(scanner="a11y-bridge-sample")
    site.post("/sites/current/scans?preview=true", {"status": "completed", "findings": []})
    site.post("/sites/current/scans", {"status": "failed"})
    assert announced() == 1


def test_a_new_silence_after_a_new_scan_is_announced(silent, announced, travel):
    silent.scan()
    travel(days=15)
    assert announced() == 2


def test_a_scan_that_arrives_too_old_does_not_repeat_it(silent, announced):
    silent.scan(finished_at=ago(20))
    assert announced() == 1


def test_changing_the_days_does_not_repeat_it(org, silent, announced):
    for days in (60, None, 7):
        org.patch(silent.path, silence_days=days)
        assert announced() == 1


def test_fewer_days_can_begin_a_new_silence(org, silent, announced):
    silent.scan(finished_at=ago(3))
    org.patch(silent.path, silence_days=2)
    assert announced() == 2


def test_discarding_the_scan_that_ended_it_does_not_repeat_it(org, silent, announced):
    org.delete(f"/scans/{silent.scan()['id']}")
    assert announced() == 1


def test_discarding_the_only_recent_scan_reveals_it(org, site, announced):
    site.scan(finished_at=ago(30))
    org.delete(f"/scans/{site.scan()['id']}")
    assert announced() == 1


def test_each_mode_has_its_own_silence(org, silent, new_key, announced):
    tester = new_key(org, mode="TEST")
    tester.post(f"{silent.path}/scans", {"status": "completed", "findings": [], "finished_at": ago(40)})
    assert (announced(), len(tester.events("site.silent"))) == (1, 1)


def test_it_passes_the_filters_of_its_own_site_only(org, site, receiver, chores, deliver):
    own = org.subscribe(receiver.hook(), events=["site.*"], site_ids=[site.id], only_regressions=True)
    other = org.subscribe(receiver.hook(), events=["site.*"], site_ids=[org.site().id])
    site.scan(finished_at=ago(30))
    chores()
    deliver()
    assert (own.types, other.types) == (["site.silent"], [])


def test_reading_it_takes_the_scope_for_scans(org, new_key):
    assert "scans:read" in str(new_key(org, "declarations:read").get("/events?type=site.silent", 403))
