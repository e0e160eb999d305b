import re
from datetime import timedelta

import pytest

from bridge import clock
from bridge.web import overview
from tests.support.clients import CONTACT, HOME, image
from tests.support.visitor import link_on, rows, words


def ago(days):
    return clock.iso(clock.now() - timedelta(days=days))


def fail(site, **values):
    site.post("/sites/current/scans", {"status": "failed", **values})


def names(page):
    return [row[0].split()[0] for row in rows(page, "Sites")]


@pytest.fixture
def concerns(owner):
    return lambda: rows(owner.get(""), "Sites")[0][1]


@pytest.fixture
def clients(org):
    made = {name: org.site(name=name) for name in ("Calm", "Übel", "Failed", "Silent", "Never", "Outdated", "Bare")}
    for name in ("Übel", "Failed", "Outdated", "Bare"):
        made[name].scan(whole_site=True)
    made["Calm"].scan(*map(image, "abc"))
    made["Übel"].scan(image("a"))
    made["Silent"].scan(finished_at=ago(60))
    fail(made["Failed"])
    declared = {name: site.declare(known_criteria=["1.1.1"]) for name, site in made.items() if name != "Bare"}
    org.post(f"/declarations/{declared['Outdated']['id']}/outdate", status=200)


def test_sites_that_need_attention_come_first_and_say_why(clients, owner):
    assert [row[1].partition(" :")[0] for row in rows(owner.get(""), "Sites")] == [
        *("1 new barrier", "Last scan failed", "No scan for 60 days", "No result yet"),
        *("Declaration outdated", "Declaration missing", "Nothing new"),
    ]


def test_each_tile_leads_to_as_many_rows_as_it_counts(clients, owner):
    tiles = re.findall(r'<a href="([^"]+)"[^>]*><strong>(\d+)</strong>', owner.get(""))
    assert [int(count) for _, count in tiles] == [len(names(owner.get(url))) for url, _ in tiles] == [7, 6, 1, 1, 2, 2]


@pytest.mark.parametrize(("order", "first"), [("name", "Bare"), ("open", "Calm"), ("scanned", "Never")])
def test_it_can_be_sorted(clients, owner, order, first):
    assert names(owner.get(f"?sort={order}"))[0] == first


def test_a_tile_keeps_the_search(clients, owner):
    assert names(owner.get(link_on(owner.get("?q=uebel"), "1 Need attention"))) == ["Übel"]


def test_the_next_page_keeps_filter_and_order(clients, owner, monkeypatch):
    monkeypatch.setattr(overview, "PAGE_SIZE", 4)
    assert names(owner.get(link_on(owner.get("?show=attention&sort=name"), "Next sites"))) == ["Silent", "Übel"]


def test_another_scanner_does_not_hide_a_failed_scan(site, concerns):
    fail(site, scanner="axe")
    site.scan(scanner="pa11y")
    assert "Last scan failed" in concerns()


def test_a_failed_scan_is_cleared_by_its_own_scanner(site, concerns):
    fail(site, scanner="axe")
    site.scan(scanner="axe")
    assert "failed" not in concerns()


def test_an_older_success_does_not_clear_a_failed_scan(site, concerns):
    fail(site)
    site.scan(finished_at=ago(2))
    assert "Last scan failed" in concerns()


def test_a_retired_scanner_takes_its_failure_along(org, site, concerns):
    fail(site, scanner="axe")
    org.delete(f"{site.path}/scanners/axe")
    assert "failed" not in concerns()


def test_a_failed_page_stands_until_its_scanner_loads_it(site, concerns):
    site.scan(scanner="axe", pages=[HOME], failed_pages=[CONTACT])
    site.scan(scanner="pa11y", pages=[CONTACT])
    site.scan(scanner="axe", pages=[HOME])
    assert "1 page did not load" in concerns()
    site.scan(scanner="axe", pages=[CONTACT])
    assert "did not load" not in concerns()


def test_new_and_fixed_stand_apart(site, owner):
    site.scan(image("a"), image("b"), whole_site=True)
    site.scan(image("b"), whole_site=True)
    site.scan(image("b"), image("c"), whole_site=True)
    assert re.search(r"1 new\s+1 fixed", re.sub("<[^>]+>", "", owner.get("")))


def test_a_pasted_list_adds_its_sites_with_their_schedule(org, owner):
    owner.post("sites/new-list", list="Name\tURL\r\nKorn\tkorn.example\r\nwww.süß.example", scan_schedule="daily")
    made = {(site["name"], site["scan_schedule"], site["silence_days"]) for site in org.list("/sites")}
    assert made == {("Korn", "daily", 14), ("süß.example", "daily", 14)}


def test_known_and_repeated_addresses_are_pointed_out_and_not_added(org, site, owner):
    page = words(owner.post("sites/new-list", list="http://WWW.site.example\nkorn.example\nkorn.example/"))
    assert "left as they are: Café Müller" in page and "earlier address: 3" in page
    assert len(org.list("/sites")) == 2


def test_the_form_for_one_site_points_out_a_known_address(site, owner):
    assert "has the same address" in owner.post("sites/new", url="www.site.example")


def test_bad_lines_are_all_named_and_the_list_is_kept(org, owner):
    typed = f"korn.example\nMehl\nhttps://\n{'x' * 201} lang.example"
    page = owner.post("sites/new-list", 422, list=typed)
    assert re.findall(r"Line (\d)", page) == ["2", "3", "4"] and typed in page
    assert org.list("/sites") == []


def test_too_long_a_list_is_refused(owner):
    assert "up to 500 sites" in owner.post("sites/new-list", 422, list="korn.example\n" * 501)
