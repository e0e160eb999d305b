"""The audit log, as its readers see it."""

import json
import re

import pytest
from click.testing import CliRunner
from sqlalchemy import select, update

from bridge import db
from bridge.accounts import audit, resets
from bridge.accounts.actor import ROLES, SCOPES, Actor
from bridge.accounts.people import Person
from bridge.cli import admin
from bridge.events import catalogue
from bridge.sites.schemas import SitePatch
from bridge.subscriptions.schemas import SubscriptionPatch
from bridge.usecases.change_membership import access_of
from bridge.web import audit_details
from tests.support.browser import PASSWORD
from tests.support.clients import barrier
from tests.support.visitor import rows

pytestmark = pytest.mark.one_database


def newest(owner):
    return rows(owner.get("audit"), "Audit log")[0][3]


def store_as_text(action, detail):
    with db.transaction() as session:
        last = session.scalar(select(audit.Entry.id).order_by(audit.Entry.id.desc()).limit(1))
        session.execute(update(audit.Entry).filter_by(id=last).values(action=action, subject="CRM", detail=detail))


def test_every_setting_and_code_has_words():
    assert {*SitePatch().fields, *SubscriptionPatch().fields} <= audit_details.NAMES.keys()
    for name, codes in {"events": catalogue.PATTERNS, "role": ROLES, "scopes": SCOPES}.items():
        assert set(codes) <= audit_details.CODES[name].keys()


def test_a_changed_site_shows_old_and_new_values(org, owner, site):
    org.patch(site.path, scan_schedule="daily", silence_days=None)
    assert "Automatic scans: from “Off” to “Every night”" in newest(owner)
    assert "Days without a scan: from “14” to “Off”" in newest(owner)


def test_a_changed_webhook_reads_as_german(org, owner, site, receiver):
    hook = org.subscribe(receiver.hook())
    org.patch(hook.path, state="PAUSED", only_regressions=True, site_ids=[site.id], events=["scan.*"])
    with db.transaction() as session:
        session.get_one(Person, owner.id).language = "de"
    owner.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "de"
    page = owner.get("audit")
    for change in ("„Aktiv“ zu „Pausiert“", "„Nein“ zu „Ja“", "„Alle“ zu „Café Müller 🍰“", "„Alles zu Prüfungen“"):
        assert change in page


def test_a_dismissal_names_its_barrier_and_reason(org, owner, site):
    site.scan(barrier())
    (found,) = site.barriers("language=en")
    org.post(f"/barriers/{found['id']}/dismiss", {"reason": "false_positive"}, 200)
    assert newest(owner).endswith(f"Barrier: {found['title']} Page: / Reason: False positive: the scanner is wrong")


def test_neither_a_chats_old_nor_its_new_address_is_kept(org, owner, receiver):
    old, new = receiver.hook(), receiver.hook()
    org.patch(org.subscribe(old, format="slack").path, url=new.url)
    with db.reading() as session:
        stored = " ".join(session.scalars(select(audit.Entry.detail)))
    assert not any(hook.url.split("/", 3)[3] in stored for hook in (old, new))
    assert "Address: another one at 127.0.0.1" in newest(owner)


def test_users_text_stays_text(org, owner, receiver):
    org.patch(org.subscribe(receiver.hook()).path, description="<b>x</b>; state: PAUSED")
    assert newest(owner).endswith("Description: from “–” to “<b>x</b>; state: PAUSED”")


def test_a_changed_role_shows_the_old_one(org, owner, join):
    owner.post(f"people/{join(org, 'member').id}/role", role="admin")
    assert newest(owner).endswith("Role: from “Member” to “Admin”")


def test_a_clients_changed_sites_show_the_old_ones(org, owner, site, join):
    other = org.site(name="Kita", url="https://kita.example/")
    owner.post(f"people/{join(org, 'client', site).id}/role", role="client", site_ids=[other.id])
    assert newest(owner).endswith("Role: Client Sites: from “Café Müller 🍰” to “Kita”")


def test_a_renamed_organisation_shows_its_old_name(org, owner):
    owner.post("settings", name="Agentur Nord")
    assert newest(owner).endswith("Name: from “Agentur Süd” to “Agentur Nord”")


def test_a_changed_and_a_reset_password_are_logged(owner):
    new = {"password": "vier lange wörter", "repeated": "vier lange wörter"}
    owner.post("/account", current=PASSWORD, **new)
    with db.transaction() as session:
        link = resets.link_for(session, owner.email)
    owner.post(link, **new)
    assert re.findall("Password (reset|changed)", owner.get("audit")) == ["reset", "changed"]


def test_an_endpoint_that_was_switched_off_is_logged_with_the_reason(org, site, owner, receiver, deliver):
    org.subscribe(receiver.hook(410), description="Old CRM")
    site.scan(), deliver()
    assert newest(owner) == "Old CRM Reason: It said that it is gone for good." and "by itself" in owner.get("audit")


def test_a_reset_link_from_the_command_line_is_logged_without_the_link(org, owner, outsider, join):
    stranger = join(outsider, "owner")
    link = json.loads(CliRunner().invoke(admin.reset_password, [owner.email, "--json"]).stdout)["reset_url"]
    page = owner.get("audit")
    assert rows(page, "Audit log")[0][2:] == ["Link for a new password created", owner.email]
    assert link.partition("#")[2] not in page
    assert "new password" not in stranger.get("audit")


@pytest.mark.parametrize(
    ("action", "stored", "shown"),
    [
        ("person.changed", "role: owner", "Role: Owner"),
        ("token.created", "site: A; B: C; mode: TEST", "Site: A; B: C Mode: Test"),
        ("key.created", "scopes: scans:read, scans:write", "Scopes: Read scans, Report scans"),
        ("webhook.changed", "only_regressions: False; site_ids: –", "Only regressions: No Sites: All"),
        ("webhook.changed", "description: x; since: y", "Description: x; since: y"),
        ("webhook.rotated", "overlap_seconds: 86400", "The old secret ends: in 24 hours"),
        ("webhook.replayed", "since: 2026-09-13T08:00:00+00:00; count: 2", "Since: 13 Sep 2026, 10:00 CEST Number: 2"),
        ("webhook.deleted", "", ""),
    ],
)
def test_an_entry_stored_as_text_is_put_into_words(owner, action, stored, shown):
    store_as_text(action, stored)
    assert newest(owner) == f"CRM {shown}".strip()


def test_an_address_change_stored_as_text_still_counts_as_that_persons(org, owner, receiver):
    hook = org.subscribe(receiver.hook(), description="CRM")
    owner.post(f"webhooks/{hook.id}/state", state="PAUSED")
    store_as_text("webhook.changed", "format: json; url: 127.0.0.1")
    with db.reading() as session:
        access = access_of(session, Actor.command(org.org_id), owner.id, owner.email)
        assert [one.id for one in access.subscriptions] == [hook.id]
