"""Inviting a client, and changing what they read."""

import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from bridge import db
from bridge.accounts import members, organisations
from bridge.cli import local, main
from bridge.worker import mailer
from tests.support.browser import PASSWORD
from tests.support.clients import barrier
from tests.support.visitor import Visitor, link_on, rows, secret_on

pytestmark = pytest.mark.one_database

MINE = {"password": PASSWORD, "repeated": PASSWORD}
NAMES = ("Apotheke", "Buchladen", "Stadtwerke")


@pytest.fixture
def three(org):
    return [org.site(name=name, url=f"https://{name.lower()}.example/") for name in NAMES]


def read_by(visitor):
    overview = visitor.get("/")
    return [name for name in NAMES if name in overview]


def invite_by_command(org, *options):
    return CliRunner().invoke(main, ["person", "invite", "kunde@example.org", "--org", org.org_id, "--json", *options])


def test_the_command_invites_a_client_to_several_sites(app, org, three):
    first, _, last = (site.id for site in three)
    printed = invite_by_command(org, "--role", "client", "--site", first, "--site", f" {last}", "--site", first)
    (guest := Visitor(app)).post(json.loads(printed.stdout)["invite_url"], **MINE)
    assert read_by(guest) == ["Apotheke", "Stadtwerke"]


def test_the_command_refuses_a_client_without_a_site(org, site):
    assert "at least one site" in invite_by_command(org, "--role", "client").stderr


def test_the_command_refuses_another_organisations_site(org, site, outsider):
    assert "There is no site" in invite_by_command(org, "--role", "client", "--site", outsider.site().id).stderr


def test_sites_with_a_role_that_reads_all_are_refused_and_stay_ticked(owner, site):
    page = owner.post("invitations", 422, email="kunde@example.org", role="member", site_ids=site.id)
    assert "This role reads every site" in page and f'value="{site.id}" id="site_ids" checked' in page


def test_a_client_cannot_be_invited_before_there_is_a_site(owner):
    assert "Role: Add a site before" in owner.post("invitations", 422, email="kunde@example.org", role="client")


def test_the_list_of_people_names_a_clients_sites(owner, three):
    owner.post("invitations", email="kunde@example.org", role="client", site_ids=[three[1].id, three[0].id])
    assert rows(owner.get("organisation"), "People")[-1][1] == "Client Apotheke, Buchladen"


def test_a_clients_invitation_names_no_person(owner, site, mail):
    owner.post("invitations", email="kunde@example.org", role="client", site_ids=site.id)
    mailer.send_next()
    assert "Agentur Süd" in mail.messages[0].get_content() and owner.email not in mail.messages[0].get_content()


def test_an_admin_changes_a_clients_sites(org, three, join):
    client = join(org, "client", three[0])
    join(org, "admin").post(f"people/{client.id}/role", role="client", site_ids=[three[1].id, three[2].id])
    assert read_by(client) == ["Buchladen", "Stadtwerke"]


def test_a_client_who_is_made_a_member_reads_every_site(org, owner, three, join):
    client = join(org, "client", three[0])
    owner.post(f"people/{client.id}/role", role="member", site_ids=three[0].id)
    assert read_by(client) == list(NAMES)


def test_a_member_who_is_made_a_client_gets_no_more_mail_about_every_site(org, owner, three, join, mail):
    member = join(org, "member")
    hook = org.subscribe(SimpleNamespace(url=f"mailto:{member.email}"), format="email")
    owner.post(f"people/{member.id}/role", role="client", site_ids=three[0].id)
    assert (read_by(member), org.get(hook.path)["state"]) == (["Apotheke"], "PAUSED")


@pytest.mark.parametrize(("ticked", "state"), [((0, 1), "ACTIVE"), ((1,), "PAUSED")])
def test_mail_to_a_client_is_paused_when_they_lose_a_site(org, owner, three, join, mail, ticked, state):
    client = join(org, "client", three[0])
    hook = org.subscribe(SimpleNamespace(url=f"mailto:{client.email}"), format="email", site_ids=[three[0].id])
    owner.post(f"people/{client.id}/role", role="client", site_ids=[three[number].id for number in ticked])
    assert org.get(hook.path)["state"] == state


def test_a_client_whose_site_is_deleted_reads_none(org, three, join, chores):
    client = join(org, "client", three[0])
    org.delete(three[0].path)
    chores()
    assert read_by(client) == []


def test_an_invitation_to_a_deleted_site_opens_none(app, org, owner, three):
    link = secret_on(owner.post("invitations", email="kunde@example.org", role="client", site_ids=three[0].id))
    org.delete(three[0].path)
    (guest := Visitor(app)).post(link, **MINE)
    assert read_by(guest) == []


def test_a_report_url_leads_a_client_to_their_own_live_scans_alone(org, site, join, new_key):
    client, completed = join(org, "client", site), {"status": "completed", "findings": [barrier()]}
    scans = [site.scan(), org.site().scan(), site.post("/sites/current/scans?preview=true", completed)]
    scans.append(new_key(org, mode="TEST").post(f"{site.path}/scans", completed))
    assert [client.send("GET", scan["report_url"]).status_code for scan in scans] == [303, 404, 404, 404]


def test_clients_are_not_among_those_in_charge(org, owner, site, join):
    join(org, "client", site)
    with db.reading() as session:
        assert members.in_charge(session, organisations.get(session, org.org_id)) == [(owner.email, "en")]


def test_a_client_can_leave(org, site, join):
    client = join(org, "client", site)
    client.post(link_on(client.get("/"), "Leave the organisation"))
    assert not client.signed_in


def test_the_logo_keeps_the_organisation_and_the_mode(owner):
    home = owner.home.replace("live", "test")
    assert link_on(owner.get(f"{home}/keys"), "a11y-bridge") == f"{home}/"


@pytest.mark.parametrize(("typed", "name"), [(" Agentur Nord ", "Agentur Nord"), ("", "nord.example")])
def test_the_first_owner_names_the_first_organisation(app, typed, name):
    page = Visitor(app).post(local.first_invitation(), email="info@nord.example", organisation=typed, **MINE)
    assert f'class="organisation">{name}<' in page


def test_a_later_owner_does_not_rename_the_organisation_by_joining(app, owner):
    link = secret_on(owner.post("invitations", email="new@agency.example", role="owner"))
    assert 'class="organisation">Agentur Süd<' in Visitor(app).post(link, organisation="Andere", **MINE)
