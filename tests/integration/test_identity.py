"""A barrier keeps its id and all that was said of it, and a dismissal hides no other fault."""

import pytest
from sqlalchemy import text

from bridge import db
from bridge.barriers import keys
from bridge.barriers.keys.cause import Cause
from tests.support.clients import CONTACT, HOME, barrier, button, changes, cut_photo, icon_link, image

pytestmark = pytest.mark.one_database

OTHER = HOME + "anfahrt/"


def dismiss(site, barrier_id):
    site.post(f"/barriers/{barrier_id}/dismiss", {"reason": "false_positive"}, 200)


def ids(site, query=""):
    return [one["id"] for one in site.barriers(query)]


def with_selector(site, selector):
    return next(one["id"] for one in site.barriers() if one["selector"] == selector)


@pytest.fixture
def change_every_key(monkeypatch):
    def change():
        key = Cause.key
        monkeypatch.setattr(Cause, "key", lambda cause, page: key(cause, page)[::-1])
        monkeypatch.setattr(keys, "VERSION", keys.VERSION + 1)

    return change


def test_a_new_way_of_making_keys_keeps_the_ids(site, change_every_key):
    site.scan(icon_link(), button(), image("brot"))
    site.scan(icon_link(), button())
    (link,), (fixed,), (bare,) = ids(site, "rule=link-name"), ids(site, "status=fixed"), ids(site, "rule=button-name")
    dismiss(site, link)
    change_every_key()
    assert changes(site.scan(icon_link(CONTACT), pages=[CONTACT])) == {}
    assert changes(site.scan(button(), image("brot"), pages=[HOME])) == {"new": 1}
    assert (set(ids(site)), ids(site, "status=dismissed")) == ({fixed, bare}, [link])


def test_a_discard_reaches_back_past_a_new_way_of_making_keys(org, site, change_every_key):
    site.scan(icon_link())
    wrong = site.scan(icon_link(), image("fremd"), image("brot"))
    site.scan(icon_link(), image("brot"))
    change_every_key()
    site.scan(icon_link(), image("brot"))
    before = ids(site)
    org.delete(f"/scans/{wrong['id']}")
    assert (ids(site), ids(site, "status=fixed")) == (before, [])


def test_a_process_with_older_keys_writes_nothing(site, change_every_key, monkeypatch):
    version = keys.VERSION
    change_every_key()
    site.scan(icon_link())
    monkeypatch.setattr(keys, "VERSION", version)
    assert site.scan(image("brot"), status=503)["code"] == "upgrading" and len(site.list("/sites/current/scans")) == 1


def test_a_process_that_meets_a_newer_schema_answers_503(site):
    def rename(old, new):
        with db.transaction() as session:
            session.execute(text(f"ALTER TABLE scanned_sites RENAME COLUMN {old} TO {new}"))

    rename("totals", "sums")
    try:
        assert site.request("GET", "/sites/current/summary").status_code == 503
    finally:
        rename("sums", "totals")


def test_a_fuller_and_a_shorter_report_keep_the_id_and_the_reopening(site):
    site.scan(cut_photo())
    (one,) = ids(site)
    dismiss(site, one)
    site.scan(image("brot"))
    assert (ids(site), ids(site, "status=dismissed")) == ([], [one])
    site.post(f"/barriers/{one}/reopen", {}, 200)
    for report in (image("brot"), cut_photo(), image("brot")):
        assert (changes(site.scan(report)), ids(site)) == ({}, [one])


def test_a_short_report_between_two_photos_does_not_make_them_one(site):
    site.scan(image("brot"))
    dismiss(site, *ids(site))
    site.scan(cut_photo())
    assert changes(site.scan(image("torte"))) == {"new": 1}


def test_a_fuller_report_shows_that_two_barriers_are_one_and_both_ids_lead_to_it(site):
    site.scan(cut_photo(), cut_photo(CONTACT))
    first, second = ids(site)
    assert (
        changes(
            site.scan(image("logo"), image("logo", CONTACT), scanner="ours")
            and site.scan(cut_photo(), cut_photo(CONTACT))
        )
        == {}
    )
    assert [(one["id"], one["pages"], one["occurrences"]) for one in site.barriers()] == [(first, 2, 2)]
    assert site.get(f"/barriers/{second}")["id"] == first and site.barriers("status=fixed") == []


def test_a_fuller_report_shows_that_one_barrier_is_two(site):
    def pale(words, **more):
        return barrier("color-contrast", "1.4.3", selector="p", html_snippet=f'<p class="tipp">{words}</p>', **more)

    site.scan(pale("Montags"), pale("Sonntags"))
    (before,) = ids(site)
    scan = site.scan(pale("Montags", help="#aaaaaa #ffffff"), pale("Sonntags", help="#bbbbbb #ffffff"))
    assert len(ids(site)) == 2 and before in ids(site) and changes(scan) == {"found": 1}


def test_a_dismissed_barrier_is_merged_into_no_other(site):
    site.scan(cut_photo(), cut_photo(CONTACT))
    first, second = ids(site)
    dismiss(site, second)
    site.scan(image("logo"), image("logo", CONTACT))
    assert (ids(site), ids(site, "status=dismissed")) == ([first], [second])


def test_a_list_s_link_keeps_its_barrier_when_its_class_is_renamed(site):
    def link(name, css):
        return barrier("link-name", "2.4.4", html_snippet=f'<a class="{css}" href="/produkt/{name}/"></a>')

    site.scan(link("brot", "quick"))
    assert changes(site.scan(link("zopf", "zoom"), link("brot", "zoom"))) == {}


@pytest.mark.parametrize("mended", ["#a > button", "#b > button"])
def test_of_two_like_elements_each_keeps_its_barrier_when_the_other_is_mended(site, mended):
    both = [button(selector=f"#{name} > button") for name in "ab"]
    site.scan(*both)
    dismiss(site, with_selector(site, "#a > button"))
    site.scan(*(one for one in both if one["selector"] != mended))
    assert [one["selector"] for one in site.barriers()] == (["#b > button"] if mended == "#a > button" else [])


def test_where_it_is_unclear_which_of_two_has_gone_the_dismissed_one_has(site):
    site.scan(button(selector="p:nth-child(1) > button"), button(selector="p:nth-child(2) > button"))
    dismiss(site, with_selector(site, "p:nth-child(1) > button"))
    site.scan(button(selector="p:nth-child(7) > button"))
    assert len(ids(site)) == 1


@pytest.mark.parametrize("dismissed", [cut_photo(selector=".hero img"), image("brot")], ids=["cut off", "whole"])
@pytest.mark.parametrize("clean_scans", [0, 1])
def test_a_dismissal_does_not_pass_to_an_element_that_only_takes_its_place(site, dismissed, clean_scans):
    site.scan(dismissed)
    dismiss(site, *ids(site))
    for _ in range(clean_scans):
        site.scan(pages=[HOME])
    assert changes(site.scan(cut_photo(selector="figure img", width=900))) == {"new": 1}


def test_a_dismissal_outlasts_generated_ids_and_an_absence(site):
    def field(number):
        return barrier("label", "4.1.2", selector=f"#f-{number}", html_snippet=f'<input id="f-{number}">')

    site.scan(field(4811))
    dismiss(site, *ids(site))
    for findings in ([field(9210)], [], [field(3377)]):
        assert changes(site.scan(*findings, pages=[HOME])) == {}


def test_a_dismissal_does_not_pick_one_of_two_photos_in_a_fuller_report(site):
    site.scan(cut_photo(selector="img"))
    dismiss(site, *ids(site))
    site.scan(image("brot"), image("torte"))
    assert len(ids(site)) == 2


def test_a_barrier_that_the_discarded_scan_saw_first_keeps_its_id_and_dismissal(org, site):
    site.scan(pages=[HOME])
    wrong = site.scan(button(selector="#a > button"), button(selector="#b > button"), image("fremd"))
    kept, (foreign,) = with_selector(site, "#b > button"), ids(site, "rule=image-alt")
    site.scan(button(selector="#b > button"))
    dismiss(site, kept)
    org.delete(f"/scans/{wrong['id']}")
    assert [one["id"] for one in site.barriers("status=dismissed&page_url=/") if one["pages"]] == [kept]
    site.get(f"/barriers/{foreign}", 404)
    assert [one["id"] for one in site.scan(image("fremd"))["new_barriers"]] == [foreign]


def test_reopening_what_only_a_discarded_scan_saw_leads_to_the_site(org, site, owner):
    wrong = site.scan(image("fremd"))
    dismiss(site, one := ids(site)[0])
    org.delete(f"/scans/{wrong['id']}")
    assert "taken back" in owner.post(f"barriers/{one}/reopen") and ids(site, "status=fixed") == []


@pytest.mark.parametrize("is_fixed", [False, True])
def test_a_barrier_of_one_page_moves_with_the_site(org, is_fixed):
    site = org.site(url=HOME + "alt/")
    site.scan(button(HOME + "alt/kontakt/"))
    before = ids(site)
    if is_fixed:
        site.scan(pages=[HOME + "alt/kontakt/"])
    org.patch(site.path, url=HOME + "neu/")
    assert site.get(f"/barriers/{before[0]}")["page_url"] == HOME + "neu/kontakt/"
    site.scan(button(HOME + "neu/kontakt/"))
    assert ids(site) == before


def test_a_list_for_one_page_quotes_that_page(site, owner):
    def pale(page, words):
        return barrier("color-contrast", "1.4.3", page, html_snippet=f"<p>{words}</p>", help="#aaaaaa on #ffffff")

    site.scan(pale(HOME, "Montags zu"), pale(OTHER, "Parken im Hof"))
    (listed,) = site.barriers("page_url=/anfahrt")
    assert (listed["page_url"], listed["html_snippet"], listed["pages"]) == (OTHER, "<p>Parken im Hof</p>", 2)
    assert "Parken im Hof" in owner.get(f"sites/{site.id}?page_url=/anfahrt")
