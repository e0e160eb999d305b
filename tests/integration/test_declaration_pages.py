"""The pages that say why a declaration is outdated, and lead out of it."""

import re
from html import unescape

import pytest

from tests.support.clients import icon_link, image
from tests.support.visitor import figure, link_on, rows, words

pytestmark = pytest.mark.one_database


@pytest.fixture
def tab(site):
    return f"sites/{site.id}/declarations"


@pytest.fixture
def outdated(site):
    site.scan(image("torte"), icon_link())
    return f"declarations/{site.declare(known_criteria=[], locale='en')['id']}"


def test_a_criterion_is_named_with_its_accepted_barrier(org, owner, site, tab, outdated):
    accepted = site.barriers("rule=image-alt")[0]["id"]
    org.post(f"/barriers/{accepted}/dismiss", {"reason": "accepted"}, 200)
    page = owner.get(tab)
    assert "WCAG 1.1.1 Non-text Content Failing since" in words(page)
    assert link_on(page, "Image").endswith(accepted)


def test_the_sites_page_shows_it(owner, site, outdated):
    assert link_on(owner.get(f"sites/{site.id}"), r"Statement \(en\)").endswith(outdated)


def test_the_copied_draft_is_in_its_language_and_makes_it_valid(owner, site, outdated):
    page = owner.get(link_on(owner.get(outdated), "Copy the draft"))
    markdown = unescape(re.search(r"<textarea[^>]*>(.*?)</textarea>", page, re.DOTALL)[1])
    assert markdown.startswith("## Content that is not accessible")
    assert site.declare(markdown=markdown, known_criteria=[], locale="en")["outdated_reason"] is None


def test_only_ticked_criteria_are_confirmed(owner, site, outdated):
    owner.post(f"{outdated}/cover", confirmed_criteria=["1.1.1", "3.1.2"])
    assert figure(owner.get(outdated), "Known WCAG criteria") == "1.1.1 Non-text Content"


def test_confirming_nothing_is_refused(owner, outdated):
    assert "Tick at least one" in owner.post(f"{outdated}/cover", 422)


def test_a_full_claim_cannot_be_confirmed(owner, site, tab):
    site.scan(image("torte"))
    claim = site.declare(conformance_status="full")
    assert "/cover" not in owner.get(tab)
    assert "covers no failed" in owner.post(f"declarations/{claim['id']}/cover", 409, confirmed_criteria="1.1.1")


def test_a_mark_can_be_taken_back(owner, site):
    site.scan()
    path = f"declarations/{site.declare()['id']}"
    assert "Take back the mark" in owner.post(f"{path}/outdate")
    assert rows(owner.post(f"{path}/unmark"), "Versions")[0][2] == "Up to date"


def test_a_withdrawn_declaration_stays_listed(owner, outdated):
    assert rows(owner.post(f"{outdated}/withdraw"), "Versions")[0][2] == "Withdrawn"


def test_a_sample_is_labelled(owner, site, tab):
    site.declare(locale="de-x-sample")
    assert rows(owner.get(tab), "Versions")[0][2] == "Sample"


def test_versions_come_a_page_at_a_time(owner, site, tab):
    for number in range(26):
        site.declare(markdown=f"Text {number}", locale="de")
    assert [row[0] for row in rows(owner.get(link_on(owner.get(tab), "Older")), "Versions")] == ["Version 1 (de)"]


def test_changes_show_words_and_facts_since_the_chosen_version(owner, site):
    first = site.declare(markdown="Kopf\n\nStand: Mai", conformance_status="none")
    site.declare(markdown="Kopf\n\nStand: Juni")
    last = site.declare(markdown="Kopf\n\nStand: &lt;Juli&gt;", conformance_status="partial")
    page = owner.get(f"declarations/{last['id']}/changes?since={first['id']}")
    assert "Stand: [removed: Mai end] [added: <Juli> end]" in words(page)
    assert re.fullmatch(r"\[removed: .+ \[added: .+", figure(page, "Claims"))


def test_another_sites_version_is_not_compared(org, owner, site):
    foreign, _, own = org.site().declare(), site.declare(), site.declare(markdown="Neu")
    assert "<del" not in owner.get(f"declarations/{own['id']}/changes?since={foreign['id']}", 404)
