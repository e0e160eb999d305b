"""The scanner's pure parts: what it opens, how it reads sitemaps, and what it sends."""

import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.cli.scan_summary import inert
from bridge.scanner import choice, report, sitemap_file, typed
from bridge.scanner.browser import Credentials
from bridge.scanner.scope import Scope, matches

SITE = "https://site.example"
URLSET = f"<urlset><url><loc>{SITE}/a/</loc></url><url><loc>{SITE}/b/</loc></url></urlset>".encode()
seeded = settings(derandomize=True, max_examples=100, deadline=None)


@pytest.mark.parametrize(
    ("link", "opened"),
    [
        ("http://www.site.example/blog/a/?utm_source=x#top", f"{SITE}/blog/a/"),
        (f"{SITE}/blog/?page_id=2", f"{SITE}/blog/?page_id=2"),
        (f"{SITE}/blog/downloads/", f"{SITE}/blog/downloads/"),
        (f"{SITE}/blog/delete-your-data/", f"{SITE}/blog/delete-your-data/"),
        (f"{SITE}/blog/a/?PHPSESSID=1f#!", f"{SITE}/blog/a/"),
        (f"{SITE}/blog/a;jsessionid=1F?sid=0b7c4f2a9c17be55&p=2", f"{SITE}/blog/a?p=2"),
        (f"{SITE}/blog/(S(lit3py55t21z5v55vlm25s55))/a.aspx?osCsid=0b7c4f2a9c17be55", f"{SITE}/blog/a.aspx"),
        (f"{SITE}/blog/?sid=12&s=Weihnachtsgebaeckrezept", f"{SITE}/blog/?sid=12&s=Weihnachtsgebaeckrezept"),
        (f"{SITE}/blogroll/", None),
        ("https://site.example.other.example/blog/", None),
        ("file:///blog/", None),
        (f"{SITE}/blog/prices.PDF?v=2", None),
        (f"{SITE}/blog/?add-to-cart=7", None),
        (f"{SITE}/blog/a/?x=1&_wpnonce=abc", None),
        (f"{SITE}/blog/account/customer-logout/", None),
        (f"{SITE}/blog/wp-login.php", None),
    ],
)
def test_only_the_sites_harmless_pages_are_opened(link, opened):
    assert Scope(f"{SITE}/blog/").page(link) == opened


@pytest.mark.parametrize(
    ("pattern", "path", "expected"),
    [
        ("/shop", "/shop/socks/", True),
        ("shop/", "/shop", True),
        ("/shop/*", "/shop/socks/", True),
        ("/shop/*", "/shop/", True),
        ("/shop", "/shop?page=2", True),
        (f"{SITE}/shop/", "/shop/socks", True),
        ("/über-uns/", "/%C3%BCber-uns/", True),
        ("*/print", "/a/print/", True),
        ("?lang=en", "/a/?lang=en", True),
        ("/shop", "/shopping/", False),
        ("/", "/shop/", False),
        ("/[a-z]*", "/shop/", False),
    ],
)
def test_exclude_patterns(pattern, path, expected):
    assert matches(pattern, path) is expected


@pytest.mark.parametrize(
    "content",
    [
        URLSET,
        gzip.compress(URLSET, mtime=0),
        b'\xef\xbb\xbf\n\n<?xml version="1.0"?>' + URLSET,
        URLSET.replace(b"</url>", b"<image:image><image:loc>x.jpg</image:loc></image:image></url>"),
        URLSET.replace(b"<loc>", b"<loc>\n<![CDATA[").replace(b"</loc>", b"]]></loc>"),
        f"<rss><channel><link>{SITE}</link><item><link>{SITE}/a/</link></item><item><link>{SITE}/b/</link></item>"
        "</channel></rss>".encode(),
        f'<feed><link href="{SITE}"/><entry><link href="{SITE}/a/"/><link rel="replies" href="{SITE}/c/"/></entry>'
        f'<entry><link rel="alternate" href="{SITE}/b/"/></entry></feed>'.encode(),
        f"{SITE}/a/\r\n{SITE}/b/\r\n".encode(),
    ],
)
def test_a_sitemap_is_read_in_any_spelling(content):
    assert sitemap_file.read(content) == sitemap_file.SitemapFile([f"{SITE}/a/", f"{SITE}/b/"])


@pytest.mark.parametrize(
    "content", [b"", b"<!DOCTYPE html><html><body>Not found</body></html>", b"Not found", b"<html><feedback-box>"]
)
def test_a_page_is_no_sitemap(content):
    assert sitemap_file.read(content) is None


@pytest.mark.parametrize(
    "make",
    [
        lambda: URLSET[:-20],
        lambda: gzip.compress(URLSET)[:-12],
        lambda: gzip.compress(URLSET + b" " * sitemap_file.MOST_BYTES),
        lambda: b'<!DOCTYPE urlset [<!ENTITY a "b">]>' + URLSET,
        lambda: b"<urlset>" + b"<url><loc>/</loc></url>" * 50_001 + b"</urlset>",
    ],
)
def test_a_broken_or_oversized_sitemap_is_not_whole(make):
    assert not sitemap_file.read(make()).whole


@seeded
@given(st.integers(0, len(URLSET)), st.binary(max_size=8))
def test_a_damaged_sitemap_is_whole_only_with_all_its_entries(position, noise):
    found = sitemap_file.read(URLSET[:position] + noise)
    assert not found or not found.whole or len(found.entries) == 2


def test_a_small_sitemap_is_not_crowded_out():
    products = [f"{SITE}/product-{number}/" for number in range(500)]
    assert f"{SITE}/about/contact/" in choice.in_turns([products, [f"{SITE}/about/contact/"]])[:2]


@seeded
@given(st.lists(st.integers(0, 999), min_size=12, unique=True))
def test_a_new_page_displaces_at_most_one_however_the_sitemap_is_sorted(numbers):
    urls = [f"{SITE}/{number}/" for number in numbers]
    assert len(set(choice.in_turns([urls[1:]])[:10]) - set(choice.in_turns([urls[::-1]])[:10])) <= 1


@pytest.mark.parametrize(
    ("path", "admitted"),
    [
        ("/events/2027-{:02}/", 3),
        ("/events/?month={}", 3),
        ("/?p={}", 12),
        ("/index.php?inhalt=a{}", 12),
        ("/2027/01/post-{}/", 12),
    ],
)
def test_calendars_and_filters_give_only_a_few_views(path, admitted):
    variants = choice.Variants()
    assert sum(variants.admit(SITE + path.format(number)) for number in range(1, 13)) == admitted


@pytest.mark.parametrize(
    ("written", "url"),
    [
        (" Site.example ", f"{SITE}/"),
        ("site.example:443/a#top", f"{SITE}/a"),
        ("localhost:8000", "http://localhost:8000/"),
        ("web:3000/@anna", "http://web:3000/@anna"),
        ("bäckerei.example/süß", "https://xn--bckerei-5wa.example/s%C3%BC%C3%9F"),
    ],
)
def test_addresses_as_typed(written, url):
    assert typed.address(written) == (url, None)


def test_a_login_is_taken_out_of_the_address():
    assert typed.address("https://anna:p@ss%2F@site.example") == (f"{SITE}/", Credentials(SITE, "anna", "p@ss/"))


@pytest.mark.parametrize("written", ["", "https://", "file:///index.html", "ftp://a.example", "anna:pa/ss@a.example"])
def test_other_text_is_no_address(written):
    with pytest.raises(ValueError, match="no web address"):
        typed.address(written)


def test_a_pages_text_cannot_steer_a_terminal_or_a_ci_runner():
    assert inert("::error::a\x1b[2J\n\x9b\u202eb ##[group]") == "error::a [2J b # #[group]"


def crowded(number, count):
    rule = {"id": "label", "tags": ["wcag2a"], "nodes": [{"html": "<p>", "target": ["p"]}] * count}
    return {"url": f"{SITE}/{number}/", "violations": [rule], "incomplete": []}


@seeded
@given(st.lists(st.integers(0, 10)))
def test_parts_hold_every_page_once_and_none_too_many_elements(counts):
    entries = [crowded(*one) for one in enumerate(counts)]
    parts = list(report.parts(entries, lambda entry: entry, 10))
    assert [entry for part in parts for entry in part] == entries
    assert all(len(part) > 0 and sum(len(one["violations"][0]["nodes"]) for one in part) <= 10 for part in parts)


def test_a_page_that_no_scan_could_hold_fails_and_so_keeps_its_findings():
    assert report.entry(SITE, crowded(1, report.MOST_BARRIERS + 1)) == {"url": SITE, "error": report.TOO_LARGE}
