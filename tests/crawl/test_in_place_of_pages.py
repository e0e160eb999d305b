"""What a site shows in place of a page: a translation, a bot check, a maintenance page."""

import pytest

from bridge.scans import notes
from tests.support.crawling import links, scan, sitemap, states
from tests.support.website import Answer, redirect

PATHS = ("/", "/a/", "/b/")
GERMAN, ENGLISH = '<html lang="de-DE">', '<html lang="en"><link hreflang="fr"><link hreflang="de">'


@pytest.fixture
def listed(site):
    site.pages["/sitemap.xml"] = sitemap(site.origin, *PATHS)
    return site


def only_for(language, html, elsewhere):
    return lambda request: html if request.headers["Accept-Language"].startswith(language) else redirect(elsewhere)


def test_each_page_is_asked_for_in_its_own_language(site):
    site.pages = {
        "/": only_for("de", GERMAN + links("/en/", "/kontakt/", "/bonjour/"), "/en/"),
        "/kontakt/": only_for("de", GERMAN, "/en/"),
        "/bonjour/": only_for("fr", '<html lang="fr">', "/hello/"),
        "/hello/": ENGLISH,
        "/en/": lambda request: redirect("/") if request.headers["Accept-Language"][:2] == "de" else ENGLISH,
    }
    seen_in = {entry["url"].removeprefix(site.origin): entry.get("language") for entry in scan(site).entries}
    assert seen_in == {"/": "de-DE,de", "/kontakt/": "de-DE,de", "/bonjour/": "fr", "/en/": "en"}


@pytest.mark.parametrize(
    "answer",
    [
        "<main>Wegen Wartungsarbeiten sind wir gleich wieder da.",
        "<main>Please wait while your request is being verified",
        Answer("<main>…", 202),
        "<main>Wegen Wartung geschlossen" + links(*PATHS),
        "Sivusto on huollossa",
        redirect("/huolto/"),
        lambda request: redirect(f"/huolto/?from={request.path}", 307),
    ],
    ids=["German", "English", "202", "in the theme", "the same everywhere", "302", "with a way back"],
)
def test_pages_behind_a_stand_in_fail_and_no_other_is_assessed(listed, answer):
    listed.pages |= dict.fromkeys(PATHS, answer) | {"/huolto/": "<main>Huolto"}
    listed.pages |= {f"/huolto/?from={path}": "<main>Huolto" for path in PATHS}
    outcome = scan(listed, known_pages=PATHS)
    assert (states(outcome), outcome.whole_site) == (dict.fromkeys(PATHS, "failed"), False)
    assert outcome.notes[0].split()[0] in (notes.STAND_IN, notes.LED_TO_ONE)


def test_one_page_that_is_sent_to_a_stand_in_fails(listed):
    listed.pages |= {"/a/": redirect("/check/"), "/check/": "Checking your browser"}
    assert states(scan(listed)) == {"/": "ok", "/a/": "failed", "/b/": "ok"}


def test_short_pages_count_and_so_does_one_about_maintenance(listed):
    listed.pages |= dict.fromkeys(PATHS, "<main>Bald mehr") | {"/b/": "Wegen Wartung geschlossen" + links(*PATHS)}
    assert set(states(scan(listed)).values()) == {"ok"}


@pytest.mark.parametrize(
    ("status", "count", "state"), [(302, 2, "redirected"), (302, 3, "failed"), (301, 3, "redirected")]
)
def test_only_a_temporary_redirect_of_many_pages_fails_them(site, status, count, state):
    paths = [f"/{number}/" for number in range(count)]
    site.pages |= dict.fromkeys(paths, redirect("/a/", status)) | {"/": links("/a/", "/b/", *paths)}
    assert states(scan(site)) == dict.fromkeys(PATHS, "ok") | dict.fromkeys(paths, state)
