"""What a scanner could not have seen before is found, and not new."""

import pytest

from tests.support.clients import CONTACT, HOME, changes, icon_link, image
from tests.support.reports import axe, axe_rule
from tests.support.scanner import request, start

pytestmark = pytest.mark.one_database

SHOP = HOME + "shop/"


def test_a_better_scanner_takes_stock_of_each_page_once_however_late(site, travel):
    site.scan(pages=[HOME, CONTACT], whole_site=True, scanner_version="1")
    assert changes(site.scan(image("brot"), pages=[HOME], scanner_version="2")) == {"found": 1}
    assert changes(site.scan(image("brot"), image("torte"), pages=[HOME], scanner_version="2")) == {"new": 1}
    travel(days=9)
    assert changes(site.scan(image("hof", CONTACT), pages=[CONTACT], scanner_version="2")) == {"found": 1}


def test_a_better_scanner_takes_stock_of_the_pages_that_it_reaches_first(site, travel):
    site.scan(pages=[HOME], whole_site=True, scanner_version="1")
    site.scan(pages=[HOME], scanner_version="2"), site.scan(pages=[HOME], scanner_version="2")
    whole = {"whole_site": True, "scanner_version": "2"}
    assert changes(site.scan(image("hof", CONTACT), pages=[HOME], **whole)) == {"found": 1}
    assert changes(site.scan(image("hof", CONTACT), image("korb", SHOP), pages=[HOME], **whole)) == {"new": 1}


@pytest.mark.parametrize("versions", [(None, "1"), ("1", None), ("1", "2", "1"), ("1", "2", "1", "2")])
def test_an_unnamed_or_earlier_version_is_no_better_scanner(site, versions):
    *earlier, last = ({"scanner_version": one} if one else {} for one in versions)
    for version in earlier:
        site.scan(pages=[HOME], whole_site=True, **version)
    assert changes(site.scan(image("brot"), **last)) == {"new": 1}


def test_axe_s_version_is_read_from_its_report_and_excuses_no_preview(site):
    def report(version, *rules, query=""):
        return site.report(axe(*rules) | {"testEngine": {"version": version}}, query)

    report("4.12.0")
    assert changes(report("4.14.0", axe_rule(), query="preview=true")) == {"new": 1}
    assert changes(report("4.14.0", axe_rule())) == {"found": 1}


def test_pages_past_the_last_scan_s_limit_are_stock(site):
    site.report([axe(url=HOME)], "pages_left_out=1")
    pages = [axe(url=HOME), axe(axe_rule(), url=CONTACT)]
    assert changes(site.report(pages, "whole_site=true")) == {"found": 1}
    assert changes(site.report([*pages, axe(axe_rule("label", ["wcag412"]), url=SHOP)], "whole_site=true")) == {
        "new": 1
    }


@pytest.mark.parametrize(
    ("before", "after", "is_whole"),
    [({"exclude": ["/shop/"]}, {"exclude": []}, True), ({"url": HOME + "de/"}, {"url": HOME}, True), ({}, {}, False)],
    ids=["excluded", "wider address", "sitemap was down"],
)
def test_pages_that_our_last_scan_could_not_find_are_stock(org, before, after, is_whole):
    def scan(*findings, whole_site=True):
        request(site)
        return start(site).scan(*findings, pages=[HOME + "de/"], whole_site=whole_site, status=200)

    site = org.site(**before)
    scan(whole_site=is_whole)
    org.patch(site.path, **after)
    assert changes(scan(image("korb", SHOP))) == {"found": 1}
    assert changes(scan(image("korb", SHOP), image("hof", CONTACT))) == {"new": 1}


def test_only_regressions_passes_stock_and_no_barrier_that_was_known(org, site, receiver):
    site.scan(icon_link(), scanner_version="1")
    hook = org.subscribe(receiver.hook(), only_regressions=True)
    stock = site.scan(icon_link(), image("brot"), scanner_version="2")
    site.scan(pages=[HOME])
    assert changes(site.scan(icon_link(), image("brot"))) == {"found": 2}
    assert [org.get(f"/events/{one['event_id']}")["data"]["id"] for one in org.log(hook)] == [stock["id"]]


def test_a_statement_learns_nothing_from_a_better_scanner(site):
    declaration = site.declare()
    site.scan(icon_link(), scanner_version="1")
    site.scan(icon_link(), image("brot"), scanner_version="2")
    assert site.get(f"/declarations/{declaration['id']}")["outdated_criteria"] == ["1.1.1"]


def test_a_statement_forgets_what_a_discarded_scan_taught_it(org, site):
    site.scan(icon_link())
    wrong = site.scan(icon_link(), image("fremd"))
    site.declare()
    declaration = site.declare(markdown="# Zweite Fassung")
    site.scan(icon_link(), image("brot"))
    org.delete(f"/scans/{wrong['id']}")
    assert site.get(f"/declarations/{declaration['id']}")["outdated_criteria"] == ["1.1.1"]
    assert len(org.events("declaration.outdated")) == 1
