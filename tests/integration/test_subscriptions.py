import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from bridge import clock, db
from bridge.delivery.model import Attempt, Delivery

pytestmark = pytest.mark.one_database

ALL = "/webhook-subscriptions"


@pytest.fixture
def fill(org, receiver):
    """Subscribes one endpoint so many times, and returns the body that does it."""

    def up_to(count):
        body = {"url": receiver.hook().url}
        for _ in range(count):
            org.post(ALL, body)
        return body

    return up_to


def test_no_race_makes_a_twenty_sixth(org, new_key, fill, monkeypatch):
    keys = [org, new_key(org)]  # requests with the same key would wait for its row anyway
    body, both_have_counted, count = fill(24), threading.Barrier(2), db.count

    def count_and_wait(*args):
        counted = count(*args)
        with suppress(threading.BrokenBarrierError):  # the lock keeps the other request from getting here
            both_have_counted.wait(1)
        return counted

    monkeypatch.setattr(db, "count", count_and_wait)
    with ThreadPoolExecutor(2) as pool:
        statuses = pool.map(lambda key: key.request("POST", ALL, body).status_code, keys)
    assert sorted(statuses) == [201, 409]


def test_each_mode_has_its_own_twenty_five(org, new_key, fill):
    assert new_key(org, mode="TEST").request("POST", ALL, fill(25)).status_code == 201


def test_deleting_one_of_twenty_five_makes_room(org, fill):
    body = fill(25)
    org.delete(f"{ALL}/{org.list(ALL)[0]['id']}")
    assert org.request("POST", ALL, body).status_code == 201


@pytest.mark.parametrize(
    "wrong", [{"events": ["scan.done"]}, {"site_ids": []}, {"site_id": "x"}, {"max_in_flight": 0}, {"state": "OFF"}]
)
def test_a_mistake_is_refused_rather_than_widening_the_filter(org, receiver, wrong):
    assert org.post(ALL, {"url": receiver.hook().url, **wrong}, 422)["errors"].keys() == wrong.keys()


def test_a_site_filter_holds_even_after_its_site_is_deleted(org, outsider, site, receiver, deliver):
    org.post(ALL, {"url": receiver.hook().url, "site_ids": [outsider.site().id]}, 422)
    hook, other = org.subscribe(receiver.hook(), site_ids=[site.id]), org.site()
    site.scan()
    other.scan()
    org.delete(site.path)
    other.scan()
    deliver()
    assert [event["context"]["site_id"] for event in hook.events] == [site.id]


def test_a_new_site_filter_keeps_back_what_was_queued_for_other_sites(org, site, receiver, deliver):
    hook = org.subscribe(receiver.hook(), state="PAUSED")
    org.site().scan()
    site.scan()
    org.patch(hook.path, site_ids=[site.id], state="ACTIVE")
    deliver()
    org.post(f"{hook.path}/replay", {"since": 0}, 202)
    deliver()
    assert [event["context"]["site_id"] for event in hook.events] == [site.id]


@pytest.fixture
def hook(org, receiver):
    return org.subscribe(receiver.hook())


@pytest.fixture
def signatures(site, hook, deliver):
    def of_the_next_webhook():
        site.scan()
        deliver()
        return hook.requests[-1].headers["webhook-signature"].split()

    return of_the_next_webhook


def rotate(org, hook, **body):
    return org.post(f"{hook.path}/rotate-secret", body, 200)["secret"]


def test_after_a_rotation_both_secrets_sign(org, hook, signatures):
    new = rotate(org, hook)
    assert len(signatures()) == 2 and hook.verified() == hook.verified(secret=new)


def test_the_newest_secrets_signature_is_last(org, hook, signatures):
    new = rotate(org, hook)
    last = signatures()[-1]
    hook.requests[-1].headers.replace_header("webhook-signature", last)
    assert hook.verified(secret=new)


def test_a_rotation_without_overlap_ends_every_older_secret(org, hook, signatures):
    rotate(org, hook)
    newest = rotate(org, hook, overlap_seconds=0)
    assert len(signatures()) == 1 and hook.verified(secret=newest)


@pytest.mark.parametrize(("hours", "secrets"), [(23, 2), (24, 1)])
def test_an_old_secret_signs_for_a_day(org, hook, signatures, travel, hours, secrets):
    rotate(org, hook)
    travel(hours=hours)
    assert len(signatures()) == secrets


def test_a_rotated_secret_is_not_shown_again(org, hook):
    rotate(org, hook)
    assert "secret" not in org.get(hook.path)


def test_a_test_event_is_tried_once_in_any_state_and_never_disables(org, site, receiver, deliver, configure):
    configure(BRIDGE_DISABLE_AFTER="0")
    hook, bystander = org.subscribe(receiver.hook(500), state="PAUSED"), org.subscribe(receiver.hook())
    site.scan()
    for _ in range(11):
        org.post(f"{hook.path}/test", status=202)
    deliver()
    assert org.statuses(hook) == ["held"] + ["failed"] * 11
    assert (hook.verified()["test"], org.get(hook.path)["state"]) == (True, "PAUSED")
    assert bystander.types == ["scan.completed"]


def test_retry_and_replay_send_the_same_event_again(org, site, receiver, deliver, travel):
    hook = org.subscribe(receiver.hook(400))
    site.scan()
    since = clock.now().isoformat()
    site.scan()
    site.scan()
    deliver()
    travel(days=5)
    hook.answers = [200]
    assert org.post(f"{hook.path}/replay", {"since": since}, 202)["count"] == 2
    deliver()
    (failed,) = org.log(hook, "status=failed")
    assert org.post(f"/webhook-deliveries/{failed['id']}/retry", status=202)["status"] == "pending"
    deliver()
    assert [attempt["status_code"] for attempt in org.last_delivery(hook)["attempts"]] == [400, 200]
    assert sorted(hook.events[:3], key=str) == sorted(hook.events[3:], key=str)


def test_lists_page_without_gaps_or_repeats(org, site):
    other = org.site()
    scans = [site.scan()["id"] for _ in range(6)]
    seen, cursor = [], ""
    while cursor is not None:
        page = org.get(f"/events?limit=2&site_id={site.id}&type=scan.*&cursor={cursor}")
        seen, cursor = [event["data"]["id"] for event in reversed(page["data"])] + seen, page["next_cursor"]
        assert page["data"]
        site.scan()
        other.scan()
    assert seen == scans
    org.get("/events?limit=101", 422)


def test_the_log_is_pruned_in_batches_after_thirty_days(org, site, receiver, deliver, travel, chores, monkeypatch):
    monkeypatch.setattr(db, "BATCH", 2)
    org.subscribe(receiver.hook(), events=["scan.*", "declaration.*"])
    kept = [f"/scans/{site.scan()['id']}" for _ in range(4)] + [f"/declarations/{site.declare()['id']}"]
    deliver()
    for days, left in ((29, 5), (2, 0)):
        travel(days=days)
        chores()
        events = [event for event in org.events() if event["type"] != "site.silent"]  # which these days bring about
        with db.reading() as session:
            assert (len(events), session.query(Delivery).count(), session.query(Attempt).count()) == (left,) * 3
    assert all(org.get(path) for path in kept)
