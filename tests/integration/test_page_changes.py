"""A site says which of its pages are gone, and where the others are edited."""

import json
from functools import partial

import pytest
from sqlalchemy import select

from bridge import db
from bridge.accounts import audit
from bridge.barriers import editor_links
from bridge.barriers.model import EditorLink
from bridge.scans.record import Entry
from tests.support.clients import CONTACT, HOME, icon_link, image
from tests.support.scanner import request, start

pytestmark = pytest.mark.one_database

EDITOR = HOME + "wp-admin/post.php?post=7&action=edit"
RENAMED = HOME + "anfahrt/"


def change(site, status=200, **body):
    return site.post("/sites/current/page-changes", body, status)


def link(site, url=CONTACT, edit_url=EDITOR):
    return change(site, pages=[{"url": url, "edit_url": edit_url}])


def stored_links():
    with db.reading() as session:
        return session.scalars(select(EditorLink.url)).all()


@pytest.fixture
def scanned(site):
    request(site)
    start(site).scan(image("team", CONTACT), pages=[HOME, CONTACT], whole_site=True, status=200)
    return site


def test_a_gone_page_leaves_with_its_barriers_and_without_an_event(org, scanned):
    assert change(scanned, gone=["http://www.site.example/kontakt", "/kontakt/"])["removed"] == 1
    assert (scanned.page_urls(), scanned.barriers(), len(org.events())) == ([HOME], [], 1)


def test_an_unknown_gone_page_leaves_no_trace(scanned):
    assert change(scanned, gone=[RENAMED])["removed"] == 0
    with db.reading() as session:
        assert not session.scalar(select(Entry).filter_by(scan_id=None))


def test_a_staging_copy_changes_nothing(scanned):
    link(scanned)
    copy = "https://staging.site.example/kontakt/"
    assert change(scanned, gone=[copy])["ignored"] == link(scanned, copy, None)["ignored"] == [copy]
    assert [one["edit_url"] for one in scanned.barriers()] == [EDITOR]


def test_a_host_that_stands_for_the_site_may_report_its_pages_gone(site):
    site.scan(image("team", "http://localhost:8080/kontakt/"))
    assert change(site, gone=["http://localhost:8080/kontakt/"])["removed"] == 1


def test_500_pages_are_one_entry_and_one_audit_line(site):
    urls = [f"{HOME}{number}/" for number in range(500)]
    site.scan(pages=[HOME, *urls])
    assert change(site, gone=urls)["removed"] == 500
    with db.reading() as session:
        assert db.count(session, select(Entry.id).filter_by(scan_id=None)) == 1
        assert db.count(session, select(audit.Entry.id).filter_by(action="pages.removed")) == 1


@pytest.mark.parametrize("body", [{"gone": [HOME] * 501}, {"pages": [HOME]}, {"pages": [{}]}, {"gon": [HOME]}])
def test_a_malformed_batch_is_refused(site, body):
    change(site, 422, **body)


def test_a_page_in_both_lists_exists(scanned):
    assert change(scanned, pages=[{"url": CONTACT}], gone=[CONTACT])["removed"] == 0


@pytest.mark.parametrize("page", [CONTACT, RENAMED], ids=["known", "unknown"])
@pytest.mark.parametrize("scanner", ["ours", "theirs"])
def test_a_running_scan_does_not_bring_a_gone_page_back(scanned, page, scanner):
    if scanner == "ours":
        request(scanned)
        send = start(scanned).scan
    else:
        send = partial(scanned.scan, external_id="1", status=200)
        scanned.post("/sites/current/scans", {"status": "running", "external_id": "1"})
    change(scanned, gone=[page])
    scan = send(image("map", page), pages=[HOME, page])
    assert page not in scanned.page_urls() and not scan["new_barriers"]


def test_a_page_that_is_published_again_comes_back(scanned):
    change(scanned, gone=[CONTACT])
    request(scanned, pages=[CONTACT])
    start(scanned).scan(pages=[CONTACT], status=200)
    assert CONTACT in scanned.page_urls()


@pytest.mark.parametrize("hours", [0, 30, 7 * 24 + 3])
def test_a_renamed_page_raises_no_alarm(scanned, travel, hours):
    (before,) = scanned.barriers()
    change(scanned, gone=[CONTACT])
    travel(hours=hours, minutes=1)
    request(scanned, pages=[RENAMED])
    assert start(scanned).scan(image("team", RENAMED), status=200)["new_barriers"] == []
    assert [(one["id"], one["open_since"]) for one in scanned.barriers()] == [(before["id"], before["open_since"])]


@pytest.mark.parametrize(("pages", "outdated"), [([{"url": RENAMED, "edit_url": EDITOR}], True), ([], False)])
def test_only_a_page_that_was_not_just_renamed_makes_the_declaration_true(scanned, pages, outdated):
    link(scanned)
    declaration = scanned.declare(conformance_status="full")
    change(scanned, pages=pages, gone=[CONTACT])
    assert scanned.get(f"/declarations/{declaration['id']}")["outdated"] is outdated


def test_a_requested_scan_that_finds_its_page_gone_is_no_regression(org, scanned, receiver):
    hook = org.subscribe(receiver.hook(), only_regressions=True)
    request(scanned, pages=[CONTACT])
    change(scanned, gone=[CONTACT])
    scan = start(scanned).finish({"url": CONTACT, "gone": True})
    assert (scan["status"], org.log(hook)) == ("completed", [])


def test_a_link_that_comes_before_the_scan_is_on_all_that_it_finds(scanned):
    link(scanned, RENAMED)
    request(scanned, pages=[RENAMED])
    (new,) = start(scanned).scan(image("map", RENAMED), status=200)["new_barriers"]
    (finding,) = scanned.list(f"/barriers/{new['id']}/findings")
    barrier, page = scanned.get(f"/barriers/{new['id']}"), scanned.list("/sites/current/pages")[1]
    assert [one["edit_url"] for one in (new, finding, barrier, page)] == [EDITOR] * 4


def test_our_pages_link_to_the_editor(scanned, owner):
    link(scanned)
    scan = scanned.scan(image("team", CONTACT))
    scan = scanned.scan(image("team", CONTACT), image("map", CONTACT))
    views = [f"sites/{scanned.id}", f"sites/{scanned.id}/pages", f"barriers/{scan['new_barriers'][0]['id']}"]
    for view in (*views, f"scans/{scan['id']}"):
        assert f'href="{EDITOR.replace("&", "&amp;")}"' in owner.get(view), view


@pytest.mark.parametrize(
    "edit_url",
    [
        "javascript:alert(1)",
        "https://other.example/wp-login.php",
        "//other.example/",
        "https://site.example@other.example/",
        "https://other.example\\@site.example/",
        "https://site.example.other.example/",
        "https://site.example:8443/",
        "https://[",
        HOME + "x" * 300,
    ],
)
def test_a_link_that_leads_off_the_site_or_is_too_long_is_ignored(site, edit_url):
    assert (link(site, edit_url=edit_url)["ignored"], stored_links()) == ([CONTACT], [])


def test_no_character_of_a_link_can_end_it(site):
    link(site, edit_url=HOME + "a b)|<@all>`\n*")
    assert stored_links() == [HOME + "a%20b%29%7C%3C%40all%3E%60%0A%2A"]


def test_a_link_on_another_host_lasts_as_long_as_that_is_the_sites(org, site):
    org.patch(site.path, other_hosts=["cms.example"])
    assert link(site, edit_url="https://cms.example/7")["linked"] == 1
    org.patch(site.path, other_hosts=[])
    assert stored_links() == []


def test_links_past_the_limit_are_ignored_and_known_ones_still_change(site, monkeypatch):
    monkeypatch.setattr(editor_links, "MOST", 1)
    link(site)
    answer = change(site, pages=[{"url": url, "edit_url": HOME + "new"} for url in (RENAMED, CONTACT)])
    assert (answer["ignored"], stored_links()) == ([RENAMED], [HOME + "new"])


@pytest.mark.parametrize(
    "go",
    [
        lambda site: change(site, gone=[CONTACT]),
        lambda site: link(site, edit_url=None),
        lambda site: site.delete("/sites/current/pages?url=/kontakt/"),
    ],
)
def test_a_link_goes_with_its_page(scanned, go):
    link(scanned)
    go(scanned)
    assert stored_links() == []


def test_a_page_that_a_scan_took_for_gone_is_back_with_its_link(scanned):
    link(scanned)
    scanned.scan(pages=[HOME], gone_pages=[CONTACT])
    scanned.scan(image("team", CONTACT))
    assert [one["edit_url"] for one in scanned.barriers()] == [EDITOR]


def test_links_move_with_the_site(org, scanned):
    link(scanned)
    org.patch(scanned.path, url="https://new.example/de/")
    assert scanned.barriers()[0]["edit_url"] == EDITOR.replace(HOME, "https://new.example/de/")


def test_links_go_with_the_site(org, site, chores):
    link(site)
    org.delete(site.path)
    chores()
    assert stored_links() == []


def test_a_test_token_sets_no_live_link(org, scanned):
    token = org.post(f"{scanned.path}/tokens", {"mode": "TEST"})["token"]
    link(type(scanned)(scanned.send, token))
    assert scanned.barriers()[0]["edit_url"] is None


def test_the_count_of_pages_tells_a_pages_own_barriers_from_the_themes(site):
    site.scan(icon_link(), icon_link(CONTACT), image("team", CONTACT))
    assert {one["rule"]: one["pages"] for one in site.barriers("page_url=/kontakt/")} == {
        "link-name": 2,
        "image-alt": 1,
    }


def test_the_summary_says_whether_a_scanner_runs(site):
    assert site.summary()["scanner_running"] is False
    request(site)
    assert site.summary()["scanner_running"] is True


@pytest.mark.parametrize(("language", "word"), [("en", "Sample"), ("de", "Beispiel")])
def test_each_sample_says_so_in_its_first_line(org, site, receiver, deliver, language, word):
    hook = org.subscribe(receiver.hook(), format="mattermost", language=language)
    site.scan(image("team"), scanner="a11y-bridge-sample")
    site.post("/sites/current/scans", {"scanner": "a11y-bridge-sample", "status": "failed"})
    site.post(f"/declarations/{site.declare(locale='en-x-sample')['id']}/outdate", {}, 200)
    deliver()
    assert [word in json.loads(one.body)["text"].splitlines()[0] for one in hook.requests] == [True] * 4
