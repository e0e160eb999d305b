"""Only a mended barrier is fixed. One that leaves with its page is removed, and comes back quietly."""

import pytest

from tests.support.clients import CONTACT, HOME, button, changes, icon_link, image
from tests.support.reports import axe, axe_rule
from tests.support.visitor import entries, figure, rows

pytestmark = pytest.mark.one_database

RENAMED = HOME + "anfahrt/"
WAYS_TO_GO = {
    "gone": lambda site: site.scan(pages=[HOME], gone_pages=[CONTACT]),
    "left out": lambda site: site.scan(icon_link(), pages=[HOME], whole_site=True),
    "excluded": lambda site: site.report([{"url": CONTACT, "gone": True, "reason": "excluded"}], "scanner=default"),
    "trashed": lambda site: site.post("/sites/current/page-changes", {"gone": [CONTACT]}, 200),
    "removed": lambda site: site.delete("/sites/current/pages?url=/kontakt/"),
}


@pytest.fixture
def scanned(site):
    site.scan(image("team", CONTACT), button(CONTACT), icon_link(), pages=[HOME, CONTACT], whole_site=True)
    return site


def of_the_page(site, status):
    return {(one["id"], one["open_since"]) for one in site.barriers(f"status={status}") if one["rule"] != "link-name"}


@pytest.mark.parametrize("address", [CONTACT, RENAMED])
@pytest.mark.parametrize("way", WAYS_TO_GO)
def test_they_leave_with_their_page_and_come_back_with_it(org, scanned, travel, receiver, way, address):
    before, hook = of_the_page(scanned, "open"), org.subscribe(receiver.hook(), only_regressions=True)
    WAYS_TO_GO[way](scanned)
    assert (of_the_page(scanned, "removed"), of_the_page(scanned, "fixed")) == (before, set())
    travel(days=29)
    assert changes(scanned.scan(image("team", address), button(address), pages=[address])) == {"found": 2}
    assert (of_the_page(scanned, "open"), org.log(hook)) == (before, [])


def test_the_scan_its_message_and_the_pages_call_them_removed(org, scanned, owner, receiver, deliver):
    hook = org.subscribe(receiver.hook(), format="mattermost", language="en")
    scan = scanned.scan(pages=[HOME], whole_site=True)
    deliver()
    assert (changes(scan), scan["diff"]["fixed"]) == ({"fixed": 1, "removed": 2}, 1)
    assert b"1 fixed" in hook.requests[0].body and b"and not fixed: 2" in hook.requests[0].body
    page = owner.get(f"scans/{scan['id']}")
    assert (figure(page, "Change"), len(rows(page, "Removed barriers"))) == ("1 fixed 2 removed", 2)
    assert len(entries(owner.get(f"sites/{scanned.id}?status=removed"))) == 2
    assert [(one["fixed_at"], bool(one["removed_at"])) for one in scanned.barriers("status=removed")] == [
        (None, True)
    ] * 2


def test_a_rename_within_one_scan_changes_nothing(scanned):
    scan = scanned.scan(image("team", RENAMED), button(RENAMED), icon_link(), pages=[HOME, RENAMED], whole_site=True)
    assert changes(scan) == {}


def test_renaming_most_pages_at_once_raises_no_alarm(site):
    old, new = ([f"{HOME}{folder}/{number}/" for number in range(6)] for folder in ("alt", "neu"))
    site.scan(*map(button, old))
    before = {one["id"] for one in site.barriers()}
    for _ in range(2):
        assert changes(site.scan(*map(button, new), pages=new, whole_site=True)) == {}
    assert ({one["id"] for one in site.barriers()}, site.page_urls()) == (before, new)


@pytest.mark.parametrize("address", [CONTACT, RENAMED])
def test_after_thirty_days_they_are_new(scanned, travel, address):
    WAYS_TO_GO["removed"](scanned)
    travel(days=31)
    assert changes(scanned.scan(image("team", address), button(address), pages=[address])) == {"new": 2}


@pytest.mark.parametrize("other", [button(HOME), button(RENAMED, ".kasten > p > button", "<button> </button>")])
def test_an_element_on_a_known_page_or_of_another_look_is_not_the_removed_one(scanned, other):
    WAYS_TO_GO["removed"](scanned)
    assert changes(scanned.scan(other, icon_link(), pages=[HOME])) == {"new": 1}


def test_a_fixed_barrier_that_turns_up_on_a_new_page_is_new(scanned):
    scanned.scan(pages=[CONTACT])
    assert changes(scanned.scan(image("team", RENAMED), button(RENAMED), pages=[RENAMED])) == {"new": 2}


@pytest.mark.parametrize(("reason", "open_barriers"), [("redirected", 1), ("excluded", 1), (None, 0)])
def test_a_scanner_that_cannot_reach_a_page_loses_only_its_own_results(site, reason, open_barriers):
    site.scan(image("ausweis", CONTACT), scanner="signed in")
    site.report(axe(axe_rule("label", ["wcag412"]), url=CONTACT))
    site.report([{"url": CONTACT, "gone": True, "reason": reason}])
    assert [one["scanners"] for one in site.barriers()] == [["signed in"]] * open_barriers


def test_excluding_most_pages_is_believed_at_once(site):
    pages = [f"{HOME}{number}/" for number in range(6)]
    site.scan(*map(button, pages), scanner="axe-core")
    scan = site.report([axe(url=HOME, at=None), *({"url": url, "gone": True, "reason": "excluded"} for url in pages)])
    assert changes(scan) == {"removed": 6}


def test_what_only_a_retired_scanner_saw_is_removed_and_its_old_report_counts_again(org, site):
    site.scan(image("brot"), scanner="old", finished_at="2026-09-01T08:00:00Z")
    org.delete(f"{site.path}/scanners/old")
    (removed,) = site.barriers("status=removed")
    site.scan(image("brot"), scanner="old", finished_at="2026-09-01T08:00:00Z")
    assert [one["id"] for one in site.barriers()] == [removed["id"]]


def test_a_barrier_that_is_back_is_not_new_in_the_pages(scanned, owner):
    WAYS_TO_GO["removed"](scanned)
    scan = scanned.scan(image("team", CONTACT), pages=[CONTACT])
    page = owner.get(f"scans/{scan['id']}")
    assert (figure(page, "Change"), len(rows(page, "Found without an alarm"))) == ("1 found", 1)
    history = rows(owner.get(f"barriers/{scanned.barriers('rule=image-alt')[0]['id']}"), "History")
    assert [row[1] for row in history] == ["Back with its page", "Gone with its last page", "Found"]
