"""Which page an address means, and whether a scan is about the site."""

import pytest

from tests.support.clients import CONTACT, HOME, icon_link, image
from tests.support.reports import axe, axe_rule, lighthouse, lighthouse_audit, pa11y_issue

pytestmark = pytest.mark.one_database

STAGING, SHOP = "https://staging.site.example/", "https://shop.site.example/"


def test_spellings_are_one_page_also_within_one_report(site):
    spellings = [CONTACT, "http://www.site.example/kontakt?utm_source=a&fbclid=b#form", "/kontakt/?mtm_campaign=c"]
    scan = site.scan(*(image("brot", url) for url in spellings))
    assert (scan["pages_assessed"], scan["open_findings"], len(site.page_urls())) == (1, 1, 1)
    site.scan(pages=[f"{CONTACT}?p=1&q=1", f"{CONTACT}?p=1&q=2"])
    assert len(site.page_urls()) == 3


def test_any_host_stands_for_a_site_until_its_own_address_is_scanned(site):
    site.scan(image("brot", "http://localhost:4001/"), image("torte", "http://localhost:4001/entwurf/"))
    second = site.scan(image("brot", "http://localhost:4002/"), pages=["http://localhost:4002/"])
    assert (second["preview"], second["diff"]["new"], len(site.barriers())) == (False, 0, 2)
    own = site.scan(image("brot"), pages=[HOME])
    assert (own["diff"]["new_barriers"], own["diff"]["fixed_barriers"], site.page_urls()) == (0, 0, [HOME])
    assert site.barriers("status=fixed") == []


def test_discarding_the_first_own_scan_brings_the_stand_in_back(org, site):
    site.scan(image("brot", STAGING))
    org.delete(f"/scans/{site.scan(icon_link())['id']}")
    assert [one["rule"] for one in site.barriers()] == ["image-alt"]


def test_a_scan_of_another_host_is_compared_by_path_and_changes_nothing(org, site):
    site.scan(image("brot"), icon_link())
    before = site.barriers()
    for _ in range(2):
        scan = site.scan(image("torte", STAGING), icon_link(STAGING), pages=[STAGING])
        assert (scan["preview"], scan["diff"]["new_barriers"], scan["diff"]["fixed_barriers"]) == (True, 1, 1)
    assert "staging.site.example" in scan["notice"] and scan["site_summary"]["open_barriers"] == 2
    assert [one["new"] for one in site.list(f"/scans/{scan['id']}/findings")] == [True, False]
    assert (site.barriers(), len(org.events())) == (before, 3)


def test_a_preview_that_is_asked_for_sends_no_event_and_takes_no_stock(org, site):
    site.scan(pages=[HOME], scanner="nightly")
    scan = site.report(axe(axe_rule(), url=CONTACT), "preview=true")
    assert (scan["preview"], scan["diff"]["new_barriers"], len(org.events()), site.barriers()) == (True, 1, 1, [])


def test_a_sample_is_an_announced_preview(org, site):
    scan = site.scan(icon_link(), scanner="a11y-bridge-sample")
    assert (scan["preview"], len(org.events()), site.summary()["last_scan_at"]) == (True, 1, None)


def test_another_host_of_the_site_has_pages_of_its_own(org, site):
    assert org.patch(site.path, other_hosts=["https://WWW.shop.site.example/x"])["other_hosts"] == ["shop.site.example"]
    site.scan(image("brot"))
    assert not site.scan(image("torte", SHOP), pages=[SHOP])["preview"]
    assert (sorted(site.page_urls()), len(site.barriers())) == ([SHOP, HOME], 2)


def test_a_foreign_page_among_the_sites_own_is_a_failed_page(site):
    site.scan(image("brot", CONTACT))
    scan = site.scan(icon_link(), image("login", "https://login.example/"), whole_site=True, pages=[HOME])
    assert (scan["open_findings"], [one["url"] for one in scan["failed_pages"]]) == (1, ["https://login.example/"])
    assert scan["diff"]["fixed"] == 0


def test_a_page_that_redirected_off_the_site_has_failed(site):
    site.scan(image("brot"), scanner="lighthouse")
    report = lighthouse({"label": lighthouse_audit()}, finalDisplayedUrl="https://login.example/", fetchTime=None)
    assert site.report(report)["status"] == "failed"
    (page,) = site.list("/sites/current/pages")
    assert (page["status"], page["findings"]) == ("failed", 1) and "login.example" in page["error"]


def test_pages_move_with_the_site(org):
    site = org.site(url="https://agency.example/kunde/")
    site.scan(image("brot", "https://agency.example/kunde/kontakt/"), icon_link("https://agency.example/kunde/"))
    org.patch(site.path, url=HOME)
    assert site.page_urls() == [HOME, CONTACT]
    diff = site.scan(image("brot", CONTACT), icon_link())["diff"]
    assert (diff["new"], diff["fixed"], diff["new_barriers"]) == (0, 0, 0)


def test_correcting_the_start_page_moves_nothing(org, site):
    site.scan(pages=[HOME + "de/", HOME + "en/"])
    org.patch(site.path, url=HOME + "de/")
    assert site.page_urls() == [HOME + "de/", HOME + "en/"]


def test_an_empty_array_belongs_to_the_scanner_that_last_reported_the_page(site):
    site.report([pa11y_issue()], f"page_url={CONTACT}")
    site.report([axe_rule()], f"page_url={HOME}")
    assert [site.report([], f"page_url={url}")["scanner"] for url in (HOME, CONTACT)] == ["axe-core", "pa11y"]
    assert site.barriers() == []


@pytest.mark.parametrize(("old", "new"), [("de/", ""), ("de/laden/", "de/"), ("", "de/"), ("en/", "de/")])
def test_a_folder_above_or_with_known_pages_moves_none(org, old, new):
    site, page = org.site(url=HOME + old), HOME + "de/laden/kontakt/"
    site.scan(image("team", page), pages=[HOME + old + "jobs/"])
    org.patch(site.path, url=HOME + new)
    assert sorted(site.page_urls()) == sorted([page, HOME + old + "jobs/"])


def test_a_host_that_stood_in_and_becomes_the_site_s_own_keeps_its_results(org, site):
    site.scan(image("brot", STAGING), image("torte", STAGING + "karte/"))
    org.patch(site.path, url=STAGING)
    site.scan(image("brot", STAGING), pages=[STAGING])
    assert len(site.barriers()) == 2
