"""What is fetched without a tab, and what a page loads."""

import gzip
import socket
import ssl

import pytest
import trustme

from bridge.scanner.browser import Source, find, gate, traffic
from tests.support.visits import Scanner, violations
from tests.support.website import Answer, Website, page, redirect


def test_a_file_comes_unpacked_and_no_longer_than_was_asked(scanner, website):
    website.pages["/"] = Answer(gzip.compress(b"\xff" * 500), 404, {"Content-Encoding": "gzip"})
    response = scanner.fetch(website.url, 100, language="de")
    assert (response.status, response.body, response.is_cut) == (404, b"\xff" * 100, True)
    sent = website.requests[0].headers
    assert (sent["Accept-Language"], sent["User-Agent"], sent["Origin"], sent["Referer"]) == (
        "de",
        "test-scanner",
        None,
        None,
    )


def test_a_redirect_is_not_followed(scanner, website):
    website.pages["/"] = redirect("/über-uns/".encode().decode("latin-1"), 301)
    assert [scanner.fetch(website.url).location for _ in range(2)] == [website.url + "über-uns/"] * 2
    assert (website.asked, scanner.refused) == (["/", "/"], [])


def test_a_host_that_chromium_knows_to_want_https_redirects_without_being_asked(scanner):
    assert scanner.fetch("http://bakery.dev/").location == "https://bakery.dev/"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(Answer(delay=9), "within 0.5 seconds"), (Answer("Half", headers={"Content-Length": "9"}), "LENGTH")],
)
def test_an_answer_that_does_not_come_whole_is_an_error(scanner, website, answer, cause):
    website.pages["/"] = answer
    assert cause in scanner.fetch(website.url, seconds=0.5).error


def test_a_certificate_is_judged_by_chromium_alone(scanner, tmp_path, monkeypatch):
    trustme.CA().issue_cert("127.0.0.1").configure_cert(tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
    secure = Website({"/robots.txt": "Rules"})
    secure.socket = tls.wrap_socket(secure.socket, server_side=True)
    (lenient := tmp_path / "chromium").write_text(f'#!/bin/sh\nexec "{find()}" --ignore-certificate-errors "$@"\n')
    lenient.chmod(0o755)
    url = f"https://127.0.0.1:{secure.server_port}/robots.txt"
    with secure:
        assert "ERR_CERT_AUTHORITY_INVALID" in scanner.fetch(url).error
        monkeypatch.setenv("BRIDGE_CHROMIUM", str(lenient))
        with Scanner() as other:
            assert other.fetch(url).body == b"Rules"


def test_a_fetched_document_is_opened_with_its_headers_and_not_asked_for_again(scanner, website):
    headers = {"Set-Cookie": "shop=1", "Content-Type": "text/html; charset=iso-8859-1"}
    html = page("<script>fetch('/grüße'.length + document.cookie + navigator.language)</script>")
    website.pages["/"] = Answer(html.replace('<meta charset="utf-8">', "").encode("latin-1"), headers=headers)
    visit = scanner.visit(website.url, document=scanner.fetch(website.url), language="de-AT,de")
    assert [path for path in website.asked if "favicon" not in path] == ["/", "/6shop=1de-AT"]
    assert visit.sources == [Source(website.url + "6shop=1de-AT", "GET", 404)]


def test_a_page_that_has_replaced_its_document_names_no_sources(scanner, website):
    check = page("<script>document.cookie = 'human=1'; location.reload()</script>")
    website.pages["/"] = lambda request: page("<input>") if request.headers["Cookie"] else check
    visit = scanner.visit(website.url, document=scanner.fetch(website.url))
    assert (violations(visit), visit.sources) == (["label"], None)


@pytest.mark.parametrize(
    ("tag", "is_own", "status", "fails"),
    [
        ('<link rel="stylesheet" href="{}">', True, 503, True),
        ('<link rel="stylesheet" href="{}">', False, 429, True),
        ('<link rel="stylesheet" href="{}">', True, 404, False),
        ('<script src="{}"></script>', True, 500, True),
        ('<script src="{}"></script>', False, 500, False),
        ('<img src="{}" alt="Rye">', True, 500, False),
    ],
)
def test_a_page_fails_with_its_style_sheet_or_its_own_script(see, website, tag, is_own, status, fails):
    website.pages["/file"] = Answer(page(), status)
    with Website(website.pages) as other:
        visit = see(page(tag.format((website if is_own else other).url + "file")))
    assert (f"answered with status {status}" in visit.error) if fails else visit.results


def test_a_style_sheet_without_an_answer_fails_its_page_unless_no_visitor_gets_it(see):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        sheet = '<link rel="stylesheet" href="http://127.0.0.{}:' + f'{closed.getsockname()[1]}/a.css">'
        assert "got no answer" in see(page(sheet.format(1))).error
        assert see(page(sheet.format(2))).results


def test_a_page_makes_only_so_many_requests(see, website, monkeypatch):
    monkeypatch.setattr(gate, "MOST_REQUESTS", 20)
    assert see(page("<script>for (let at = 0; at < 100; at++) fetch('/' + at)</script>")).results
    assert len(website.asked) == 20


def test_an_answer_without_end_fails_its_page(see, website, monkeypatch):
    monkeypatch.setattr(traffic, "MOST_BYTES", 1_000_000)
    website.pages["/big.js"] = " " * 2_000_000
    assert "more than 1 MB" in see(page('<script src="/big.js"></script>')).error


def test_no_link_is_fetched_in_advance(see, website):
    assert see(page('<link rel="prefetch" href="/logout/">')).results
    assert "/logout/" not in website.asked


def test_a_script_cannot_lead_on_to_an_action(see, website):
    assert "action" in see(page("<script>location = '/logout/'</script>")).error
    assert "/logout/" not in website.asked
