"""Barriers and sites as CSV."""

import csv
import io

import pytest

from bridge import clock, db
from tests.support.clients import CONTACT, HOME, barrier, icon_link, image
from tests.support.visitor import link_on

pytestmark = pytest.mark.one_database

PATH = "/sites/current/barriers.csv"


def table(response):
    assert response.status_code == 200, response.text
    with response:
        return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"), newline=""), delimiter=";"))


def test_the_file_is_written_for_german_excel(site):
    with site.request("GET", PATH + "?language=de") as response:
        assert response.data.startswith(b"\xef\xbb\xbfWebsite;Barriere;") and response.data.endswith(b"\r\n")
        assert response.content_type == "text/csv; charset=utf-8"
        assert f"barrieren-cafe-mueller-{clock.now().date()}.csv" in response.headers["Content-Disposition"]


def test_a_row_tells_a_barrier(site):
    site.scan(barrier("reflow", "1.4.10", CONTACT))
    (row,) = table(site.request("GET", PATH))
    assert (row["WCAG criteria"], row["First page"], row["Pages"]) == ("WCAG 1.4.10", CONTACT, "1")
    assert row["Open since"] == str(clock.now().date())


def test_the_list_is_whole_and_in_order(site, monkeypatch):
    site.scan(*(image(f"bild-{a}{b}", severity="minor") for a in "ghijkl" for b in "ghijk"), icon_link())
    monkeypatch.setattr(db, "BATCH", 7)
    listed = [row["Link"].rpartition("/")[2] for row in table(site.request("GET", PATH))]
    assert len(listed) == 31 and listed == [one["id"] for one in site.barriers()]


def test_the_filters_are_those_of_the_list(site):
    site.scan(image("team"), icon_link())
    assert [row["Rule"] for row in table(site.request("GET", PATH + "?criterion=2.4.4"))] == ["link-name"]


def test_a_misspelt_filter_is_refused(site):
    assert "severty" in site.get(PATH + "?severty=minor", 422)["errors"]


def test_users_text_stays_text(org):
    site = org.site(name="007")
    site.scan(barrier("=1+1", selector='-2;"3"\n+4'))
    (row,) = table(site.request("GET", PATH))
    assert (row["Site"], row["Rule"], row["Selector"]) == ("'007", "'=1+1", '\'-2;"3" +4')


def test_a_dismissal_gives_its_reason_and_not_its_note(site):
    site.scan(image("team"))
    site.post(f"/barriers/{site.barriers()[0]['id']}/dismiss", {"reason": "accepted", "note": "unpaid"}, 200)
    (row,) = table(site.request("GET", PATH + "?status=dismissed"))
    assert row["Status"] == "Dismissed: accepted" and "unpaid" not in str(row)


def test_the_page_s_link_keeps_its_filters(site, owner):
    site.scan(icon_link(), whole_site=True)
    site.scan(icon_link(), image("team"))
    link = link_on(owner.get(f"sites/{site.id}?last_week=true"), "Download")
    assert [row["Rule"] for row in table(owner.send("GET", link))] == ["image-alt"]


def test_all_sites_are_listed_and_one_without_a_result_has_no_figures(org, site, owner):
    site.scan(image("team"))
    org.site(name="=Apotheke", url="https://apotheke.example/")
    listed = table(owner.send("GET", "sites.csv"))
    assert {row["Site"]: row["Open barriers"] for row in listed} == {"Café Müller 🍰": "1", "'=Apotheke": ""}


def test_the_overview_s_link_keeps_its_search(org, site, owner):
    org.site(name="Apotheke", url="https://apotheke.example/")
    link = link_on(owner.get("?q=apotheke"), "Download")
    assert [row["Site"] for row in table(owner.send("GET", link))] == ["Apotheke"]


def test_a_client_s_spreadsheet_has_their_sites_alone(org, site, join):
    org.site(name="Apotheke", url="https://apotheke.example/")
    assert [row["Address"] for row in table(join(org, "client", site).send("GET", "sites.csv"))] == [HOME]
