"""The whole declaration: its details, its parts and what it may claim."""

import re

import pytest

from bridge.declarations import markup
from bridge.wcag.manual_checks import steps
from tests.support.clients import CONTACT, SHOP, TOWN, TRAP, image, question

pytestmark = pytest.mark.one_database


def paragraphs(draft):
    return markup.as_paragraphs(markup.from_markdown(draft["document"]))


def headings(draft, marks="##"):
    return re.findall(rf"^{marks} (.*)", draft["document"], re.MULTILINE)


@pytest.fixture
def examined(site):
    site.set_details(**TOWN)
    site.scan()
    for key in steps():
        site.check(key, "not_applicable" if key == "captions" else "passed")


def test_what_is_missing_is_named(site):
    assert "kind" in site.draft()["missing"]
    assert site.set_details(**SHOP | {"measures": " "})["missing"] == site.draft()["missing"] == ["measures"]
    assert site.draft()["document"] is None


def test_details_can_be_sent_back_and_what_is_left_out_is_cleared(site):
    read = site.set_details(**TOWN, assessed_on="1.9.2026", hosted=True)
    assert site.set_details(**read) == read == site.get("/sites/current/declaration-details")
    assert [site.set_details(**TOWN)[name] for name in ("assessed_on", "hosted")] == [None, False]


def test_a_towns_has_every_part_and_its_words_as_typed(site):
    site.scan(image("torte"))
    site.set_details(**TOWN | {"assessment": "third_party"}, assessor="Prüfstelle", sign_language_url=CONTACT)
    draft = site.draft("en")
    assert headings(draft) == [
        *("How accessible this website is", "Content that is not accessible", "How this statement was prepared"),
        *("Feedback and contact", "Enforcement procedure"),
    ]
    typed = {f"Provider: {TOWN['name']}", "Legal basis: § 10 Landesgesetz", "hilfe_buero@au.example", "Am Tor 1"}
    assert typed | {"It rests on an assessment by a third party.", "Assessed by: Prüfstelle"} <= set(paragraphs(draft))
    assert f"sign language]({CONTACT})" in draft["document"]
    assert "advice" not in draft["document"] and "Müller" not in draft["document"]


def test_a_shop_lists_barriers_only_if_it_asks_to(site):
    site.enter()
    site.set_details(**SHOP)
    assert not re.search("Kalender|vereinbar|2.1.2", site.draft()["document"])
    site.set_details(**SHOP, lists_barriers=True)
    assert TRAP["title"] in site.draft()["document"]


def test_an_accepted_barrier_stands_under_its_reason_without_its_note(site):
    site.scan(image("torte"), image("brot", CONTACT))
    site.set_details(**TOWN)
    said = {"exemption": "out_of_scope", "alternative": "Rufen Sie an.", "planned_for": "30.6.2030", "note": "intern"}
    site.post(f"/barriers/{site.barriers(page_url=CONTACT)[0]['id']}/dismiss", {"reason": "accepted", **said}, 200)
    before, _, after = site.draft("en")["document"].partition("### Content outside the scope of the law")
    assert "Home page" in before and "kontakt" not in before
    assert all(part in after for part in ("/kontakt", "Rufen Sie an.", "30 June 2030")) and "intern" not in after


def test_a_false_positive_takes_no_reason(site):
    wrong = {"reason": "false_positive", "exemption": "out_of_scope"}
    assert "exemption" in site.post(f"/barriers/{site.enter()['id']}/dismiss", wrong, 422)["errors"]


def test_a_site_that_was_examined_whole_is_fully_compliant(site, examined):
    assert site.draft()["conformance_status"] == "full" and "vollständig vereinbar" in site.draft()["document"]


def close_failed_step(site, _):
    site.post(f"/barriers/{site.check('zoom', 'failed')['barrier_id']}/resolve", status=200)


def accept(site, _):
    site.post(f"/barriers/{site.enter(success_criteria=[])['id']}/dismiss", {"reason": "accepted"}, 200)


def scan_a_year_later(site, travel):
    travel(days=366)
    site.scan()


@pytest.mark.parametrize(
    "spoil",
    [
        accept,
        close_failed_step,
        scan_a_year_later,
        lambda site, _: site.scan(question("plan")),
        lambda site, _: site.scan(pages=["/"], failed_pages=[CONTACT]),
        lambda site, _: site.delete("/sites/current/manual-checks/zoom"),
        lambda _, travel: travel(days=15),
    ],
)
def test_any_barrier_or_gap_makes_it_partial(site, examined, travel, spoil):
    spoil(site, travel)
    assert site.draft()["conformance_status"] == "partial"


def test_manual_checks_alone_are_not_enough(org, site, examined):
    org.delete(f"{site.path}/scanners/default")
    assert "noch nicht alles geprüft" in site.draft()["document"]


def test_a_town_can_say_that_it_is_not_compliant(site):
    site.set_details(**TOWN, mostly_unmet=True)
    assert site.draft()["conformance_status"] == "none"
