"""A page is opened again only if something that it was made from has changed; and a scan goes on where it was."""

import secrets

import pytest

from bridge.scans import notes
from tests.support.crawling import links, scan, states
from tests.support.website import Answer


@pytest.fixture
def again(site):
    """Scans once, and gives the function for the next night."""
    site.pages |= {
        "/": lambda _: links("/a/", "/b/") + f'<!-- {secrets.token_hex()} --><i data-nonce="{secrets.token_hex(5)}">',
        "/a/": '<script src="/shop.js">',
        "/shop.js": "open()",
    }

    def first():
        scan(site, fingerprints=[], checkpoints=(checkpoints := []))
        prints = [one.fingerprint for one in checkpoints if one.fingerprint]
        return lambda: {path for path, state in states(scan(site, fingerprints=prints)).items() if state != "unchanged"}

    return first


@pytest.mark.parametrize(
    ("change", "opened"),
    [
        ({}, set()),
        ({"/b/": "New"}, {"/b/"}),
        ({"/b/": links("/c/"), "/c/": ""}, {"/b/", "/c/"}),
        ({"/b/": Answer(status=500)}, {"/b/"}),
        ({"/shop.js": "close()"}, {"/a/"}),
        ({"/shop.js": Answer("open()", 503)}, {"/a/"}),
    ],
)
def test_only_what_has_changed_is_opened(site, again, change, opened):
    night = again()
    site.pages |= change
    assert night() == opened


def test_the_links_of_an_unchanged_page_are_followed(site, again):
    night = again()
    site.requests.clear()
    night()
    assert sorted(path for path in site.asked if "sitemap" not in path) == [
        "/",
        "/a/",
        "/b/",
        "/robots.txt",
        "/shop.js",
    ]


def test_a_source_that_looks_like_an_action_is_not_asked_for_again(site, again):
    site.pages |= {"/b/": '<script src="/data?action=vote">', "/data?action=vote": ""}
    night = again()
    assert site.asked.count("/data?action=vote") == 1
    assert night() == {"/b/"}


def test_a_scan_goes_on_with_the_links_of_the_pages_that_are_done(site):
    site.pages |= {"/": links("/a/"), "/a/": links("/b/")}
    scan(site, checkpoints=(checkpoints := []))
    site.requests.clear()
    outcome = scan(site, done=checkpoints[:2])
    assert (len(outcome.assessed), outcome.whole_site, {"/", "/a/"} & set(site.asked)) == (3, True, set())


def test_a_scan_without_time_reports_what_it_has(site):
    site.pages["/"] = links("/a/")
    scan(site, checkpoints=(checkpoints := []))
    outcome = scan(site, done=checkpoints[:1], seconds=0)
    assert (states(outcome), outcome.whole_site, outcome.notes) == ({"/": "ok"}, False, [notes.OUT_OF_TIME])
