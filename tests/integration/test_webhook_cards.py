"""What a webhook's card and its log say about it."""

import pytest

from tests.support.visitor import figure, rows

pytestmark = pytest.mark.one_database

NOTHING = "No event can reach this webhook."


def test_a_webhook_without_limits_hears_all_events(org, owner, receiver):
    org.subscribe(receiver.hook())
    assert figure(owner.get("webhooks"), "Events") == "All"


def test_a_site_filter_hides_events_about_other_webhooks(org, owner, site, receiver):
    org.subscribe(receiver.hook(), events=["scan.failed", "webhook.*"], site_ids=[site.id])
    assert figure(owner.get("webhooks"), "Events") == "scan.failed"


def test_a_keys_scopes_hide_the_families_that_it_cannot_read(org, owner, new_key, receiver):
    new_key(org, "webhooks:manage", "declarations:read").subscribe(receiver.hook())
    listed = figure(owner.get("webhooks"), "Events").split(", ")
    assert {name.partition(".")[0] for name in listed} == {"declaration", "webhook"}


def test_a_webhook_whose_sites_are_all_deleted_says_that_it_hears_nothing(org, owner, site, receiver):
    org.subscribe(receiver.hook(), site_ids=[site.id])
    assert NOTHING not in owner.get("webhooks")
    org.delete(site.path)
    assert NOTHING in owner.get("webhooks")


def test_the_card_says_until_when_an_old_secret_signs(org, owner, receiver, travel):
    org.post(f"{org.subscribe(receiver.hook()).path}/rotate-secret", {"overlap_seconds": 600}, 200)
    assert figure(owner.get("webhooks"), "The old secret signs until").endswith(("CET", "CEST"))
    travel(seconds=601)
    assert "The old secret signs until" not in owner.get("webhooks")


def test_delivery_rows_name_their_site(org, owner, site, receiver):
    hook, gone = org.subscribe(receiver.hook()), org.site(name="Alt", url="https://alt.example/")
    gone.scan()
    org.delete(gone.path)
    site.scan()
    org.post(f"{hook.path}/test", status=202)
    listed = rows(owner.get(f"webhooks/{hook.id}/deliveries"), "Deliveries")
    assert [row[2] for row in listed] == ["–", "Café Müller 🍰", "Deleted site"]
