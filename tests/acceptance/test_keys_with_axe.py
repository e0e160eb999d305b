"""Barriers keep their identity in what axe-core really reports."""

from collections import Counter

import pytest
from axe_playwright_python.sync_playwright import Axe

from bridge.barriers.keys import identify, within_scan
from bridge.scans import readers
from tests.support import shop
from tests.support.browser import chromium

ORIGIN = "http://127.0.0.1:8000"


@pytest.fixture(scope="module")
def barriers():
    with chromium() as browser:
        tab = browser.new_page()

        def scan(path="/laden", origin=ORIGIN, **edits):
            tab.unroute("**/*")
            tab.route("**/*", lambda route: route.fulfill(body=shop.page(origin, **edits), content_type="text/html"))
            tab.goto(origin + path)
            findings = [one for one in readers.read(Axe().run(tab).response).findings if not one.advisory]
            return set(
                zip((identify(one).rule for one in findings), within_scan(findings, lambda _: path), strict=True)
            )

        yield scan


@pytest.fixture(scope="module")
def known(barriers):
    return barriers()


def rules(barriers):
    return Counter(rule for rule, _ in barriers)


def test_each_thing_to_mend_is_one_barrier(known):
    assert rules(known) == {
        "image-alt": 5,  # the logo, two photos, two slides
        "link-name": 4,  # quick view, cart, two networks
        "button-name": 2,  # menu, wish list
        "label": 3,
        "select-name": 1,
        "aria-command-name": 1,
        "color-contrast": 1,
    }


@pytest.mark.parametrize(
    "edits",
    [
        {"products": ("zopf", *shop.PRODUCTS), "slide": 2, "photos": (("theke", 8), ("backstube", 7))},
        {"products": ("zopf",), "path": "/angebote", "origin": "http://127.0.0.1:9000"},
    ],
)
def test_harmless_edits_change_nothing(barriers, known, edits):
    assert barriers(**edits) == known


def test_swaps_are_seen(barriers, known):
    now = barriers(photos=(("backstube", 7), ("ofen", 9)), fields=(1, 3))
    assert rules(now - known) == rules(known - now) == {"image-alt": 1, "label": 1}
