"""A page that says when it was rendered is not taken from a cache that holds an older copy."""

import itertools

import pytest

from bridge.scanner import page_cache
from bridge.scans import page_errors
from tests.support.crawling import links, scan, states

CHANGED_AT = 1_800_000_000


def rendered(at, more=""):
    return f'<main><meta name="a11y-bridge-rendered" content="{at}">{more}'


@pytest.fixture(autouse=True)
def _one_parameter(monkeypatch):
    monkeypatch.setattr(page_cache.secrets, "token_hex", lambda _: "1")


@pytest.mark.parametrize("copy", [rendered(CHANGED_AT - 9), f"<meta content={CHANGED_AT} name=a11y-bridge-rendered>"])
def test_a_fresh_page_stands_in_for_the_copy(site, copy):
    site.pages |= {"/": copy, "/?a11y-bridge-fresh=1": rendered(CHANGED_AT, links("/a/"))}
    assert states(scan(site, changed_at={site.url: CHANGED_AT})) == {"/": "ok", "/a/": "ok"}


def test_it_fails_if_the_cache_cannot_be_passed(site):
    site.pages |= dict.fromkeys(["/", "/?a11y-bridge-fresh=1"], rendered(CHANGED_AT - 1))
    assert scan(site, site_changed_at=CHANGED_AT).error == page_errors.STALE


@pytest.mark.parametrize("page", [rendered(CHANGED_AT + 1), "<main>"])
def test_a_newer_copy_and_a_page_without_a_time_are_asked_for_once(site, page):
    site.pages["/"] = page
    scan(site, pages=[site.url], site_changed_at=CHANGED_AT)
    assert site.asked == ["/"]


def test_the_time_of_rendering_is_no_change(site):
    times = itertools.count(CHANGED_AT)
    site.pages["/"] = lambda _: rendered(next(times))
    scan(site, fingerprints=[], checkpoints=(checkpoints := []))
    assert states(scan(site, fingerprints=[one.fingerprint for one in checkpoints])) == {"/": "unchanged"}
