import pytest

from bridge.scanner import crawl, pace
from tests.support.crawling import plain_browser
from tests.support.website import Website


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(crawl, "Browser", plain_browser)
    monkeypatch.setattr(pace, "LONGEST_GAP", 0.001)


@pytest.fixture
def site():
    with Website({"/": "", "/a/": "", "/b/": ""}) as website:
        yield website


@pytest.fixture
def inside():
    with Website({"/": ""}, host="127.0.0.2") as website:
        yield website
