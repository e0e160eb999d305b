"""Following a site by mail."""

import re

import pytest

from tests.support.clients import HOME, image
from tests.support.mailbox import plain
from tests.support.visitor import Visitor

pytestmark = pytest.mark.one_database

ABOUT = HOME + "über-uns/"


@pytest.fixture
def client(org, site, join, mail):
    site.scan(pages=[HOME, ABOUT], whole_site=True)
    follower = join(org, "client", site)
    assert "Stop following" in follower.post(f"sites/{site.id}/follow", follow="on")
    return follower


def way_out(message):
    return re.search(r"https://\S+/unfollow#link_\w+", plain(message))[0]


def test_a_follower_gets_alarms_and_nothing_else(org, site, client, new_key, sent, chores, travel):
    client.post(f"sites/{site.id}/follow", follow="on")
    site.scan(pages=[HOME]), site.declare(), org.site().scan(image("fremd"))
    site.post("/sites/current/scans?preview=true", {"status": "failed"})
    site.scan(image("a", "https://fremd.example/"), pages=["https://fremd.example/"], scanner="with the wrong token")
    new_key(org, mode="TEST").post(f"{site.path}/scans", {"status": "failed"})
    assert sent() == [] and org.list("/webhook-subscriptions") == []
    site.scan(image("team")), site.enter(), site.post("/sites/current/scans", {"status": "failed"})
    travel(days=15), chores()
    assert [message["Subject"].partition(":")[0] for message in sent()] == [
        *("New barriers", "Statement outdated", "New barrier, found by a person"),
        *("Scan failed", "Scan overdue"),
    ]


def test_each_gets_their_language_and_only_staff_the_editor_s_link(org, site, client, owner, sent):
    owner.post(f"sites/{site.id}/follow", follow="on"), owner.get("/language/de")
    site.post("/sites/current/page-changes", {"pages": [{"url": ABOUT, "edit_url": f"{HOME}?edit=7"}]}, 200)
    site.scan(image("team", ABOUT))
    mails = {message["To"]: plain(message) for message in sent()}
    assert "edit=7" in mails[owner.email] and "Neue Barrieren" in mails[owner.email]
    assert "edit=7" not in mails[client.email] and "/über-uns/" in mails[client.email]


def test_the_way_out_needs_no_sign_in_and_opening_it_changes_nothing(app, site, client, sent):
    site.scan(image("a"))
    link, guest = way_out(sent()[0]), Visitor(app)
    assert "Stop following Café Müller" in guest.get(link)
    site.scan(image("b"))
    assert len(sent()) == 1
    guest.post(link)
    site.scan(image("c"))
    assert sent() == [] and "You do not follow" in guest.get(link) and not guest.signed_in


def test_the_account_lists_them_and_ends_one(site, client, sent):
    assert "Café Müller" in client.get("/account")
    assert "Café Müller" not in client.post(f"/account/follows/{site.id}")
    site.scan(image("a"))
    assert sent() == []


@pytest.mark.parametrize("action", ["remove", "role"])
@pytest.mark.both_databases
def test_access_that_ends_also_ends_a_mail_that_waits(org, site, client, owner, sent, action):
    site.scan(image("a"))
    owner.post(f"people/{client.id}/{action}", role="client", site_ids=org.site().id)
    if action == "role":  # getting the site back does not bring its alarms back
        owner.post(f"people/{client.id}/role", role="client", site_ids=site.id)
    site.scan(image("b"))
    assert sent() == []


def test_a_client_who_gains_a_site_goes_on_following(org, site, client, owner, sent):
    owner.post(f"people/{client.id}/role", role="client", site_ids=[site.id, org.site().id])
    site.scan(image("a"))
    assert len(sent()) == 1
