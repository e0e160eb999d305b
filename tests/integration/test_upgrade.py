"""A database of 0.1.0, migrated to the newest and read through the API."""

import json

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bridge import db
from bridge.accounts.people import Person
from bridge.db.migrations.to_barriers import messages
from bridge.db.model import Model
from bridge.delivery.formats import FORMATS
from bridge.usecases import replay
from bridge.usecases.upgrade import upgrade
from tests.support.browser import PASSWORD
from tests.support.clients import CONTACT, HOME, image
from tests.support.reports import pa11y_issue
from tests.support.visitor import Visitor


@pytest.fixture
def release():
    return "0.1.0"


def open_barriers(site):
    return sorted((one["rule"], one["occurrences"]) for one in site.barriers() if not one["advisory"])


BAKERY = [("image-alt", 1), ("label", 1), ("link-name", 3)]


def test_every_answer_stays_and_no_event_is_added(upgraded):
    upgraded.assert_nothing_is_lost()


def test_the_schema_is_what_the_models_describe(upgraded):
    with db.engine().connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Model.metadata) == []


def test_what_was_open_becomes_the_barriers_of_its_site_and_mode(upgraded):
    assert {name: open_barriers(site) for name, site in upgraded.sites.items()} == {
        "bakery": BAKERY,
        "bakery in test mode": [("image-alt", 1)],
        "staged": [("image-alt", 1)],
        "pa11y": [("image-alt", 1)],
        "clean": [],
        "unscanned": [],
    }


def test_what_was_mended_is_a_fixed_barrier(upgraded):
    assert any("brot.jpg" in str(one) for one in upgraded.sites["bakery"].barriers("status=fixed"))


def test_only_a_sample_becomes_a_preview(upgraded):
    scans = upgraded.org.list(f"{upgraded.sites['bakery'].path}/scans")
    assert [scan["scanner"] for scan in scans if scan["preview"]] == ["a11y-bridge-sample"]


def test_a_host_that_counted_is_one_of_the_other_hosts(upgraded):
    hosts = {site["name"]: site["other_hosts"] for site in upgraded.org.list("/sites") if site["other_hosts"]}
    assert hosts == {"staged": ["staging.site.example"]}


@pytest.mark.parametrize("name", ["bakery", "bakery in test mode", "staged", "clean"])
def test_the_next_scan_of_an_unchanged_site_changes_nothing(upgraded, name):
    for body in upgraded.unchanged[name]:
        scan = upgraded.sites[name].scan(*body.pop("findings"), **body)
        assert not scan["preview"]
        assert [scan["diff"][count] for count in ("new", "fixed", "new_barriers")] == [0, 0, 0]


def test_a_barrier_that_is_new_in_the_next_scan_raises_the_alarm(upgraded):
    nightly = upgraded.unchanged["bakery"][0]
    scan = upgraded.sites["bakery"].scan(*nightly.pop("findings"), image("team", CONTACT), **nightly)
    assert scan["diff"]["new_barriers"] == 1


def test_what_pa11y_found_before_and_counts_only_now_raises_no_alarm(upgraded):
    site = upgraded.sites["pa11y"]
    diff = site.report(upgraded.unchanged["pa11y"][0])["diff"]
    assert (diff["found_barriers"], diff["new_barriers"]) == (3, 0)
    assert {rule for rule, _ in open_barriers(site)} == {"aria-deprecated-role", "image-alt", "meta-viewport"}


def test_from_its_second_scan_on_pa11y_raises_the_alarm_for_minor_barriers(upgraded, travel):
    site, (report,) = upgraded.sites["pa11y"], upgraded.unchanged["pa11y"]
    site.report(report)
    travel(days=1)
    report["results"][HOME].append(pa11y_issue("object-alt", "notice", impact="minor"))
    assert site.report(report)["diff"]["new_barriers"] == 1


def test_a_scan_that_was_running_can_be_completed(upgraded):
    nightly = upgraded.unchanged["bakery"][0]
    scan = upgraded.sites["bakery"].scan(*nightly.pop("findings"), **nightly, external_id="42", status=200)
    assert (scan["status"], scan["diff"]["new"]) == ("completed", 0)


@pytest.mark.parametrize(("kind", "words"), [("json", "declaration.outdated"), ("slack", "Neue Barrieren")])
def test_held_deliveries_go_out(upgraded, receiver, deliver, kind, words, monkeypatch):
    monkeypatch.setitem(FORMATS, "slack", FORMATS["slack"]._replace(pause=0))
    hook, path = receiver.hook(), upgraded.hooks[kind]["path"]
    held = upgraded.answers["LIVE"][f"{path}/deliveries?limit=100"]["data"]
    upgraded.org.patch(path, url=hook.url, state="ACTIVE")
    deliver()
    assert len(hook.requests) == len(held)
    assert any(words in request.body.decode() for request in hook.requests)


def test_people_sign_in_and_open_each_site_and_report(app, upgraded):
    owner = Visitor(app, upgraded.org.org_id)
    owner.post("/sign-in", email=upgraded.people["owner"], password=PASSWORD)
    assert upgraded.people["member"] in owner.get("organisation")
    for site in upgraded.org.list("/sites"):
        assert site["name"] in owner.get(f"sites/{site['id']}")
        for scan in upgraded.org.list(f"/sites/{site['id']}/scans"):
            assert site["name"] in owner.get(f"/scans/{scan['id']}")


def test_an_open_invitation_still_works(app, upgraded):
    assert "Agentur Süd" in Visitor(app).post(upgraded.invitation, password=PASSWORD, repeated=PASSWORD)


def test_a_second_run_has_nothing_to_do(upgraded):
    assert upgrade() == 0


@pytest.mark.parametrize(("module", "step"), [(messages, "convert"), (replay, "from_start")])
def test_an_interrupted_run_is_finished_by_the_next(released, module, step):
    work = getattr(module, step)

    def interrupted(*args):
        work(*args)
        raise KeyboardInterrupt

    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(module, step, interrupted)
        upgrade()
    upgrade()
    released.assert_nothing_is_lost()
    assert open_barriers(released.sites["bakery"]) == BAKERY


@pytest.mark.parametrize("name", ["bakery", "clean"])
def test_the_next_scan_of_an_unchanged_site_leaves_its_declarations_alone(upgraded, name):
    site, before = upgraded.sites[name], upgraded.org.events("declaration.outdated")
    for body in upgraded.unchanged[name]:
        site.scan(*body.pop("findings"), **body)
    assert upgraded.org.events("declaration.outdated") == before


def test_statements_in_de_and_de_de_stay_two_and_take_their_own_text_as_unchanged(upgraded):
    site = upgraded.sites["bakery"]
    plain = site.declare(locale="de", status=200)
    regional = site.declare(locale="de-DE", known_criteria=["1.1.1", "2.4.4", "4.1.2"], status=200)
    assert (plain["locale"], regional["locale"]) == ("de", "de-DE")


def test_stored_html_posted_again_is_no_new_version_until_it_changes(upgraded):
    site = upgraded.sites["bakery"]
    with db.transaction() as session:
        session.execute(text("UPDATE declarations SET markdown = NULL, html = '<p>Text</p>'"))
    site.declare(html='<p class="intro">Text</p>', status=200)
    assert "dgs.mp4" in site.declare(html='<p>Text</p><video src="https://site.example/dgs.mp4"></video>')["html"]


def test_what_had_expired_in_a_pause_is_backlog(released):
    with db.transaction() as session:
        session.execute(text("UPDATE deliveries SET progress = 'failed', due_at = NULL, expires_at = NULL"))
    upgrade()
    path = released.hooks["json"]["path"]
    released.org.patch(path, state="ACTIVE")
    assert {one["status"] for one in released.org.list(f"{path}/deliveries")} == {"pending"}


@pytest.mark.parametrize(
    ("url", "masked"),
    [("https://crm.example/a?pw=geheim", "https://crm.example/…"), ("mailto:geheim@a.example", "mailto:…@a.example")],
)
def test_stored_events_keep_only_an_endpoint_s_host(released, url, masked):
    data = {"object": "webhook_subscription", "url": url, "description": ""}
    document = json.dumps({"type": "webhook.disabled", "org_id": released.org.org_id, "mode": "LIVE", "data": data})
    with db.transaction() as session:
        session.execute(text("UPDATE events SET type = 'webhook.disabled', document = :it"), {"it": document})
    upgrade()
    with db.reading() as session:
        stored = session.execute(text("SELECT document, message FROM events")).all()
    assert json.loads(stored[0].document)["data"]["url"] == masked and "geheim" not in str(stored)


@pytest.mark.parametrize(("days_before", "is_announced"), [(0, True), (30, False)])
def test_only_a_silence_that_begins_after_the_upgrade_is_announced(released, travel, chores, days_before, is_announced):
    travel(days=days_before)
    upgrade()
    travel(days=30)
    chores()
    assert bool(released.keys["LIVE"].events("site.silent")) == is_announced


def test_existing_accounts_get_no_digest(upgraded):
    with db.reading() as session:
        assert {person.wants_digest for person in session.query(Person)} == {False}
