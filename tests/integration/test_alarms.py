"""When a barrier is new, and when it is fixed."""

import pytest

from tests.support.clients import CONTACT, HOME, barrier, icon_link, image
from tests.support.reports import axe, axe_rule

pytestmark = pytest.mark.one_database

SIX = [f"{HOME}{number}/" for number in range(6)]


def change(scan):
    return scan["diff"]["new_barriers"], scan["diff"]["fixed_barriers"]


def test_a_swap_is_one_new_and_one_fixed(site):
    site.scan(image("brot"), icon_link())
    scan = site.scan(image("torte"), icon_link())
    assert (change(scan), scan["diff"]["new"], scan["diff"]["fixed"]) == ((1, 1), 1, 1)
    assert [(one["id"], one["page_url"]) for one in scan["new_barriers"]] == [
        (site.barriers("rule=image-alt")[0]["id"], HOME)
    ]


def test_a_known_barrier_on_a_further_page_is_not_new(site):
    site.scan(icon_link())
    scan = site.scan(icon_link(CONTACT), pages=[CONTACT])
    assert (change(scan), scan["diff"]["new"], scan["site_summary"]["open_findings"]) == ((0, 0), 1, 2)


def test_the_five_most_urgent_are_named(site):
    site.scan()
    scan = site.scan(*(image(f"bild-{name}") for name in "abcdef"), icon_link(severity="critical"))
    assert (change(scan), [one["rule"] for one in scan["new_barriers"]]) == ((7, 0), ["link-name", *["image-alt"] * 4])


@pytest.mark.parametrize("end", ["page again", "whole site", "a day"])
def test_stocktaking_ends(site, travel, end):
    site.scan(pages=[SIX[0]])
    assert change(site.scan(image("brot", SIX[1]), pages=[SIX[1]])) == (0, 0)
    if end == "a day":
        travel(hours=25)
    else:
        site.scan(image("brot", SIX[1]), pages=SIX[:2], whole_site=end == "whole site")
    assert change(site.scan(image("torte", SIX[2]), pages=[SIX[2]])) == (1, 0)


def test_the_whole_site_after_a_trial_of_one_page_is_stock_but_for_that_page(site):
    site.scan(pages=[HOME])
    scan = site.scan(image("brot"), image("torte", CONTACT), pages=[HOME, CONTACT], whole_site=True)
    assert [one["page_url"] for one in scan["new_barriers"]] == [HOME]


def test_a_page_that_was_not_itself_for_one_scan_brings_nothing_new(site):
    site.scan(image("brot"), icon_link(), finished_at="2026-09-01T08:00:00Z")
    site.scan(pages=[HOME])
    assert change(site.scan(image("brot"), icon_link())) == (0, 0)
    assert {one["open_since"][:10] for one in site.barriers()} == {"2026-09-01"}


@pytest.mark.parametrize(("clean_scans", "back"), [(2, [image("brot"), icon_link()]), (1, [image("brot")])])
def test_a_real_return_is_new(site, clean_scans, back):
    site.scan(image("brot"), icon_link())
    for _ in range(clean_scans):
        site.scan(pages=[HOME])
    assert change(site.scan(*back)) == (len(back), 0)


def test_the_third_return_in_thirty_days_is_not_new(site, travel):
    def comes_back():
        site.scan(icon_link())
        return change(site.scan(icon_link(), image("karussell")))[0]

    site.scan(icon_link(), image("karussell"))
    assert [comes_back() for _ in range(4)] == [1, 1, 0, 0]
    travel(days=31)
    assert comes_back() == 1


def test_a_page_that_is_reported_gone_and_then_scanned_at_its_new_address_brings_nothing_new(site):
    site.scan(image("brot", CONTACT))
    site.delete(f"/sites/current/pages?url={CONTACT}")
    assert change(site.scan(image("brot", SIX[0]), pages=[SIX[0]])) == (0, 0)


@pytest.mark.parametrize(
    "unknown",
    [
        axe_rule(targets=[["iframe", "img"]]),
        axe_rule(targets=[["html"]]) | {"error": {"message": "It crashed."}},
        axe_rule("frame-tested", ["best-practice"], targets=[["iframe"]]),
    ],
    ids=["needs review", "crashed", "frame not tested"],
)
def test_unknown_is_never_fixed_and_the_rest_of_the_page_counts(site, unknown):
    site.report(axe(axe_rule(targets=[["iframe", "img"]]), axe_rule("label", ["wcag412"])))
    assert change(site.report(axe(incomplete=[unknown]))) == (0, 1)
    assert change(site.report(axe(incomplete=[unknown]))) == (0, 0)
    assert change(site.report(axe())) == (0, 1)


def test_what_always_needs_review_keeps_no_other_element_open(site):
    doubtful = barrier("color-contrast", "1.4.3", selector=".hero", html_snippet="<h1 class=hero>", needs_review=True)
    site.scan(doubtful, barrier("color-contrast", "1.4.3", selector=".note", html_snippet="<p class=note>"))
    assert change(site.scan(doubtful)) == (0, 1)


@pytest.mark.parametrize("gone", [[], SIX[1:]], ids=["left out", "gone"])
def test_most_pages_leave_only_when_the_next_scan_agrees(site, gone):
    site.scan(*(image(f"bild-{name}", page) for name, page in zip("abcdef", SIX, strict=True)))
    doubted = site.scan(image("bild-a", SIX[0]), pages=SIX[:1], gone_pages=gone, whole_site=True)
    assert change(doubted) == (0, 0) and "More than half" in doubted["notice"]
    agreeing = site.scan(image("bild-a", SIX[0]), pages=SIX[:1], gone_pages=gone, whole_site=True)
    assert (change(agreeing), agreeing["diff"]["removed_barriers"], agreeing["notice"]) == ((0, 0), 5, None)


def test_a_scan_that_lists_no_pages_says_that_the_others_are_clean(site):
    site.scan(*map(icon_link, SIX))
    assert change(site.scan()) == (0, 1)


def test_only_regressions_passes_what_someone_must_look_at(org, site, receiver):
    hook = org.subscribe(receiver.hook(), only_regressions=True)
    wanted = [site.scan(icon_link())]
    site.scan(icon_link(), icon_link(CONTACT))
    site.scan(image("entwurf", "https://staging.example/"))
    wanted.append(site.scan(icon_link(), pages=[HOME], failed_pages=SIX))
    wanted.append(site.scan(icon_link(), image("brot")))
    sent = {org.get(f"/events/{one['event_id']}")["data"]["id"] for one in org.log(hook)}
    assert sent == {scan["id"] for scan in wanted}


def test_a_first_scan_that_was_cut_short_is_stock_after_a_single_page(site):
    site.report(axe(url=HOME))
    cut_short = site.report([axe(url=HOME), axe(axe_rule(), url=CONTACT)], "pages_left_out=3")
    assert (cut_short["diff"]["new_barriers"], site.summary()["open_barriers"]) == (0, 1)
