"""Nothing is lost in a pause or an outage, and somebody hears of it."""

import json

import pytest

from bridge.worker import mailer
from tests.support.receiver import answer

pytestmark = pytest.mark.one_database


@pytest.fixture
def send(site, deliver):
    def scans(count=1):
        for _ in range(count):
            site.scan()
        deliver()

    return scans


@pytest.fixture
def change(org, deliver):
    def patch(hook, **values):
        org.patch(hook.path, **values)
        deliver()

    return patch


def outages(org):
    return org.get("/events?type=webhook.failing")["data"]


def test_a_backlog_survives_switching_on_too_early(org, receiver, send, change):
    hook = org.subscribe(receiver.hook(410), state="PAUSED")
    send(5)
    change(hook, state="ACTIVE")
    hook.answers = [200]
    change(hook, state="ACTIVE")
    assert org.statuses(hook) == ["succeeded"] * 5


def test_a_corrected_address_gets_what_failed_at_the_mistyped_one(org, receiver, send, change):
    hook, right = org.subscribe(receiver.hook(404), state="PAUSED"), receiver.hook()
    send(5)
    change(hook, state="ACTIVE")
    change(hook, url=right.url)
    assert org.statuses(hook) == ["succeeded"] * 5 and len(right.requests) == 5


def test_so_does_what_was_under_way_to_it(org, receiver, send):
    def corrected_meanwhile(connection):
        org.patch(hook.path, url=right.url)
        answer(404)(connection)

    hook, right = org.subscribe(receiver.hook(corrected_meanwhile)), receiver.hook()
    send()
    assert org.statuses(hook) == ["succeeded"] and len(right.requests) == 1


def test_missed_events_stay_on_the_overview_after_a_successful_test(org, owner, receiver, send, deliver):
    hook = org.subscribe(receiver.hook(404, 200))
    send()
    org.post(f"{hook.path}/test", {}, 202), deliver()
    assert "Events that it has missed: 1" in owner.get("")


@pytest.mark.parametrize("days", [4, 90])
def test_a_long_pause_loses_nothing(org, receiver, send, change, travel, chores, days):
    hook = org.subscribe(receiver.hook(), state="PAUSED", events=["scan.*"])
    send(2)
    travel(days=days)
    chores()
    change(hook, state="ACTIVE")
    assert hook.types == ["scan.completed"] * 2


def test_switching_on_sends_only_what_failed_since_the_last_success(org, receiver, send, change):
    hook = org.subscribe(receiver.hook(400, 200, 400, 200), max_in_flight=1)
    send(3)
    change(hook, state="ACTIVE")
    assert org.statuses(hook) == ["failed", "succeeded", "succeeded"]


def test_a_successful_test_drops_the_error_and_keeps_the_backlog(org, receiver, send, change, deliver):
    hook = org.subscribe(receiver.hook(410, 200))
    send()
    org.post(f"{hook.path}/test", status=202)
    deliver()
    assert org.get(hook.path)["last_error"] is None
    change(hook, state="ACTIVE")
    assert hook.types == ["scan.completed", "webhook.test", "scan.completed"]


@pytest.mark.parametrize("status", [200, 503])
def test_switching_on_twice_sends_once(org, receiver, send, change, status):
    hook = org.subscribe(receiver.hook(status), state="PAUSED")
    send()
    change(hook, state="ACTIVE")
    change(hook, state="ACTIVE")
    assert len(hook.requests) == 1


def test_a_skipped_backlog_stays_unsent(org, receiver, send, change):
    hook = org.subscribe(receiver.hook(410, 200), max_in_flight=1)
    send(3)
    change(hook, state="ACTIVE", skip_backlog=True)
    change(hook, state="PAUSED")
    change(hook, state="ACTIVE")
    assert (org.statuses(hook), len(hook.requests)) == (["failed"] * 3, 1)


def test_skipping_needs_the_state_active(org, receiver):
    hook = org.subscribe(receiver.hook())
    assert "skip_backlog" in org.patch(hook.path, 422, skip_backlog=True)["errors"]


def test_a_replay_sends_waiting_retries_now(org, receiver, send, deliver):
    hook = org.subscribe(receiver.hook(503, 503, 200))
    send(2)
    assert org.post(f"{hook.path}/replay", {"since": 0}, 202)["count"] == 2
    deliver()
    assert org.statuses(hook) == ["succeeded"] * 2


def test_a_corrected_address_gets_waiting_retries_now(org, receiver, send, change):
    hook, right = org.subscribe(receiver.hook(answer(503, headers={"Retry-After": 600}))), receiver.hook()
    send(2)
    change(hook, url=right.url)
    assert len(right.requests) == 2


@pytest.mark.parametrize("refusal", [429, *(answer(status, headers={"Retry-After": 600}) for status in (429, 503))])
def test_the_whole_subscription_waits_when_asked(org, receiver, send, travel, deliver, refusal):
    hook = org.subscribe(receiver.hook(refusal, 200), max_in_flight=1)
    send(3)
    send()
    assert len(hook.requests) == 1
    travel(seconds=601)
    deliver()
    assert org.statuses(hook) == ["succeeded"] * 4


@pytest.mark.parametrize("status", [404, 503])
def test_one_failure_is_told_once_after_a_day(org, receiver, send, travel, chores, status):
    org.subscribe(receiver.hook(status), events=["scan.*"])
    send()
    for hours, told in ((23, 0), (1, 1), (24, 1)):
        travel(hours=hours)
        chores()
        assert len(outages(org)) == told


def test_those_in_charge_get_one_mail_about_an_outage(org, owner, mail, receiver, send, travel, chores):
    org.subscribe(receiver.hook(503), description="CRM")
    send()
    for _ in range(2):
        travel(hours=24)
        chores()
        while mailer.send_next():
            pass
    assert [(one["To"], one["Subject"]) for one in mail.messages] == [(owner.email, "Webhook keeps failing: CRM")]


def test_a_new_outage_after_a_recovery_is_told_again(org, receiver, send, travel, chores):
    org.subscribe(receiver.hook(404, 200, 404), events=["scan.*"])
    for told in (1, 1, 2):
        send()
        travel(hours=24)
        chores()
        assert len(outages(org)) == told


def test_events_about_an_endpoint_tell_only_its_host(org, receiver, send, travel, chores):
    hook = org.subscribe(receiver.hook(404, 410, tail="geheim?password=geheim"), events=["scan.*"])
    send()
    travel(hours=24)
    chores()
    send()
    org.post(f"{hook.path}/test", status=202)
    events = org.get("/events?type=webhook.*")["data"]
    assert [event["data"]["url"] for event in events] == [f"https://127.0.0.1:{receiver.server_port}/…"] * 3
    assert "geheim" not in json.dumps(events)


def test_a_deleted_chat_hook_is_gone(org, receiver, send):
    hook = org.subscribe(
        receiver.hook(answer(404, b'{"message": "Unknown Webhook", "code": 10015}')), format="mattermost"
    )
    deleted = org.subscribe(receiver.hook(answer(404, b"no_service")), format="slack")
    send()
    assert [org.get(one.path)["disabled_reason"] for one in (hook, deleted)] == [None, "gone"]


@pytest.mark.parametrize("path", ["…x", "…/T0/B0", "x…y", "%E2%80%A6x", "...x", "…?wait=true"])
def test_a_masked_address_with_added_text_is_refused(org, receiver, path):
    hook = org.subscribe(receiver.hook(), format="slack")
    url = org.get(hook.path)["url"].replace("…", path)
    assert "url" in org.patch(hook.path, 422, url=url)["errors"]
