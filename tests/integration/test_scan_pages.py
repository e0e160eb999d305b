"""A scan's report, and putting right what a site's scans have left."""

import re
import shlex
from datetime import timedelta
from html import unescape

import pytest

from bridge import clock
from tests.support.clients import CONTACT, HOME, icon_link, image
from tests.support.reports import axe
from tests.support.visitor import link_on, rows, words

pytestmark = pytest.mark.one_database

SHOP = "https://shop.site.example/"


def test_a_report_names_what_is_new_fixed_and_failed(site, owner):
    site.scan(image("torte"))
    page = owner.get(site.scan(image("brot"), failed_pages=[CONTACT])["report_url"])
    (new,), (fixed,) = rows(page, "New barriers"), rows(page, "Fixed barriers")
    assert "brot.jpg" in new[0] and "torte.jpg" in fixed[0]
    assert CONTACT in words(page).partition("Failed pages")[2]


def test_only_a_web_address_becomes_a_link(site, owner):
    scan = site.scan(image("torte", "javascript:x()"), failed_pages=["javascript:y()"])
    for path in (scan["report_url"], f"scans/{scan['id']}/findings", f"sites/{site.id}/pages"):
        assert 'href="javascript' not in owner.get(path)


def test_a_report_says_that_it_came_late(site, owner):
    site.scan(image("torte"))
    late = site.scan(image("brot"), finished_at=(clock.now() - timedelta(hours=1)).isoformat())
    assert "arrived late" in owner.get(late["report_url"])


def test_a_report_gives_its_notes_in_words(site, owner):
    scan = site.report(axe(), "notes=sitemap_unread /map.xml%0A<b>Ours</b>")
    assert scan["notes"] == ["A sitemap could not be read whole. Mend it, or stop naming it: /map.xml", "<b>Ours</b>"]
    assert all(note in words(owner.get(scan["report_url"])) for note in scan["notes"])


def test_a_previews_report_names_what_would_be_new(site, owner):
    site.scan(image("torte"))
    preview = site.post("/sites/current/scans?preview=true", {"status": "completed", "findings": [image("brot")]})
    page = owner.get(preview["report_url"])
    assert "sent as a preview" in page and "brot.jpg" in rows(page, "New barriers")[0][0]


def test_discarding_a_scan_brings_back_the_result_before(site, owner):
    site.scan(image("torte"))
    wrong = site.scan(icon_link())["report_url"]
    owner.post(link_on(owner.get(wrong), "Discard scan"))
    assert [one["rule"] for one in site.barriers()] == ["image-alt"]
    owner.get(wrong, 404)


def test_removing_a_page_takes_its_barriers(site, owner):
    site.scan(icon_link(), image("team", CONTACT))
    owner.post(link_on(owner.get(f"sites/{site.id}/pages"), r"Remove page\W*/kontakt"))
    assert site.page_urls() == [HOME] and len(site.barriers()) == 1


def test_the_failed_pages_can_be_listed_alone(site, owner):
    site.scan(icon_link(), image("team", CONTACT))
    site.scan(icon_link(), failed_pages=[CONTACT])
    (row,) = rows(owner.get(f"sites/{site.id}/pages?failed=1"), "Pages")
    assert "/kontakt" in row[0] and "Its findings are those of" in row[1]


def test_a_scanner_of_any_name_can_be_retired(site, owner):
    site.scan(icon_link())
    site.scan(image("torte"), scanner="../a&b")
    retire = link_on(owner.get(f"sites/{site.id}/scans"), r"Retire\W*a&b")
    owner.get(retire)
    owner.post(retire)
    assert [one["rule"] for one in site.barriers()] == ["link-name"]


def test_a_foreign_host_is_offered_until_it_is_added(org, site, owner):
    site.scan(icon_link())
    site.scan(image("korb", SHOP))
    assert "Count shop.site.example as part" in owner.get(f"sites/{site.id}")
    for _ in range(2):
        assert "as part of" not in owner.post(f"sites/{site.id}/hosts", host="shop.site.example")
    assert org.get(site.path)["other_hosts"] == ["shop.site.example"]


def test_settings_take_hosts_as_people_type_them(org, site, owner):
    hosts = " Shop.site.example,\r\nhttps://blog.site.example/ \r\n"
    owner.post(f"sites/{site.id}/settings", name="Café", url=HOME, other_hosts=hosts, silence_days=" 3")
    saved = org.get(site.path)
    assert (sorted(saved["other_hosts"]), saved["silence_days"]) == (["blog.site.example", "shop.site.example"], 3)


def test_refused_settings_keep_what_was_typed(site, owner):
    page = owner.post(f"sites/{site.id}/settings", 422, name="Café", url=HOME, other_hosts="a.example\n???")
    assert 'href="#other_hosts"' in page and "a.example\n???</textarea>" in page


def test_the_tokens_hint_keeps_a_page_address_whole(site, owner):
    page = owner.post(f"sites/{site.id}/tokens", name="CI")
    command = shlex.split(unescape(re.findall(r"<code>(curl .*)</code>", page)[-1]))
    assert command[command.index("--url-query") + 1] == f"page_url={HOME}?p=1&lang=de"
