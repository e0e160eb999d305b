import pytest

from bridge import db
from bridge.accounts import keys
from bridge.accounts.actor import Actor
from bridge.usecases.revoke_key import revoke_key

pytestmark = pytest.mark.one_database

ALL = "/webhook-subscriptions"


@pytest.fixture
def narrow(org, new_key):
    return new_key(org, "webhooks:manage", "scans:read")


def test_a_family_needs_its_read_scope(org, narrow, new_key, receiver):
    url = receiver.hook().url
    for events in (["declaration.*"], ["scan.failed", "declaration.outdated"]):
        assert narrow.post(ALL, {"url": url, "events": events}, 403)["missing_scopes"] == ["declarations:read"]
    assert new_key(org, "webhooks:manage").post(ALL, {"url": url}, 403)["code"] == "missing_scopes"
    assert new_key(org, "scans:read").post(ALL, {"url": url}, 403)["missing_scopes"] == ["webhooks:manage"]


def test_a_wildcard_means_what_its_key_may_read_at_the_time(org, narrow, site, receiver, deliver):
    hook = narrow.subscribe(receiver.hook(), events=["*"])
    site.declare()
    with db.transaction() as session:
        keys.grant(session, Actor.command(org.org_id), narrow.id, ["declarations:read"])
    site.declare(markdown="# Neu")
    deliver()
    assert [event["data"]["version"] for event in hook.events] == [2]


def test_a_narrow_key_reads_no_wider_family_in_events_or_logs(org, narrow, site, receiver, deliver):
    hook = org.subscribe(receiver.hook(400))
    site.scan()
    site.declare()
    deliver()
    hidden = org.log(hook)[0]
    assert [event["type"] for event in narrow.events()] == ["scan.completed"]
    assert [delivery["event_type"] for delivery in narrow.log(hook)] == ["scan.completed"]
    assert narrow.log(hook, f"event_id={hidden['event_id']}") == []
    for path in (
        "/events?type=declaration.*",
        f"/events/{hidden['event_id']}",
        f"{hook.path}/deliveries?event_type=declaration.published",
        f"/webhook-deliveries/{hidden['id']}",
    ):
        narrow.get(path, 403)
    narrow.post(f"/webhook-deliveries/{hidden['id']}/retry", status=403)
    assert narrow.post(f"{hook.path}/replay", {"since": 0}, 202)["count"] == 1


def test_a_narrow_key_cannot_turn_a_wider_subscription_to_itself(org, narrow, site, receiver):
    mine = receiver.hook().url
    wildcard, named = org.subscribe(receiver.hook()), org.subscribe(receiver.hook(), events=["declaration.*"])
    narrow.patch(wildcard.path, 403, url=mine)
    narrow.patch(wildcard.path, 403, events=["scan.*"])
    narrow.patch(named.path, 403, url=mine)
    site.declare()
    narrow.patch(named.path, 403, url=mine, events=["scan.*"])  # a declaration waits in its log
    assert narrow.patch(wildcard.path, description="Renamed")["url"] == wildcard.url


def test_revoking_a_key_pauses_its_subscriptions_for_good(org, narrow, site, receiver, deliver):
    theirs, ours = narrow.subscribe(receiver.hook()), org.subscribe(receiver.hook())
    site.scan()
    with db.transaction() as session:
        revoke_key(session, Actor.command(org.org_id), narrow.id)
    deliver()
    assert (org.statuses(theirs), org.statuses(ours)) == (["held"], ["succeeded"])
    assert org.patch(theirs.path, 409, state="ACTIVE")["code"] == "key_revoked"


def test_the_modes_share_sites_and_nothing_else(org, new_key, receiver, deliver):
    tester, site = new_key(org, mode="TEST"), org.site(mode="TEST")
    live_hook, test_hook = org.subscribe(receiver.hook()), tester.subscribe(receiver.hook())
    site.scan(external_id="1")
    site.declare()
    assert org.get(site.path)["last_contact_at"] is None
    assert org.post(f"{site.path}/scans", {"status": "completed", "findings": [], "external_id": "1"})["diff"] is None
    assert org.post(f"{site.path}/declarations", {"markdown": "Live"})["version"] == 1
    deliver()
    for key, hook, mode in ((org, live_hook, "LIVE"), (tester, test_hook, "TEST")):
        assert [event["mode"] for event in hook.events + key.events()] == [mode] * 4
        assert [one["mode"] for one in key.list(f"{site.path}/scans") + key.list(ALL)] == [mode] * 2


def test_a_test_key_makes_no_live_token_and_deletes_no_site_with_live_data(org, new_key):
    tester, site = new_key(org, mode="TEST"), org.site(mode="TEST")
    tester.post(f"{site.path}/tokens", {"mode": "LIVE"}, 403)
    org.post(f"{site.path}/declarations", {"markdown": "Live"})
    tester.delete(site.path, 403)


def test_a_key_makes_no_token_that_is_stronger_than_itself(org, site, new_key):
    refusal = new_key(org, "sites:manage", "scans:read").post(f"{site.path}/tokens", {}, 403)
    assert refusal["missing_scopes"] == ["declarations:read", "declarations:write", "scans:write"]


@pytest.mark.parametrize("scope", ["scans:read", "declarations:read"])
def test_any_read_scope_lists_sites(org, site, new_key, scope):
    key = new_key(org, scope)
    assert key.list("/sites") == [key.get(site.path)]
