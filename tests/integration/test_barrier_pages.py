"""A site's page and a barrier's page."""

import re

import pytest

from tests.support.clients import CONTACT, HOME, barrier, icon_link, image
from tests.support.visitor import entries, figure, groups, link_on, rows, words

pytestmark = pytest.mark.one_database

ADVICE = barrier("region", advisory=True, selector="aside", html_snippet='<aside class="tipp">', severity="critical")


@pytest.fixture
def home(site):
    return f"sites/{site.id}"


@pytest.fixture
def listed(owner, home):
    return lambda query="": entries(owner.get(f"{home}?{query}"))


@pytest.fixture
def torte(site):
    site.scan(image("torte"))
    return f"barriers/{site.barriers()[0]['id']}"


def test_a_site_opens_on_a_few_barriers_of_each_rule_the_most_urgent_first(site, owner, home):
    photos = [image(name, severity="critical") for name in "abcdefgh"]
    site.scan(icon_link(severity="serious"), icon_link(CONTACT, severity="serious"), *photos)
    (first, of_photos), (second, (link,)) = groups(page := owner.get(home)).items()
    assert (first, len(of_photos)) == ("Image without alternative text Critical Barriers: 8", 3)
    assert "Serious" in second and "Further pages: 1" in link
    assert len(entries(owner.get(link_on(page, "Show all 8")))) == 8


def test_a_group_is_dismissed_together_as_it_was_shown(site, owner, home):
    def form(path):
        return {"reason": "accepted", "shown": re.search(r'name="shown" value="(\w+)"', owner.get(path))[1]}

    site.scan(image("a"), image("b"), icon_link())
    stale = form(path := link_on(owner.get(home), "Dismiss together"))
    site.scan(image("a"), image("b"), image("c"), icon_link())
    assert "This group has changed" in owner.post(path, 409, **stale)
    assert "Barriers dismissed: 3." in owner.post(path, **form(path))
    assert ([one["rule"] for one in site.barriers()], site.summary()["open_barriers"]) == (["link-name"], 1)


def test_contrast_is_shown_with_the_nearest_colour_that_passes(site, owner, home):
    site.scan(barrier("color-contrast", "1.4.3", help="#aaaaaa on #ffffff, and not 4.5:1"))
    (found,) = site.barriers()
    assert (found["contrast"]["ratio"], found["contrast"]["passing_foreground"]) == (2.32, "#767676")
    for path in (home, f"barriers/{found['id']}"):
        assert "has 2.32:1, and needs 4.5:1. The nearest text colour that passes is #767676" in words(owner.get(path))


@pytest.mark.parametrize(
    "query", ["severity=critical", "rule=image-alt", "criterion=1.1.1", "page_url=/kontakt", f"page_url={CONTACT}"]
)
def test_a_filter_narrows_the_list(site, listed, query):
    site.scan(icon_link(severity="serious"), image("team", CONTACT, severity="critical"))
    (row,) = listed(query)
    assert "team.jpg" in row


def test_a_filter_form_left_empty_lists_all(torte, listed):
    assert len(listed("status=open&severity=&rule=&criterion=&page_url=")) == 1


def test_the_next_page_keeps_the_filter(site, owner, home):
    site.scan(icon_link(), *[image(f"{a}{b}") for a in "abcdefgh" for b in "klmnopqr"])
    page, seen = owner.get(f"{home}?rule=image-alt"), []
    while True:
        seen += entries(page)
        if "Show more" not in page:
            break
        page = owner.get(link_on(page, "Show more"))
    assert len(set(seen)) == len(seen) == 64


def test_advice_is_in_no_list_or_total_of_barriers(site, owner, home):
    site.scan(ADVICE)
    page = owner.get(home)
    assert "No barrier is open" in page and figure(page, "Open barriers").startswith("0")


def test_advice_is_labelled_wherever_it_stands(site, owner, home):
    scan = site.scan(ADVICE)["id"]
    assert "Advice only" in next(iter(groups(owner.get(f"{home}?advisory=true"))))
    for path in (f"barriers/{site.barriers('advisory=true')[0]['id']}", f"scans/{scan}", f"scans/{scan}/findings"):
        badges = re.findall(r'class="badge[^"]*">([^<]+)', owner.get(path))
        assert "Advice only" in badges and "Critical" not in badges


@pytest.mark.parametrize("later", [{"pages": [CONTACT]}, {"pages": [HOME], "scanner": "other"}])
def test_the_last_seven_days_outlast_a_scan_that_changes_nothing(site, owner, home, torte, later):
    site.scan(icon_link())
    site.scan(**later)
    assert figure(owner.get(home), "Last 7 days") == rows(owner.get(""), "Sites")[0][3] == "1 new 1 fixed"


def test_the_last_seven_days_lead_to_their_barriers(site, owner, home, torte):
    site.scan(image("torte"), icon_link())
    (row,) = entries(owner.get(link_on(owner.get(home), "1 new")))
    assert "video.example" in row


def test_a_change_leaves_the_last_seven_days(site, owner, home, torte, travel):
    site.scan(icon_link())
    travel(days=8)
    assert figure(owner.get(home), "Last 7 days") == "No change"


def test_the_trend_has_one_value_a_day(site, owner, travel):
    site.scan(image("torte"), icon_link())
    site.scan(image("torte"), icon_link())
    travel(days=2)
    site.scan(icon_link())
    assert [count for _, count in rows(owner.get(f"sites/{site.id}"), "Open barriers by day")] == ["1", "2", "2"]


def test_a_site_says_when_its_scans_have_stopped(org, site, owner, home, torte, travel, chores):
    org.patch(site.path, silence_days=2)
    travel(days=3)
    chores()
    assert "may be out of date" in owner.get(home)


def test_a_barriers_page_has_remedy_places_and_history(site, owner):
    site.scan(icon_link())
    site.scan(pages=[HOME])
    site.scan(icon_link(), icon_link(CONTACT))
    page = owner.get(f"barriers/{site.barriers()[0]['id']}")
    assert figure(page, "Whom it stops") and figure(page, "How to fix it")
    assert "Link Purpose" in figure(page, "WCAG")
    assert re.findall(r'<h3><a href="([^"]+)', page) == [HOME, CONTACT]
    assert [what for _, what in rows(page, "History")] == ["Found, and reported as new", "Fixed", "Found"]


def test_a_fixed_barrier_shows_where_it_was(site, owner, torte):
    site.scan(pages=[HOME])
    assert "torte.jpg" in words(owner.get(torte)).partition("Where it was last")[2]


def test_dismissing_moves_a_barrier_to_the_dismissed(owner, home, torte, listed):
    page = owner.post(f"{torte}/dismiss", reason="accepted", note="<b>Relaunch</b>")
    assert "&lt;b&gt;Relaunch" in page and f"Dismissed by {owner.email}" in page
    assert "No barrier is open" in owner.get(home)
    assert len(listed("status=dismissed")) == 1


def test_dismissing_without_a_reason_keeps_the_note(owner, torte):
    page = owner.post(f"{torte}/dismiss", 422, note="Kommt im Mai")
    assert "Choose a reason." in page and "Kommt im Mai</textarea>" in page


def test_double_clicks_dismiss_and_reopen_once(owner, torte, listed):
    for action in ("dismiss", "dismiss", "reopen", "reopen"):
        page = owner.post(f"{torte}/{action}", reason="false_positive")
    assert [what.split()[0] for _, what in rows(page, "History")] == ["Dismissal", "Dismissed", "Found"]
    assert len(listed()) == 1


def test_a_client_is_offered_no_action(org, site, join, home, torte):
    client, scan = join(org, "client", site), site.scan(image("a"))
    for path in (home, f"{home}/pages", f"{home}/scans", torte, scan["report_url"]):
        main = client.get(path).partition("<main")[2]
        assert not re.search(r'method="post"|/(discard|remove|retire|settings|tokens)\b', main), path


def test_the_note_on_failed_pages_lasts_until_they_load(site, owner, home):
    site.scan(pages=[HOME], failed_pages=[CONTACT])
    site.scan(pages=[HOME])
    assert "keep their earlier results: 1" in owner.get(home)
    site.scan(pages=[CONTACT])
    assert "keep their earlier results" not in owner.get(home)


def test_a_barrier_says_which_scanner_still_holds_it_open(site, owner):
    site.scan(image("torte"), scanner="a11y-bridge"), site.scan(image("torte"), scanner="ci")
    site.scan(pages=[HOME], scanner="a11y-bridge")
    page = owner.get(f"barriers/{site.barriers()[0]['id']}")
    assert figure(page, "Held open by") == "ci" and "until each of these scanners sees it fixed: ci" in words(page)


def test_a_page_s_findings_stand_with_the_scanner_that_has_them(site, owner, home):
    site.scan(image("torte"), icon_link(), scanner="ci"), site.scan(pages=[HOME], scanner="nightly")
    (row,) = rows(owner.get(f"{home}/pages"), "Pages")
    assert re.findall(r"(\w+) · [^·]+ · Findings: (\d)", row[1]) == [("ci", "2"), ("nightly", "0")]


def test_mended_advice_is_fixed_and_in_no_figure(site, owner, home):
    site.scan(ADVICE)
    (advice,) = site.barriers("advisory=1")
    scan = site.scan(pages=[HOME])
    assert rows(owner.get(f"barriers/{advice['id']}"), "History")[0][1] == "Fixed"
    assert figure(owner.get(home), "Last 7 days") == figure(owner.get(f"scans/{scan['id']}"), "Change") == "No change"
