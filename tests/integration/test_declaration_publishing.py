"""Writing, pasting and publishing a declaration in the pages."""

import re

import pytest

from tests.support.clients import SHOP, TOWN, TRAP, icon_link, image
from tests.support.visitor import link_on, rows, words

pytestmark = pytest.mark.one_database


@pytest.fixture
def draft(site):
    return f"sites/{site.id}/declaration-draft"


def shown(page):
    return words(re.search(r'name="shown" value="([^"]+)', page)[1])


def versions(site):
    return site.list("/sites/current/declarations")


def test_a_missing_detail_leads_to_its_field(site, owner):
    page = owner.post(f"sites/{site.id}/declaration-details/public_body", **TOWN | {"legal_basis": ""})
    assert re.search(r'href="[^"]+/public_body#legal_basis"[^>]*>Legal basis', page) and "Publish the" not in page
    assert "no legal advice" in owner.get(link_on(page, "Legal basis"))


def test_the_form_leaves_the_public_page_on(site, owner):
    site.set_details(hosted=True)
    owner.post(f"sites/{site.id}/declaration-details/business", **SHOP)
    assert [site.get("/sites/current/declaration-details")[name] for name in ("hosted", "missing")] == [True, []]


def test_what_an_agency_repeats_carries_over_within_its_kind(org, site, owner, outsider):
    org.site().set_details(**TOWN)
    org.site().set_details(**SHOP)
    outsider.site().set_details(**TOWN | {"legal_basis": "Fremd"})
    form = owner.get(f"sites/{site.id}/declaration-details/public_body")
    assert "§ 10 Landesgesetz" in form and "Ombudsstelle" in form
    assert not re.search("Gemeinde &lt;Au|au.example|Marktüberwachung|Fremd", form)


def test_an_outdated_one_shows_what_would_change_and_is_replaced_in_one_step(site, owner, draft, chores):
    site.scan(image("torte"))
    site.set_details(**TOWN)
    owner.post(draft, shown=shown(owner.get(draft)))
    site.enter()
    chores()
    assert [one["status"] for one in versions(site)] == ["outdated"]
    page = owner.get(link_on(owner.get(f"sites/{site.id}/declarations"), "See what would change"))
    assert f"[added: {TRAP['title']}" in words(page)
    assert rows(owner.post(draft, shown=shown(page)), "Versions")[0][::2] == ["Version 2 (de)", "Up to date"]


@pytest.mark.parametrize("meanwhile", [lambda site: site.enter(), lambda site: site.declare()])
def test_only_what_was_read_is_published(site, owner, draft, meanwhile):
    site.set_details(**TOWN)
    page = owner.get(draft)
    meanwhile(site)
    before = versions(site)
    assert "has changed since" in owner.post(draft, 409, shown=shown(page)) and versions(site) == before


def test_publishing_the_same_again_ends_a_mark(site, owner, draft):
    site.set_details(**TOWN)
    owner.post(draft, shown=shown(owner.get(draft)))
    site.post(f"/declarations/{versions(site)[0]['id']}/outdate", status=200)
    owner.post(draft, shown=shown(owner.get(draft)))
    assert [one["outdated"] for one in versions(site)] == [False]


def test_a_shop_sees_its_failed_criteria_and_claims_nothing(site, owner, draft):
    site.scan(image("torte"))
    site.set_details(**SHOP)
    page = owner.get(draft)
    assert "1.1.1 Non-text Content" in page
    owner.post(draft, shown=shown(page))
    assert [versions(site)[0][name] for name in ("status", "conformance_status")] == ["up_to_date", None]


@pytest.mark.parametrize(
    "text", ["Erklärung\r\nLinks: WCAG 2.4.4", "\n<h1>Erklärung</h1>\n    <p>Links: WCAG 2.4.4</p>"]
)
def test_a_pasted_one_keeps_its_lines_and_asks_what_it_covers(site, owner, text):
    site.scan(image("torte"), icon_link())
    page = owner.post(f"sites/{site.id}/declaration-paste", text=text, locale="de")
    assert re.findall(r'name="confirmed_criteria" value="([^"]+)', page) == ["1.1.1"]
    assert "<p>Erklärung</p><p>Links: WCAG 2.4.4</p>" in page
    owner.post(f"declarations/{versions(site)[0]['id']}/cover", confirmed_criteria="1.1.1")
    assert versions(site)[0]["status"] == "up_to_date"


@pytest.mark.parametrize("text", ["<script>x</script>", "ä" * 200_001], ids=["empty", "long"])
def test_a_refused_text_stays_in_its_field(site, owner, text):
    page = owner.post(f"sites/{site.id}/declaration-paste", 422, text=text)
    assert 'href="#text"' in page and text in words(page)
