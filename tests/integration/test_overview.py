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
        *("Statement outdated", "Statement missing", "Nothing new"),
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


def previewed(owner, **form):
    page = owner.post("sites/new-list", **form)
    return page, form | {"previewed": re.search(r'name="previewed" value="(\w+)"', page)[1]}


def test_a_pasted_list_is_shown_and_then_added_with_its_schedule_and_the_organisations_zone(org, owner):
    owner.post("settings", timezone="europe/vienna")
    page, form = previewed(owner, list="K-1005\tKorn\tkorn.example\r\nwww.süß.example", scan_schedule="daily")
    assert [row[0] for row in rows(page, "Sites")] == ["Korn", "süß.example"] and org.list("/sites") == []
    owner.post("sites/new-list", **form)
    made = {(site["name"], site["scan_schedule"], site["timezone"]) for site in org.list("/sites")}
    assert made == {("Korn", "daily", "Europe/Vienna"), ("süß.example", "daily", "Europe/Vienna")}


def test_a_list_that_was_corrected_after_its_preview_is_shown_again(org, owner):
    _, form = previewed(owner, list="Kron korn.example")
    page = owner.post("sites/new-list", **form | {"list": "Korn korn.example"})
    assert rows(page, "Sites")[0][0] == "Korn" and org.list("/sites") == []


def test_known_and_repeated_addresses_are_pointed_out_and_not_added(org, site, owner):
    page, form = previewed(owner, list="http://WWW.site.example\nkorn.example\nkorn.example/")
    assert "left as they are: Café Müller" in words(page) and "earlier address: 3" in words(page)
    owner.post("sites/new-list", **form), owner.post("sites/new-list", **form)
    assert len(org.list("/sites")) == 2


@pytest.mark.parametrize(("zone", "later"), [(None, 1), ("America/New_York", 0)])
def test_a_scan_at_half_past_midnight_has_one_day_everywhere(org, owner, zone, later):
    scanned_at = (clock.now() - timedelta(days=2)).replace(hour=23, minute=30)
    site, day = org.site(timezone=zone), scanned_at.date() + timedelta(days=later)
    site.scan(image("team"), finished_at=scanned_at.isoformat())
    for path in (
        "",
        f"sites/{site.id}",
        f"barriers/{site.barriers()[0]['id']}",
        f"sites/{site.id}/report?month={day:%Y-%m}",
    ):
        assert f" {day.day} {day:%b %Y}" in words(owner.get(path)), path
    assert all(str(day) in owner.send("GET", path).text for path in ("sites.csv", f"sites/{site.id}/barriers.csv"))


def test_the_form_for_one_site_points_out_a_known_address(site, owner):
    assert "has the same address" in owner.post("sites/new", url="www.site.example")


def test_bad_lines_are_all_named_and_the_list_is_kept(org, owner):
    typed = f"korn.example\nMehl\nhttps://\n{'x' * 201} lang.example"
    page = owner.post("sites/new-list", 422, list=typed)
    assert re.findall(r"Line (\d)", page) == ["2", "3", "4"] and typed in page
    assert org.list("/sites") == []


def test_too_long_a_list_is_refused(owner):
    assert "up to 500 sites" in owner.post("sites/new-list", 422, list="korn.example\n" * 501)
