"""The report for a site and a month."""

import random
import re
from datetime import UTC, datetime

import pytest

from bridge import clock
from bridge.monthly import selection
from tests.support.clients import CONTACT, HOME, button, icon_link, image
from tests.support.life import Calendar, some_scan
from tests.support.visitor import figure, words

pytestmark = pytest.mark.one_database

YEAR = datetime.now(UTC).year + 1  # ids carry the time, so the clock only moves forward


@pytest.fixture
def on(monkeypatch):
    def set_clock(month, day, hour=12):
        moment = datetime(YEAR, month, day, hour, tzinfo=UTC)
        shift = moment - datetime.now(UTC)
        monkeypatch.setattr(clock, "now", lambda: datetime.now(UTC) + shift)

    set_clock(3, 5)
    return set_clock


@pytest.fixture
def read(org, site, join, on):
    def report(month=None, status=200):
        query = f"?month={YEAR}-{month:02}" if month else ""
        return join(org, "member").get(f"sites/{site.id}/report{query}", status)

    return report


def section(page, heading):
    return words(re.search(rf"<h2>{heading}.*?</h2>(.*?)</section>", page, re.DOTALL)[1])


def dismiss(site, reason):
    site.post(f"/barriers/{site.barriers()[0]['id']}/dismiss", {"reason": reason, "note": "internal remark"}, 200)


@pytest.mark.both_databases
def test_a_past_month_is_shown_as_it_ended(site, on, read):
    site.scan(image("alt"), image("bleibt"), whole_site=True)
    on(3, 20)
    site.scan(image("bleibt"), image("neu"))
    on(4, 2)
    site.scan(image("april", CONTACT), pages=[HOME, CONTACT])
    page = read(3)
    assert [figure(page, label) for label in ("Open barriers", "Fixed", "New", "Pages checked")] == list("2111")
    assert "alt.jpg" in section(page, "What was fixed") and "neu.jpg" in section(page, "What is new")
    assert "bleibt.jpg" in section(page, "What is open") and "How to mend it" in section(page, "What is open")
    assert "april.jpg" not in page and "kontakt" not in page


def test_the_agency_stands_on_top_and_no_person_anywhere(org, site, on, join):
    site.scan(image("team"))
    owner = join(org, "owner")
    owner.post(f"barriers/{site.barriers()[0]['id']}/dismiss", reason="accepted", note="internal remark")
    page = owner.get(f"sites/{site.id}/report")
    assert words(page[page.index("<main") :]).startswith("Agentur Süd")
    assert owner.email not in page and "internal remark" not in page


def test_a_month_ends_at_midnight_in_the_site_s_zone(org, site, on, read):
    org.patch(site.path, timezone="Europe/Berlin")
    site.scan(whole_site=True, pages=[HOME])
    on(3, 31, 23)
    site.scan(image("team"))
    assert (figure(read(3), "New"), figure(read(4), "New")) == ("0", "1")


def test_a_month_that_has_just_begun_opens_on_the_one_before(site, on, read):
    site.scan(image("team"))
    on(4, 1)
    assert f"March {YEAR}</title>" in read()


def test_a_month_without_scans_says_what_its_figures_rest_on(site, on, read):
    site.scan(image("team"))
    on(5, 2)
    page = read(4)
    assert f"rest on the scan of 5 Mar {YEAR}" in page
    assert figure(page, "Open barriers") == "1 At the month\u2019s start: 1"


def test_so_does_one_whose_scans_stopped_early(site, on, read):
    site.scan(image("team"))
    on(3, 10)
    assert "rest on the scan" not in read(3)
    on(4, 2)
    assert f"rest on the scan of 5 Mar {YEAR}" in read(3)


def test_what_a_list_has_no_room_for_is_counted(site, read, monkeypatch):
    monkeypatch.setattr(selection, "ON_SCREEN", selection.Limits(rules=2, barriers=3, of_a_rule=4, pages=1))
    site.scan(*(image(name, severity="critical") for name in "abcde"), icon_link(severity="serious"), button())
    listed = section(read(), "What is open")
    assert listed.count("<img") == 2 and re.findall(r"ot listed here: (\d)", listed) == ["3", "1"]


def test_a_site_without_a_counted_scan_is_not_called_free_of_barriers(site, read):
    site.post("/sites/current/scans?preview=true", {"status": "completed", "findings": [image("team")]})
    page = read()
    assert "nothing is known" in page and "<dt>Open barriers" not in page


def test_months_reach_from_the_first_scan_to_today(site, on, read):
    site.scan(image("team"))
    on(4, 2)
    assert 'rel="prev"' not in read(3) and 'rel="next"' not in read(4)
    read(2, 404), read(5, 404), read(13, 404)


def test_a_month_that_is_none_is_not_found(site, owner):
    assert owner.send("GET", f"sites/{site.id}/report?month=soon").status_code == 404


def test_an_accepted_barrier_is_neither_fixed_nor_progress(site, on, read):
    site.scan(image("team"))
    on(4, 2)
    dismiss(site, "accepted")
    page = read(4)
    assert figure(page, "Fixed") == "0" and "team.jpg" in section(page, "Accepted")
    assert figure(page, "Open barriers") == "0 At the month\u2019s start: 0 Also accepted: 1"
    assert figure(read(3), "Open barriers") == "1"


def test_a_false_positive_leaves_earlier_months_too(site, on, read):
    site.scan(image("team"))
    on(4, 2)
    dismiss(site, "false_positive")
    page = read(3)
    assert "team.jpg" not in page and "False positives that are left out: 1" in page


def test_a_removed_page_fixes_nothing(site, read):
    site.scan(icon_link(), image("team", CONTACT))
    site.delete(f"/sites/current/pages?url={CONTACT}")
    page = read()
    assert figure(page, "Fixed") == "0" and "do not count as fixed: 1" in page


def test_a_barrier_that_was_fixed_and_is_back_counts_on_both_sides(site, on, read):
    site.scan(image("a"), image("b"), image("c"))
    on(4, 2)
    site.scan(image("a"), image("b"))
    site.scan(image("a"), image("b"), image("c"))
    page = read(4)
    assert [figure(page, label) for label in ("Open barriers", "Fixed", "New")] == [
        "3 At the month\u2019s start: 3",
        "1",
        "1",
    ]
    assert "Open again" in section(page, "What was fixed")


def test_a_renamed_page_leaves_no_mark_on_the_month(site, on, read):
    site.scan(icon_link(), image("team", CONTACT))
    on(4, 2)
    site.delete(f"/sites/current/pages?url={CONTACT}")
    site.scan(image("team", HOME + "wir/"), pages=[HOME + "wir/"])
    page = read(4)
    assert "do not count as fixed" not in page and "not counted as new" not in page and f"since 5 Mar {YEAR}" in page


@pytest.mark.parametrize("seed", range(3))
def test_each_month_adds_up_and_ends_where_the_next_starts(org, site, join, monkeypatch, seed):
    def count(pattern):
        return int(found[1]) if (found := re.search(pattern + r":? (\d+)", words(page))) else 0

    dice, calendar, ends = random.Random(seed), Calendar(monkeypatch), [0]
    for _ in range(24):
        calendar.advance(days=dice.randint(1, 7))
        site.post("/sites/current/scans", some_scan(dice, clock.now()))
        if dice.random() < 0.2 and site.barriers():
            dismiss(site, dice.choice(["accepted", "false_positive"]))
    member = join(org, "member")
    for month in range(1, clock.now().month + 1):
        page = member.get(f"sites/{site.id}/report?month={YEAR}-{month:02}")
        start, end = count("month.s start"), count("Open barriers")
        assert start + count("New") + count("counted as new") - count("Fixed") - count("count as fixed") == end
        assert start == ends[-1] or "accepted" in str(site.barriers("status=dismissed"))
        ends.append(end)
    assert any(ends) and ends[-1] == site.summary()["open_barriers"]


def test_months_whose_scans_came_after_todays_give_no_all_clear(site, on, read):
    on(5, 10)
    site.scan(image("team"))
    for month, day in ((3, 9), (4, 9), (5, 2)):
        site.scan(image("team"), finished_at=f"{YEAR}-{month:02}-{day:02}T08:00:00Z")
    for page in (read(3), read(4)):
        assert (
            "are not in the figures: 1" in page and "<dt>Open barriers" not in page and "no open barrier." not in page
        )
    assert "End of April" not in read(5) and f">3 May {YEAR}<" not in read(5)


@pytest.mark.both_databases
def test_late_scans_between_timely_ones_are_named_and_clear_nothing(site, on, read):
    site.scan(pages=[HOME])
    on(5, 10)
    site.scan(pages=[HOME])
    site.scan(image("team"), finished_at=f"{YEAR}-04-09T08:00:00Z")
    page = read(4)
    assert "are not in the figures: 1" in page and "The scans show no open" not in page and "No scan found" not in page


@pytest.mark.both_databases
def test_failures_are_told(site, read):
    site.scan(pages=[HOME], failed_pages=[CONTACT])
    site.post("/sites/current/scans", {"status": "failed", "error": "No browser"})
    told = section(read(), "Which pages")
    assert "Failed scans: 1" in told and told.endswith("at the last try /kontakt/")


def test_the_statement_is_the_version_in_force_at_the_end(site, on, read):
    site.scan(pages=[HOME])
    on(4, 2)
    site.declare()
    on(5, 2)
    site.declare(markdown="# Zweite Fassung")
    assert "no statement" in section(read(3), "Accessibility statement")
    assert section(read(4), "Accessibility statement").startswith("Up to date Version 1")


@pytest.mark.both_databases
def test_a_statement_that_is_true_again_was_still_outdated_then(site, on, read):
    site.scan(pages=[HOME], whole_site=True), site.declare(), site.scan(image("team"))
    on(4, 2)
    site.scan(pages=[HOME])
    assert section(read(3), "Accessibility statement").startswith("Outdated")
    assert section(read(4), "Accessibility statement").startswith("Up to date")


def test_a_state_that_is_no_longer_on_record_is_not_guessed(site, on, read):
    site.scan(pages=[HOME]), site.declare()
    on(6, 2)
    told = section(read(3), "Accessibility statement")
    assert "no longer on record" in told and "Up to date" not in told
