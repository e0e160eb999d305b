"""The steps that no scan decides."""

import re

import pytest

from bridge import clock
from tests.support.clients import HOME
from tests.support.visitor import words

on_one_database = pytest.mark.one_database
PATH = "/sites/current/manual-checks"


def first_step(caller, site):
    return caller.list(f"{site.path}/manual-checks")[0]


def test_the_newest_result_stands_and_a_token_learns_no_name(org, site):
    site.check("keyboard", "not_applicable")
    org.expect(200, "PUT", f"{site.path}/manual-checks/keyboard", {"result": "PASSED", "note": "Mit Firefox"})
    assert [first_step(org, site)[name] for name in ("result", "note", "checked_by")] == [
        "passed",
        "Mit Firefox",
        "CRM",
    ]
    assert first_step(site, site)["checked_by"] is None


@on_one_database
def test_an_unknown_step_or_result_is_refused(site):
    site.check("nothing", "passed", 404)
    assert "result" in site.check("keyboard", "fine", 422)["errors"]


def test_failing_opens_one_barrier_and_passing_closes_it(site):
    (barrier_id,) = {site.check("keyboard", "failed")["barrier_id"] for _ in range(2)}
    (opened,) = site.barriers(language="de")
    assert (opened["id"], opened["success_criteria"], opened["page_url"]) == (barrier_id, ["2.1.1"], HOME)
    assert opened["title"] in site.draft("de")["markdown"] and opened["title"] not in site.draft("en")["markdown"]
    site.check("keyboard", "passed")
    assert site.get(f"/barriers/{barrier_id}")["status"] == "fixed"


@on_one_database
def test_own_words_replace_the_steps(site):
    path = f"/barriers/{site.check('keyboard', 'failed')['barrier_id']}"
    ours = site.get(path)
    edited = site.patch(path, description="Das Menü geht nicht auf.")
    assert (edited["title"], edited["affects"]) == (ours["title"], "Das Menü geht nicht auf.")


@on_one_database
@pytest.mark.parametrize(
    ("results", "standing", "status"),
    [(["failed"], None, "dismissed"), (["failed", "passed"], "failed", "open"), (["failed"] * 2, "failed", "open")],
)
def test_a_mistaken_result_can_be_taken_back(site, results, standing, status):
    barrier_id, *_ = [site.check("keyboard", result)["barrier_id"] for result in results]
    site.delete(f"{PATH}/keyboard")
    assert (first_step(site, site)["result"], site.get(f"/barriers/{barrier_id}")["status"]) == (standing, status)


@on_one_database
@pytest.mark.parametrize(("interval", "days", "stale"), [(30, 29, False), (30, 30, True), (None, 900, False)])
def test_a_result_is_stale_after_the_review_interval(org, site, travel, interval, days, stale):
    org.patch(site.path, review_interval_days=interval)
    site.check("keyboard", "passed")
    travel(days=days)
    assert first_step(site, site)["stale"] is stale


@on_one_database
def test_failing_in_the_pages_leads_to_the_barriers_form(site, owner):
    assert "<h1>Edit barrier</h1>" in owner.post(f"sites/{site.id}/manual-checks/zoom", result="failed")


@on_one_database
def test_a_click_on_an_old_page_closes_no_colleagues_barrier(site, owner):
    site.check("zoom", "failed")
    assert "Sieht gut aus" in owner.post(
        f"sites/{site.id}/manual-checks/zoom", 409, result="passed", note="Sieht gut aus"
    )
    assert len(site.barriers()) == 1


def test_a_months_report_says_what_had_been_tested_by_its_end(org, site, join, travel):
    site.check("keyboard", "passed", note="intern")
    then = clock.now()
    travel(days=40)
    site.check("keyboard", "failed")
    report = words(join(org, "client", site).get(f"sites/{site.id}/report?month={then:%Y-%m}"))
    assert re.search(rf"1 of 20\. Everything works with the keyboard {then.day} \w+ {then.year} Passed", report)
    assert "intern" not in report
