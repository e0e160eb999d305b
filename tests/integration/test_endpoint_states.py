import pytest

from bridge import db, ids
from bridge.delivery import claims, leases
from bridge.delivery.attempt import SubscriptionSnapshot
from bridge.outbound import outcome, transport
from bridge.subscriptions.model import Subscription

pytestmark = pytest.mark.one_database


@pytest.fixture
def fail(site, deliver):
    def times(count):
        for _ in range(count):
            site.scan()
        deliver()

    return times


def state(org, hook):
    subscription = org.get(hook.path)
    return subscription["state"], subscription["disabled_reason"]


def test_410_disables_and_the_backlog_is_held_until_it_is_active_again(org, receiver, deliver, fail):
    hook = org.subscribe(receiver.hook(410, 200), max_in_flight=1)
    fail(3)
    assert (state(org, hook), org.statuses(hook)) == (("DISABLED", "gone"), ["failed", "held", "held"])
    org.patch(hook.path, state="ACTIVE")
    deliver()
    assert (state(org, hook), org.statuses(hook)) == (("ACTIVE", None), ["succeeded"] * 3)


def test_an_address_that_is_internal_by_now_disables_without_a_connection(org, receiver, configure, fail):
    hook = org.subscribe(receiver.hook(host="localhost"))
    configure(BRIDGE_ALLOWED_NETWORKS="")
    fail(1)
    assert (state(org, hook), receiver.accepted) == (("DISABLED", "internal_address"), [])


def test_ten_failures_disable_only_once_they_span_a_day(org, receiver, travel, fail):
    hook = org.subscribe(receiver.hook(404))
    fail(12)
    assert state(org, hook) == ("ACTIVE", None)
    travel(hours=24)
    fail(1)
    assert state(org, hook) == ("DISABLED", "failures")
    assert "404" in org.get(hook.path)["last_error"]
    org.patch(hook.path, state="ACTIVE")
    fail(1)
    assert state(org, hook) == ("ACTIVE", None)


def test_nine_failures_do_not_disable_and_a_success_starts_the_count_again(org, receiver, travel, fail):
    hook = org.subscribe(receiver.hook(*[404] * 9, 200, 404))
    for _ in range(19):
        fail(1)
        travel(hours=6)
    assert state(org, hook) == ("ACTIVE", None)
    fail(1)
    assert state(org, hook) == ("DISABLED", "failures")


def test_a_hanging_endpoint_gets_one_slot_until_it_answers(org, receiver, monkeypatch, fail):
    def slots():
        with db.reading() as session:
            return SubscriptionSnapshot.of(session.get(Subscription, hook.id)).slots

    hook = org.subscribe(receiver.hook())
    with monkeypatch.context() as patch:
        patch.setattr(transport, "post", lambda *_: outcome.of_error("timeout"))
        fail(1)
    assert slots() == 1
    fail(1)
    assert slots() == 8


def test_held_deliveries_fail_when_their_window_ends(org, receiver, travel, chores, fail):
    hook = org.subscribe(receiver.hook(), state="PAUSED")
    fail(1)
    travel(hours=71)
    fail(1)
    travel(hours=2)
    chores()
    assert (org.statuses(hook), hook.requests) == (["failed", "held"], [])


def test_a_deleted_subscription_sends_nothing_more(org, site, receiver, deliver, chores):
    hook = org.subscribe(receiver.hook())
    site.scan()
    org.delete(hook.path)
    deliver()
    chores()
    assert hook.requests == []
    with db.reading() as session:
        assert session.get(Subscription, hook.id) is None


def test_what_a_dead_job_had_claimed_is_sent_once_its_lease_ends(org, site, receiver, deliver, travel):
    hook = org.subscribe(receiver.hook())
    site.scan()
    with db.transaction() as session:
        assert leases.take(session, hook.id, ids.new())
        assert not leases.take(session, hook.id, ids.new())
        assert len(claims.claim(session, SubscriptionSnapshot.of(session.get(Subscription, hook.id)), 8)) == 1
    for sent in (0, 1):
        with db.transaction() as session:
            leases.reclaim(session)
        deliver()
        assert len(hook.requests) == sent
        travel(seconds=16)


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]"])
def test_an_internal_address_cannot_be_saved(org, configure, host):
    configure(BRIDGE_ALLOWED_NETWORKS="")
    problem = org.post("/webhook-subscriptions", {"url": f"https://{host}/"}, 422)
    assert "internal network" in problem["errors"]["url"][0]
