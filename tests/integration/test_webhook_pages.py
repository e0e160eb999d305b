"""What the pages say about a webhook's deliveries, and its edit form."""

import re
from html import unescape

import pytest

from tests.support.visitor import figure, words

pytestmark = pytest.mark.one_database


def open_form(owner, hook):
    page = owner.get(f"webhooks/{hook.id}")
    hidden = {name: unescape(re.search(rf'name="{name}"[^>]* value="([^"]+)"', page)[1]) for name in ("shown", "url")}
    return {**hidden, "format": "json", "language": "de", "description": "", "max_in_flight": 8}


def test_a_card_counts_what_is_held_and_failed(org, site, owner, receiver, deliver):
    hook = org.subscribe(receiver.hook(410), max_in_flight=1)
    for _ in range(3):
        site.scan()
    deliver()
    page = owner.get("webhooks")
    assert (figure(page, "Held"), figure(page, "Failed")) == ("2", "1")
    page = words(owner.post(f"webhooks/{hook.id}/state", state="ACTIVE"))
    assert "Deliveries queued: 3" in page and "Last error" not in page


def test_the_backlog_can_be_skipped(org, site, owner, receiver):
    hook = org.subscribe(receiver.hook(), state="PAUSED")
    site.scan()
    owner.post(f"webhooks/{hook.id}/skip-backlog")
    assert (org.get(hook.path)["state"], org.statuses(hook)) == ("ACTIVE", ["failed"])


def test_an_old_delivery_shows_what_was_sent(org, site, owner, receiver, deliver):
    hook = org.subscribe(receiver.hook(tail="old?token=geheim"))
    site.scan()
    deliver()
    org.patch(hook.path, url=receiver.hook(host="localhost").url, format="slack", description="Chat")
    page = words(owner.get(f"deliveries/{org.last_delivery(hook)['id']}"))
    assert f"POST {hook.url.replace('geheim', '…')} " in page and '"api_version"' in page


def test_an_old_message_keeps_its_language(org, site, owner, receiver, deliver):
    hook = org.subscribe(receiver.hook(), format="mattermost", language="de")
    site.scan()
    deliver()
    org.patch(hook.path, language="en")
    assert "Bericht öffnen" in words(owner.get(f"deliveries/{org.last_delivery(hook)['id']}"))


def test_an_address_that_turned_out_to_be_a_chat_s_is_masked_in_the_log(org, site, owner, receiver, deliver):
    hook = org.subscribe(receiver.hook(400, tail="geheim"))
    site.scan()
    deliver()
    org.patch(hook.path, format="slack")
    assert "geheim" not in owner.get(f"deliveries/{org.last_delivery(hook)['id']}")


def test_saving_keeps_what_someone_else_changed(org, site, owner, receiver):
    hook = org.subscribe(receiver.hook())
    form = open_form(owner, hook)
    theirs = {"site_ids": [site.id], "events": ["scan.*"], "only_regressions": True, "url": receiver.hook().url}
    org.patch(hook.path, **theirs)
    owner.post(f"webhooks/{hook.id}", **form | {"description": "CRM"})
    assert org.get(hook.path).items() >= (theirs | {"description": "CRM"}).items()


def test_two_changes_of_one_field_are_a_conflict(org, owner, receiver):
    hook = org.subscribe(receiver.hook())
    form = open_form(owner, hook)
    org.patch(hook.path, description="Theirs")
    assert "Someone else has changed" in owner.post(f"webhooks/{hook.id}", 422, **form | {"description": "Mine"})
    assert org.get(hook.path)["description"] == "Theirs"


def test_the_form_refuses_text_added_to_a_masked_address(org, owner, receiver):
    hook = org.subscribe(receiver.hook(), format="slack")
    form = open_form(owner, hook)
    assert "masked" in owner.post(f"webhooks/{hook.id}", 422, **form | {"url": form["url"] + "x", "format": "slack"})


@pytest.mark.parametrize(("kind", "is_filtered"), [("json", False), ("slack", True)])
def test_an_untouched_form_has_only_regressions_for_a_chat_and_not_for_a_program(
    org, owner, receiver, kind, is_filtered
):
    ticked = dict(re.findall(r'name="(\w+)" value="([^"]+)"[^>]* checked', owner.get("webhooks")))
    owner.post("webhooks", url=receiver.hook().url, format=kind, **ticked)
    assert org.list("/webhook-subscriptions")[0]["only_regressions"] is is_filtered


def test_a_chat_s_card_and_log_name_events_in_words(org, site, owner, receiver):
    hook = org.subscribe(receiver.hook(), format="slack", events=["scan.completed"])
    site.scan()
    log = owner.get(f"webhooks/{hook.id}/deliveries")
    assert figure(owner.get("webhooks"), "Events") == "Scan finished" and "scan.completed" not in log
