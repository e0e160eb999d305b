"""Entering, editing and closing a barrier by hand, and where it then shows."""

import re

import pytest

from bridge import clock
from tests.support.clients import CONTACT, HOME, TRAP, as_form, barrier, changes, image
from tests.support.pictures import screenshot
from tests.support.visitor import entries, rows, words

on_one_database = pytest.mark.one_database


@pytest.fixture
def trap(site):
    entered = site.enter()
    return entered | {"path": f"/barriers/{entered['id']}"}


def test_no_scan_closes_it(org, site, trap):
    site.scan(image("torte", CONTACT))
    site.scan(gone_pages=[CONTACT], pages=[HOME], whole_site=True)
    org.delete(f"{site.path}/scanners/default")
    assert [one["id"] for one in site.barriers()] == [trap["id"]]
    assert (site.summary()["open_barriers"], site.summary()["failed_criteria"]) == (1, ["2.1.2"])


@on_one_database
def test_it_is_no_scan_and_no_page_was_checked_by_it(site, trap):
    assert (site.summary()["last_scan_at"], site.page_urls(), site.scan()["diff"]) == (None, [], None)


@on_one_database
def test_closing_and_reopening_keep_its_id_and_tell_once(org, site, trap):
    for _ in range(2):
        assert site.post(f"{trap['path']}/resolve", status=200)["status"] == "fixed"
    assert site.summary()["open_barriers"] == 0
    assert site.post(f"{trap['path']}/reopen", status=200)["status"] == "open"
    assert (site.summary()["open_barriers"], len(org.events("barrier.entered"))) == (1, 1)


@on_one_database
def test_an_accepted_one_can_be_closed(site, trap):
    site.post(f"{trap['path']}/dismiss", {"reason": "accepted"}, 200)
    assert site.post(f"{trap['path']}/resolve", status=200)["status"] == "fixed"


@on_one_database
def test_a_scanners_barrier_is_neither_closed_nor_edited(site):
    site.scan(image("torte"))
    path = f"/barriers/{site.barriers()[0]['id']}"
    assert site.post(f"{path}/resolve", status=409)["code"] == "held_by_scanner"
    assert site.patch(path, 409, title="Anders")["code"] == "scanned"


def test_an_edit_changes_what_it_names(site, trap):
    edited = site.patch(trap["path"], success_criteria=["2.1.1"], page_urls=["/b/", "a", "/a/"])
    assert (edited["title"], edited["description"], edited["pages"]) == (TRAP["title"], TRAP["description"], 2)
    assert site.summary()["failed_criteria"] == ["2.1.1"]
    assert [one["page_url"] for one in site.barriers(page_url="/b")] == [HOME + "b"]
    assert site.barriers(page_url=CONTACT) == []
    assert [one["page_url"] for one in site.list(f"{trap['path']}/findings")] == edited["page_urls"]


@on_one_database
@pytest.mark.parametrize(
    "wrong",
    [{"title": " "}, {"page_urls": []}, {"page_urls": ["https://other.example/"]}, {"success_criteria": ["1.9.9"]}],
)
def test_a_refusal_names_the_field(site, wrong):
    assert site.enter(422, **wrong)["errors"].keys() == wrong.keys()


@on_one_database
def test_it_counts_without_a_criterion_and_is_advice_with_only_level_aaa(site):
    assert [site.enter(success_criteria=numbers)["advisory"] for numbers in ([], ["1.4.6"])] == [False, True]
    assert site.summary()["open_barriers"] == 1


def test_a_discard_leaves_it_and_later_scans_see_it_as_it_was_then(org, site):
    first = site.scan(image("torte"))
    trap = site.enter()
    second = site.scan(image("torte"), barrier("own", "2.1.2"))
    closed = site.post(f"/barriers/{trap['id']}/resolve", status=200)
    org.delete(f"/scans/{first['id']}")
    assert site.get(f"/barriers/{trap['id']}") == closed
    assert site.get(f"/scans/{second['id']}")["site_summary"]["open_barriers"] == 3


@on_one_database
def test_it_moves_with_its_site_and_no_finding_takes_its_id(org, site, trap):
    site.post(f"{trap['path']}/resolve", status=200)
    site.scan()
    org.patch(site.path, url="https://neu.example/verein/")
    moved = "https://neu.example/verein/kontakt/"
    assert changes(site.scan(barrier(trap["rule"], page=moved))) and site.barriers()[0]["id"] != trap["id"]
    assert site.get(trap["path"])["page_urls"] == [moved]


@on_one_database
def test_everything_that_names_it_uses_its_own_words(org, site, owner, receiver, deliver):
    chat = org.subscribe(receiver.hook(), format="slack", only_regressions=True)
    other = site.enter(title="Zweite <b>Falle</b>")
    site.enter()
    deliver()
    latest = site.scan()["id"]
    places = {
        "list": words(owner.get(f"sites/{site.id}")),
        "report": words(owner.get(f"sites/{site.id}/report?month={clock.now():%Y-%m}")),
        "spreadsheet": site.request("GET", "/sites/current/barriers.csv").text,
        "draft": site.draft()["markdown"].replace("\\", ""),
        "chat": str(chat.events).replace("&lt;", "<").replace("&gt;", ">"),
        "editor": str(site.get(f"/sites/current/page-report?url={CONTACT}")),
        "published plugin": str(site.get(f"/api/v1/scans/{latest}/findings")),
    }
    said = (TRAP["title"], TRAP["description"], other["title"])
    assert [name for name, text in places.items() if not all(one in text for one in said)] == []


@on_one_database
def test_a_site_without_a_scan_shows_it(site, owner, trap):
    assert len(entries(owner.get(f"sites/{site.id}"))) == 1
    assert rows(owner.get(""), "Sites")[0][2].startswith("1")
    assert TRAP["title"] in owner.get(f"sites/{site.id}/report")


@on_one_database
def test_the_form_takes_a_picture_and_pages_as_people_type_them(site, owner):
    typed = TRAP | {"page_urls": " kontakt/, /a/ https://site.example/b\r\n\r\n"}
    owner.post(f"sites/{site.id}/barriers/new", **typed, picture=screenshot())
    (entered,) = site.barriers()
    assert entered["pages"] == 3
    assert site.request("GET", f"/barriers/{entered['id']}/picture").data[8:12] == b"WEBP"
    owner.post(f"barriers/{entered['id']}/edit", **as_form(entered), remove_picture="true")
    assert site.barriers()[0]["picture_url"] is None


@on_one_database
def test_a_refused_picture_loses_no_word_and_adds_nothing(site, owner):
    refused = owner.post(f"sites/{site.id}/barriers/new", 422, **TRAP, picture=screenshot(b"%PDF"))
    assert "Choose a picture" in refused and TRAP["description"] in refused and 'value="2.1.2" checked' in refused
    assert site.barriers() == []


@on_one_database
def test_an_edit_in_an_old_tab_keeps_a_colleagues(site, owner, trap):
    shown = words(re.search(r'name="shown" value="([^"]+)', owner.get(f"{trap['path'][1:]}/edit"))[1])
    site.patch(trap["path"], severity="minor", page_urls=[HOME])
    owner.post(f"{trap['path'][1:]}/edit", **as_form(trap) | {"title": "Neu"}, shown=shown)
    assert [site.get(trap["path"])[name] for name in ("title", "severity", "page_url")] == ["Neu", "minor", HOME]
