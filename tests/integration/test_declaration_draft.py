"""The draft of the section on content that is not accessible."""

import re

import pytest

from bridge.declarations import naming, section
from bridge.wcag import criteria
from tests.support.clients import CONTACT, HOME, barrier, icon_link, image

pytestmark = pytest.mark.one_database

PATH = "/sites/current/declaration-draft"


def test_it_says_what_is_wrong_for_whom_and_where(site):
    site.scan(image("torte"), image("team", CONTACT))
    markdown = site.get(f"{PATH}?language=de")["markdown"]
    assert markdown.count("### Bild ohne Alternativtext\n\nBlinde Menschen") == 1
    assert f"- Betroffen: [Startseite]({HOME}), [/kontakt" in markdown
    assert "- Nicht erfüllt: WCAG 1.1.1 Nicht-Text-Inhalt\n" in markdown


@pytest.mark.parametrize("language", ["de", "en", "EN-gb"])
def test_published_as_it_is_it_makes_a_valid_statement(site, language):
    site.scan(image("torte"), icon_link(), barrier("own-rule", "1.4.10"))
    written = site.get(f"{PATH}?language={language}")
    assert written["known_criteria"] == ["1.1.1", "1.4.10", "2.4.4"]
    assert site.declare(markdown=written["markdown"], known_criteria=[])["outdated_reason"] is None


@pytest.mark.parametrize(("reason", "known"), [("accepted", ["1.1.1"]), ("false_positive", [])])
def test_of_the_dismissed_barriers_it_has_the_accepted(org, site, reason, known):
    site.scan(image("torte"), barrier("region", "1.3.1", advisory=True))
    org.post(f"/barriers/{site.barriers()[0]['id']}/dismiss", {"reason": reason}, 200)
    assert site.get(PATH)["known_criteria"] == known


@pytest.mark.parametrize("path", ["release-1.4.3/", "a)*b*[c](d)<img>`e`", "%0A%23%201%2E4%2E3", "?a=1&#49;.4.3"])
def test_a_page_or_a_scanner_adds_no_markup_and_names_no_criterion(site, path):
    site.scan(barrier("own-2.4.7", page=HOME + path, title="<b>2.1.1</b>"))
    html = site.declare(markdown=site.get(PATH)["markdown"])["html"]
    assert naming.named_in(html) == {"1.1.1"}
    assert re.findall(r"<(\w+)", html) == ["h2", "p", "p", "h3", "h4", "p", "ul", "li", "a", "li"]


def test_it_names_a_page_in_words_that_visitors_can_read(site):
    site.scan(image("logo", f"{HOME}%C3%BCber%20uns"))
    assert "[/über uns](" in site.get(PATH)["markdown"]


def test_it_counts_the_pages_that_it_does_not_name(site):
    site.scan(*(image("logo", f"{HOME}{number}") for number in range(8)))
    markdown = site.get(f"{PATH}?language=en")["markdown"]
    assert "on 8 pages" in markdown
    assert markdown.count("](") == 5


def test_it_does_not_call_an_unscanned_site_free_of_barriers(site):
    assert "No results" in site.get(f"{PATH}?language=en")["markdown"]


def test_pages_are_named_only_to_those_who_may_read_scans(org, site, new_key):
    site.scan(image("torte", CONTACT))
    assert "kontakt" not in new_key(org, "declarations:read").get(f"/sites/{site.id}/declaration-draft")["markdown"]


def test_another_language_is_refused(site):
    assert "language" in site.get(f"{PATH}?language=fr", 422)["errors"]


def test_every_criterion_has_words_for_visitors():
    assert {number.rpartition(".")[0] for number in criteria._criteria()} == section.BY_GUIDELINE.keys()
