import pytest
from hypothesis import given

from bridge.sites import addresses
from tests.support.strategies import any_text

SITE = "https://site.example/"


def key(url):
    return addresses.page_key(addresses.path_of(addresses.canonical_url(url, SITE)))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://site.example", "/"),
        ("/über-uns/#top", "HTTP://www.Site.example:80/%c3%bcber-uns"),
        ("/a/?p=1&utm_medium=x&gclid=1", "/a?p=1"),
        ("/?fbclid=1", "/"),
    ],
)
def test_spellings_of_one_page(one, other):
    assert key(one) == key(other)


@pytest.mark.parametrize(("one", "other"), [("/?p=1", "/?p=2"), ("/#/a", "/#/b"), ("/a", "/A"), ("/?utm=1", "/")])
def test_different_pages(one, other):
    assert key(one) != key(other)


@pytest.mark.parametrize(
    ("url", "host"),
    [("https://WWW.Site.example:443/", "site.example"), ("http://localhost:81/", "localhost:81"), ("Start", None)],
)
def test_hosts(url, host):
    assert addresses.host_of(url) == host


@given(any_text)
def test_a_path_of_the_site_never_leads_to_another_host(written):
    path = addresses.path_of(SITE + written)
    assert not path.startswith("/") or addresses.url_of(path, SITE).startswith(SITE)


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("/%C3%BCber-uns/", "/über-uns/"),
        ("/a%2Fb%20c", "/a%2Fb%20c"),
        ("/%FCber", "/%FCber"),
        ("/%E2%80%AEa", "/%E2%80%AEa"),
    ],
)
def test_a_path_is_shown_as_typed_unless_that_would_mislead(path, shown):
    assert addresses.readable(path) == shown


@given(any_text)
def test_a_readable_path_is_the_same_page(written):
    url = addresses.canonical_url("https://site.example/" + written, "https://site.example/")
    assert key(addresses.readable(url)) == key(url)
