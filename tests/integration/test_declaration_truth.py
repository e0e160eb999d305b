"""A declaration is up to date exactly while it is true."""

from datetime import timedelta

import pytest

from bridge import clock
from tests.support.clients import CONTACT, HOME, barrier, image

pytestmark = pytest.mark.one_database

LABEL = barrier("label", "4.1.2", selector="#mail", html_snippet='<input name="mail">')
PHOTO = image("brot")


def reason(site, declaration):
    return site.get(f"/declarations/{declaration['id']}")["outdated_reason"]


def review(site, declaration, status=200, **body):
    return site.post(f"/declarations/{declaration['id']}/review", body, status)


def told(org):
    events = reversed(org.events("declaration.*"))
    return [(one["type"].removeprefix("declaration."), one["data"]["revision"]) for one in events]


def days_ago(days):
    return str(clock.now().date() - timedelta(days=days))


@pytest.fixture
def outdated(site):
    site.scan(PHOTO)
    declaration = site.declare()
    site.scan(PHOTO, LABEL)
    return declaration


def test_editing_a_word_mends_nothing(org, site, outdated):
    edited = site.declare(markdown="# Erklärung.")
    assert (edited["outdated_reason"], edited["outdated_criteria"]) == ("findings_changed", ["4.1.2"])
    assert told(org) == [("published", 1), ("outdated", 2), ("published", 3), ("outdated", 4)]


def test_fixing_the_barrier_mends_it(org, site, outdated):
    site.scan(PHOTO)
    assert reason(site, outdated) is None
    assert told(org)[-1] == ("revalidated", 3)
    assert org.events("declaration.revalidated")[0]["previous"]["outdated_reason"] == "findings_changed"


@pytest.mark.parametrize(
    "says", [{"markdown": "Felder (9.4.1.2)"}, {"known_criteria": ["1.1.1", "4.1.2"]}, {"assessed_at": days_ago(0)}]
)
def test_naming_listing_or_a_new_assessment_mends_it(site, outdated, says):
    assert not site.declare(**says)["outdated"]


def test_filling_in_an_old_assessment_mends_nothing(site, outdated):
    assert site.declare(assessed_at=days_ago(30))["outdated"]


def test_leaving_the_date_out_and_sending_it_again_mends_nothing(site):
    site.scan(PHOTO)
    site.declare(assessed_at=days_ago(0))
    site.scan(PHOTO, LABEL)
    site.declare()
    assert site.declare(assessed_at=days_ago(0))["outdated"]


def test_a_list_of_known_criteria_replaces_what_was_known(site):
    site.scan(PHOTO)
    site.declare()
    assert site.declare(known_criteria=["1.4.3"])["outdated_criteria"] == ["1.1.1"]


def test_a_confirmation_mends_it_and_passes_to_later_versions(site, outdated):
    assert review(site, outdated)["outdated"]
    assert not review(site, outdated, confirmed_criteria=["4.1.2"])["outdated"]
    assert not site.declare(markdown="Neu", known_criteria=["1.1.1"])["outdated"]


def test_a_full_claim_knows_nothing_and_can_confirm_nothing(site):
    site.scan(PHOTO)
    claim = site.declare(conformance_status="full", known_criteria=["1.1.1"], markdown="1.1.1")
    assert claim["outdated_criteria"] == ["1.1.1"]
    assert review(site, claim, 409, confirmed_criteria=["1.1.1"])["code"] == "claims_full"


@pytest.mark.parametrize(("why", "expected"), [("false_positive", None), ("accepted", "findings_changed")])
def test_only_a_false_positive_does_not_count(site, outdated, why, expected):
    path = f"/barriers/{site.barriers('rule=label')[0]['id']}"
    site.post(f"{path}/dismiss", {"reason": why}, 200)
    assert reason(site, outdated) == expected
    site.post(f"{path}/reopen", status=200)
    assert reason(site, outdated) == "findings_changed"


def test_discarding_the_scan_mends_it(org, site, outdated):
    org.delete(f"/scans/{site.list('/sites/current/scans')[0]['id']}")
    assert reason(site, outdated) is None


def test_removing_the_page_mends_it(site):
    declaration = site.declare(known_criteria=[])
    site.scan(image("brot", CONTACT))
    site.delete(f"/sites/current/pages?url={CONTACT}")
    assert reason(site, declaration) is None


def test_a_preview_changes_nothing(org, site):
    site.declare(known_criteria=[])
    site.post("/sites/current/scans?preview=true", {"status": "completed", "findings": [LABEL]})
    assert told(org) == [("published", 1)]


def test_a_first_run_page_by_page_is_stock_and_the_second_run_is_not(site):
    site.declare()
    site.scan(PHOTO, pages=[HOME])
    edited = site.declare(markdown="Neu")
    site.scan(LABEL | {"page_url": CONTACT}, pages=[CONTACT])
    assert reason(site, edited) is None
    site.scan(PHOTO, barrier("valid-lang", "3.1.2"), pages=[HOME])
    assert site.get(f"/declarations/{edited['id']}")["outdated_criteria"] == ["3.1.2"]


def test_a_second_scanners_stock_is_not_known(site):
    declaration = site.declare()
    site.scan(PHOTO, pages=[HOME])
    site.scan(LABEL, pages=[HOME], scanner="second")
    site.scan(pages=[CONTACT])
    assert reason(site, declaration) == "findings_changed"


def test_a_mistaken_mark_can_be_taken_back(org, site):
    declaration = site.declare(conformance_status="full")
    site.post(f"/declarations/{declaration['id']}/outdate", status=200)
    assert not review(site, declaration, confirmed_criteria=[])["outdated"]
    assert told(org) == [("published", 1), ("outdated", 2), ("revalidated", 3)]


def test_a_mark_outlasts_the_barrier(site, outdated):
    site.post(f"/declarations/{outdated['id']}/outdate", status=200)
    site.scan(PHOTO)
    assert reason(site, outdated) == "manual"


@pytest.mark.parametrize("interval", [None, 1000])
def test_a_longer_interval_ends_a_due_review(org, site, interval):
    declaration = site.declare(assessed_at=days_ago(400))
    assert declaration["outdated_reason"] == "review_due"
    org.patch(site.path, review_interval_days=interval)
    assert reason(site, declaration) is None


def test_a_new_version_keeps_the_review(site, chores):
    reviewed = review(site, site.declare(assessed_at=days_ago(400)))
    edited = site.declare(assessed_at=days_ago(400), markdown="Neu")
    chores()
    assert (reason(site, edited), edited["reviewed_at"]) == (None, reviewed["reviewed_at"])


def test_de_and_de_de_are_one_statement_and_de_at_is_another(site):
    first = site.declare(locale="de")
    assert site.declare(locale="de_DE", status=200) == first
    second = site.declare(locale="de-DE", markdown="Neu")
    assert (second["locale"], second["version"]) == ("de", 2)
    assert site.list("/sites/current/declarations?locale=de-DE&current=true") == [second]
    assert site.declare(locale="de-AT")["version"] == 1


def test_a_withdrawn_statement_stays_readable_and_is_judged_no_more(org, site):
    path = f"/declarations/{site.declare(known_criteria=[])['id']}"
    site.delete(path), site.delete(path)
    site.scan(LABEL)
    assert told(org) == [("published", 1), ("withdrawn", 2)]
    assert site.get(path)["withdrawn_at"] and site.list("/sites/current/declarations?current=true") == []
    site.post(f"{path}/review", status=409)


def test_withdrawing_and_publishing_again_mends_nothing(site, outdated):
    site.delete(f"/declarations/{outdated['id']}")
    again = site.declare()
    assert (again["version"], again["outdated_criteria"]) == (2, ["4.1.2"])


def test_the_message_names_the_criterion_and_the_ways_out(org, site, receiver, deliver):
    chat = org.subscribe(receiver.hook(), format="slack", events=["declaration.outdated"])
    site.declare(known_criteria=[])
    site.scan(LABEL, finished_at="2026-09-13T08:00:00Z")
    deliver()
    said = str(chat.events[0])
    assert "WCAG 4.1.2 Name, Rolle, Wert, seit dem 13. September 2026" in said and "Entwurf" in said
