"""What is known of one page, and what follows from its changes."""

from urllib.parse import urlencode

import pytest

from bridge import clock
from bridge.scans import page_errors
from tests.support.clients import CONTACT, HOME, icon_link, image
from tests.support.scanner import entry, request, start

pytestmark = pytest.mark.one_database


def report(site, url=CONTACT, **more):
    return site.get(f"/sites/current/page-report?{urlencode({'url': url, **more})}")


def state(site):
    page = report(site)
    return bool(page["scanned_at"]), page["scanning"], page["error"]


def test_a_page_is_not_scanned_then_being_scanned_then_scanned(site):
    request(site, pages=[HOME])
    assert state(site) == (False, False, None)
    start(site).scan(pages=[HOME])
    request(site, pages=[CONTACT])
    assert state(site) == (False, True, None)
    start(site).scan(image("team", CONTACT))
    assert state(site) == (True, False, None)
    assert [[at["gist"] for at in one["elements"]] for one in report(site)["barriers"]] == [["team.jpg"]]


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        ({"error": page_errors.STATUS % {"status": 403}}, "Status 403"),
        ({"error": "Its own words."}, "Its own words."),
        ({"gone": True}, "nicht gibt"),
        ({"gone": True, "reason": "redirected"}, "weitergeleitet"),
    ],
)
def test_a_page_that_could_not_be_scanned_says_why(site, result, reason):
    request(site, pages=[CONTACT])
    start(site).finish({"url": CONTACT, **result})
    assert reason in report(site, language="de")["error"]


def test_another_scanners_result_hides_no_failure(site, travel):
    request(site, pages=[CONTACT])
    start(site).finish({"url": CONTACT, "error": "Refused."})
    travel(minutes=1)
    site.scan(pages=[CONTACT])
    assert state(site) == (True, False, "Refused.")


def test_another_scanners_old_failure_hides_no_result(site, travel):
    site.scan(pages=[HOME], failed_pages=[CONTACT])
    travel(minutes=1)
    request(site, pages=[CONTACT])
    start(site).scan(pages=[CONTACT])
    assert state(site) == (True, False, None)


def test_a_page_that_the_site_has_called_gone_is_not_scanned(site, travel):
    site.scan(pages=[HOME, CONTACT])
    travel(minutes=1)
    site.post("/sites/current/page-changes", {"gone": [CONTACT]}, 200)
    assert state(site) == (False, False, None)


def test_a_change_names_the_other_pages_that_show_its_content_but_not_those_with_its_theme(site):
    pages = [entry(HOME, image("team"), icon_link()), entry(CONTACT, image("team"), icon_link())]
    pages.append(entry(f"{HOME}shop/", icon_link()))
    for page in pages:
        page["violations"][-1]["nodes"][0]["region"] = "template"
    site.report(pages)
    assert site.post("/sites/current/page-changes", {"gone": [CONTACT]}, 200)["related"] == [HOME]


def test_for_a_week_each_scan_is_told_when_pages_have_changed(site, travel):
    def told():
        request(site)
        (attempt := start(site)).scan(pages=[HOME])
        return attempt.assignment["changed_at"], attempt.assignment["site_changed_at"]

    now = int(clock.now().timestamp())
    for at in (now - 5, now - 9):
        request(site, pages=[CONTACT], changed_at=at)
    start(site).scan(pages=[CONTACT])
    request(site, changed_at=now - 7)
    assert told() == ({CONTACT: now - 5}, now - 7)
    travel(days=8)
    assert told() == ({}, 0)
