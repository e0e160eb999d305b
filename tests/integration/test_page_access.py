"""Walks every page, so that a new one cannot forget its access rule."""

import re

import pytest
from sqlalchemy import select

from bridge import db
from bridge.accounts import invitations
from bridge.barriers.model import Page
from bridge.ids import new as new_id
from tests.support.clients import as_form, image, this_month
from tests.support.pictures import pictured, screenshot
from tests.support.visitor import Visitor

FOR_CLIENTS = {"overview.index", "sites.site", "site_pages.index", "barriers.barrier", "my_barriers.index"}
FOR_CLIENTS |= {"scans.index", "scans.report", "scans.occurrences", "declarations.index", "declarations.declaration"}
FOR_CLIENTS |= {"declaration_publishing.show_draft", "declarations.show_changes", "scan_requests.show_progress"}
FOR_CLIENTS |= {"reports.page", "spreadsheets.barriers", "spreadsheets.sites", "questions.index", "barriers.picture"}
FOR_CLIENTS |= {"manual_checks.index", "declarations.as_pdf", "reports.as_pdf", "organisation.logo", "follows.switch"}
FOR_MEMBERS = FOR_CLIENTS | {"people.index", "questions.answer", "assignments.choose", "assignments.assign"}
FOR_MEMBERS |= {f"barriers.{name}" for name in ("assign", "confirm", "dismiss", "reopen")}  # see test_members.py
FOR_MEMBERS |= {f"entered_barriers.{name}" for name in ("new", "create", "edit", "change", "resolve")}
FOR_MEMBERS |= {f"scan_requests.{name}" for name in ("scan_site", "check_barrier", "cancel")}
FOR_MEMBERS |= {f"report_archive.{name}" for name in ("index", "order", "download")}


@pytest.fixture
def walk(app, org, site, owner, receiver, unprinted, print_reports):
    hook = org.subscribe(receiver.hook())
    owner.post("invitations", email="new@agency.example", role="member")
    with db.reading() as session:
        invitation_id = session.scalar(invitations.pending(org.org_id)).id
    entered = site.enter()
    owner.post(f"barriers/{entered['id']}/edit", **as_form(entered), picture=screenshot())
    ids = {
        "site_id": site.id,
        "token_id": site.token_id,
        "scan_id": site.report(pictured(image("torte")), "scanner=axe")["id"],
        "barrier_id": entered["id"],
        "key": "keyboard",
        "month": this_month(),
        "kind": "business",
        "declaration_id": site.declare()["id"],
        "subscription_id": hook.id,
        "delivery_id": org.log(hook)[0]["id"],
        "key_id": org.id,
        "person_id": owner.id,
        "invitation_id": invitation_id,
    }
    owner.post("settings", logo=screenshot()), owner.post("reports", month=ids["month"]), print_reports()
    with db.reading() as session:
        ids["page_id"] = session.scalar(select(Page.id))
    form = {"name": "x", "email": "x@agency.example", "role": "member", "days": 1, "state": "PAUSED", "url": hook.url}
    form |= {"max_in_flight": 1}
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/o/")]
    assert len(rules) > 40

    def statuses(visitor, home=owner.home, methods=("GET", "POST"), csrf=True, only=lambda rule: True, invented=False):
        values = ids | ({name: new_id() for name in ids if name.endswith("_id")} if invented else {})
        data, found = form | ({"csrf_token": visitor.csrf()} if csrf else {}), {}
        for rule in filter(only, rules):
            path = re.sub(r"<(\w+)>", lambda name: values[name[1]], rule.rule.partition(":mode>")[2])
            path += "?scanner=axe" if path.endswith("/retire") else ""
            path += "?rule=image-alt" if path.endswith("/dismiss") else ""
            for method in rule.methods & set(methods):
                found[rule.endpoint] = visitor.send(method, home + path, data=data).status_code
                assert found[rule.endpoint] < 500, f"{method} {rule.rule}"
        return found

    return statuses


@pytest.mark.one_database
def test_a_guest_is_sent_to_sign_in(app, walk):
    assert set(walk(Visitor(app)).values()) == {303}


def test_an_owner_sees_every_page_but_no_form_works_without_its_csrf_token(walk, owner):
    assert set(walk(owner, methods=["GET"]).values()) == {200}
    assert set(walk(owner, methods=["POST"], csrf=False).values()) == {400}


@pytest.mark.one_database
def test_a_member_reads_and_works_on_barriers_and_manages_nothing(walk, org, join):
    assert {endpoint for endpoint, status in walk(join(org, "member")).items() if status != 403} == FOR_MEMBERS


@pytest.mark.one_database
def test_a_client_only_reads_their_site(walk, org, site, join):
    statuses = walk(join(org, "client", site))
    expected = {endpoint: 200 if endpoint in FOR_CLIENTS else 403 for endpoint in statuses}
    assert statuses == expected | {"people.confirm_remove": 404, "people.remove": 404, "follows.switch": 303}


@pytest.mark.one_database
def test_a_client_cannot_tell_what_is_not_theirs_from_what_does_not_exist(walk, org, join):
    client, names_something = join(org, "client", org.site()), lambda rule: len(rule.arguments) > 2
    statuses = walk(client, only=names_something)
    assert set(statuses.values()) == {403, 404}
    assert statuses == walk(client, only=names_something, invented=True)


@pytest.mark.one_database
def test_a_client_has_no_test_mode(walk, org, site, owner, join):
    assert set(walk(join(org, "client", site), owner.home.replace("live", "test")).values()) == {404}


@pytest.mark.one_database
def test_an_outsider_finds_nothing_here_or_from_their_own_organisation(walk, outsider, join):
    stranger = join(outsider, "owner")
    assert set(walk(stranger).values()) == {404}
    assert set(walk(stranger, stranger.home, only=lambda rule: len(rule.arguments) > 2).values()) == {404}


@pytest.mark.one_database
def test_live_objects_are_not_in_test_mode(walk, owner):
    live_only = {
        "scan_id",
        "declaration_id",
        "subscription_id",
        "delivery_id",
        "key_id",
        "token_id",
        "barrier_id",
        "page_id",
    }
    statuses = walk(owner, owner.home.replace("live", "test"), only=lambda rule: rule.arguments & live_only)
    assert set(statuses.values()) == {404}
