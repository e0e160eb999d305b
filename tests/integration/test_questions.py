"""Questions: they count nowhere until a person says yes, and are asked once."""

import re

import pytest

from tests.support.clients import CONTACT, HOME, barrier, question
from tests.support.reports import axe
from tests.support.visitor import words

PLAN, VINE = question("plan"), question("vine")


@pytest.fixture
def asked(site):
    site.scan(pages=[HOME])
    site.scan(PLAN, VINE)
    return [one["id"] for one in sorted(site.barriers(needs_review="true"), key=lambda one: one["html_snippet"])]


def counts(site):
    summary = site.summary()
    return summary["open_barriers"], summary["open_questions"]


def say(site, barrier_id, verb, status=200, **body):
    return site.post(f"/barriers/{barrier_id}/{verb}", body, status)


def test_a_question_is_among_the_advice_and_in_no_total_but_its_own(site):
    site.scan(pages=[HOME])
    scan = site.scan(PLAN, barrier("region", advisory=True))
    (one,) = site.barriers(needs_review="true", language="de")
    assert (scan["diff"]["new_questions"], scan["diff"]["new_barriers"], scan["open_findings"]) == (1, 0, 0)
    assert (one["needs_review"], one["question"][:16]) == (True, "Zeigt dieses Bil")
    assert (counts(site), site.barriers(), len(site.barriers(advisory="true"))) == ((0, 1), [], 2)
    assert [one["rule"] for one in site.barriers(advisory="true", needs_review="false")] == ["region"]


@pytest.mark.parametrize("rule", ["color-contrast", "aria-valid-attr-value"])
def test_what_another_scanner_leaves_undecided_stays_advice(site, rule):
    site.scan(barrier(rule, needs_review=True))
    (advice,) = site.barriers(advisory="true")
    assert (counts(site), advice["needs_review"], advice["question"]) == ((0, 0), False, None)
    assert say(site, advice["id"], "confirm", 409)["code"] == "no_question"


def test_a_yes_counts_under_the_same_id_until_no_scan_finds_it(site, asked):
    statement = site.declare(known_criteria=[])
    for _ in range(2):
        confirmed = say(site, asked[0], "confirm")
    assert (confirmed["advisory"], confirmed["needs_review"], counts(site)) == (False, False, (1, 1))
    assert site.get(f"/declarations/{statement['id']}")["outdated"]
    assert site.list("/sites/current/pages")[0]["findings"] == 1

    scan = site.scan(PLAN, question("plan", CONTACT), VINE)
    assert (scan["open_findings"], scan["diff"]["new_questions"], scan["diff"]["new_barriers"]) == (2, 0, 0)
    assert [(one["id"], one["pages"]) for one in site.barriers()] == [(asked[0], 2)]
    assert site.scan(VINE, pages=[HOME, CONTACT])["diff"]["fixed_barriers"] == 1
    assert not site.get(f"/declarations/{statement['id']}")["outdated"]
    back = site.scan(PLAN, VINE)["diff"]
    assert (back["new_barriers"], back["new_questions"], counts(site)) == (1, 0, (1, 1))


def test_a_no_is_not_asked_again_even_after_an_absence(site, asked):
    say(site, asked[1], "dismiss", reason="false_positive")
    site.scan(PLAN)
    assert (site.scan(PLAN, VINE)["diff"]["new_questions"], counts(site)) == (0, (0, 1))


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("yes reopen", (0, 2)),
        ("no reopen", (0, 2)),
        ("accept reopen", (0, 2)),
        ("no yes", (1, 1)),
        ("yes no", (0, 1)),
        ("yes no reopen", (0, 2)),
        ("yes accept reopen", (1, 1)),
    ],
)
def test_an_answer_can_be_changed_and_taken_back(site, asked, steps, expected):
    calls = {"yes": ("confirm", {}), "reopen": ("reopen", {})}
    calls |= {"no": ("dismiss", {"reason": "false_positive"}), "accept": ("dismiss", {"reason": "accepted"})}
    for verb, body in map(calls.get, steps.split()):
        say(site, asked[0], verb, **body)
    assert counts(site) == expected
    site.scan(PLAN, VINE, barrier("region", advisory=True))
    assert (counts(site), site.list("/sites/current/pages")[0]["findings"]) == (expected, expected[0])


def test_an_accepted_question_counts_against_the_declaration(site, asked):
    statement = site.declare(known_criteria=[])
    say(site, asked[0], "dismiss", reason="accepted")
    assert site.get(f"/declarations/{statement['id']}")["outdated"]


def test_answers_outlast_a_discard(org, site, asked):
    wrong = site.scan(PLAN, VINE, question("map"))
    say(site, asked[0], "confirm")
    later = site.scan(PLAN, VINE)
    org.expect(204, "DELETE", f"/scans/{wrong['id']}")
    assert ([one["id"] for one in site.barriers()], counts(site)) == ([asked[0]], (1, 1))
    assert site.get(f"/scans/{later['id']}")["open_findings"] == 1


def test_a_check_that_was_cut_short_keeps_its_questions_and_says_so(site):
    node = {"target": ["img"], "html": PLAN["html_snippet"]}
    site.post("/sites/current/scan-reports", axe() | {"incomplete": [{"id": PLAN["rule"], "nodes": [node]}]})
    scan = site.post("/sites/current/scan-reports", axe() | {"untested": {PLAN["rule"]: "A picture did not load."}})
    assert counts(site) == (0, 1)
    assert scan["notes"][0].endswith("Test by hand: image-alt-empty, /")


@pytest.mark.one_database
class TestTheTab:
    @pytest.fixture
    def tab(self, site):
        return f"sites/{site.id}/questions"

    def test_one_is_answered_and_the_keyboard_goes_on_at_the_next(self, site, owner, tab, asked):
        shown = re.findall(r'name="shown" value="(\w+)"', owner.get(tab))
        page = owner.post(tab, answer=f"yes {shown[0]}", shown=shown)
        assert (counts(site), "now counted as barriers: 1" in page, shown[1] in page) == ((1, 1), True, True)

    def test_the_ticked_or_all_are_answered_together(self, site, owner, tab, asked):
        assert "Tick at least one" in owner.post(tab, 422, answer="no ticked", shown=asked)
        owner.post(tab, answer="no ticked", shown=asked, ticked=asked[:1])
        assert counts(site) == (0, 1)
        page = owner.post(tab, answer="yes shown", shown=asked)
        assert counts(site) == (1, 0)
        assert "left as they are: 1" in page and "No question is open." in page

    def test_an_answer_is_taken_back(self, site, owner, tab, asked):
        say(site, asked[0], "confirm")
        assert "Yes: a barrier" in owner.get(f"{tab}?answered=true")
        owner.post(f"{tab}?answered=true", answer=f"undo {asked[0]}", shown=asked[:1])
        assert counts(site) == (0, 2)

    def test_another_sites_question_is_not_answered(self, org, site, owner, asked):
        owner.post(f"sites/{org.site().id}/questions", answer="yes shown", shown=asked)
        assert counts(site) == (0, 2)

    def test_the_overview_and_the_site_count_them(self, site, owner, asked):
        assert "2 open questions" in words(owner.get(""))
        assert "Open questions, which may be barriers too: 2." in owner.get(f"sites/{site.id}")
