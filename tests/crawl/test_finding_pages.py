"""Finding a site's pages."""

import asyncio
import socket
import ssl
from itertools import pairwise
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import trustme

from bridge.scanner import pace
from bridge.scanner.proxy import Proxy
from bridge.scans import notes
from tests.support.crawling import links, scan, sitemap, states
from tests.support.visits import GUARD
from tests.support.website import Answer, Website, redirect


def test_gone_is_told_from_failed(site):
    site.pages |= {"/moved/": redirect("/b/"), "/broken/": Answer(status=500), "/a": redirect("/a/")}
    site.pages["/sitemap.xml"] = sitemap(site.origin, "/a", "/moved/", "/broken/", "/missing/")
    outcome = scan(site)
    assert outcome.whole_site
    assert states(outcome) == {
        **dict.fromkeys(("/", "/a/", "/b/"), "ok"),
        **{"/moved/": "redirected", "/missing/": "gone", "/broken/": "failed"},
    }


def test_only_the_start_page_is_seen_at_a_phones_width(site):
    site.pages["/"] = links("/a/")
    assert [one["phone"] for one in scan(site).entries] == [True, False]


def test_a_single_page_is_seen_at_a_phones_width_if_the_start_page_leads_to_it(site):
    site.pages |= {"/": redirect("/de/"), "/de/": "", "/en/": ""}
    assert [one["phone"] for one in scan(site, pages=["/de/", "/en/"]).entries] == [True, False]


def test_links_are_followed_where_every_address_answers_with_a_page(site):
    site.pages |= {"/": links("/a/"), "/a/": links("/b/"), "/wp-sitemap.xml": "<html>", "/sitemap.xml": "<html>"}
    outcome = scan(site)
    assert (set(states(outcome)), outcome.whole_site) == ({"/", "/a/", "/b/"}, True)


def test_a_copy_of_a_site_is_scanned_by_the_sitemaps_of_the_original(site, inside):
    site.pages["/robots.txt"] = f"Sitemap: {inside.origin}/index.xml"
    site.pages["/index.xml"] = sitemap(inside.origin, "/pages.xml", root="sitemapindex")
    site.pages["/pages.xml"] = sitemap(inside.origin, "/a/")
    assert [one["url"] for one in scan(site).assessed] == [site.url, site.url + "a/"]


def test_robots_txt_and_exclude_keep_pages_unasked(site):
    site.pages |= {"/": links("/a/", "/b/", "/logout/"), "/robots.txt": "User-agent: a11y-bridge\nDisallow: /a"}
    scan(site, exclude=["/b"])
    assert not {"/a/", "/b/", "/logout/"} & set(site.asked)


def test_a_site_that_forbids_robots_is_told_how_to_allow_ours(site):
    site.pages["/robots.txt"] = "User-agent: *\nDisallow: /"
    assert "User-agent: a11y-bridge" in scan(site).error
    assert site.asked == ["/robots.txt"]


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_robots_txt_that_cannot_be_read_stops_the_crawl(site, status):
    site.pages["/robots.txt"] = Answer(status=status)
    outcome = scan(site)
    assert (set(site.asked), outcome.notes) == ({"/robots.txt"}, [notes.ROBOTS_UNREAD])
    assert f"status {status}" in outcome.error


def test_robots_txt_is_followed_through_five_redirects(site):
    paths = ["/robots.txt", *(f"/{number}.txt" for number in range(5))]
    site.pages |= {path: redirect(to) for path, to in pairwise(paths)} | {paths[-1]: "User-agent: *\nDisallow: /"}
    assert scan(site).notes == [notes.ROBOTS_FORBID]


def test_robots_txt_may_name_us_with_a_version(site):
    site.pages["/robots.txt"] = "User-agent: *\nDisallow: /\n\nUser-agent: a11y-bridge/0.2\nAllow: /"
    assert states(scan(site)) == {"/": "ok"}


def test_a_linked_page_that_the_sitemap_omits_is_not_crowded_out(site):
    paths = [f"/{number}/" for number in range(9)]
    site.pages |= dict.fromkeys(paths, "") | {"/sitemap.xml": sitemap(site.origin, *paths), "/": links("/a/")}
    assert "/a/" in states(scan(site, max_pages=3))


def test_links_are_followed_from_the_pages_of_a_sitemap_with_status_404(site):
    site.pages |= {"/sitemap.xml": Answer(sitemap(site.origin, "/a/"), 404), "/a/": links("/b/")}
    assert set(states(scan(site))) == {"/", "/a/", "/b/"}


@pytest.mark.parametrize("path", ["/logout/", "/away/"])
def test_an_action_is_not_opened_by_name_or_by_a_redirect(site, path):
    site.pages["/away/"] = redirect("/logout/")
    assert (scan(site, pages=[path]).assessed, "/logout/" in site.asked) == ([], False)


def test_pages_with_barriers_past_the_limit_are_looked_at_in_turn(site):
    paths = [f"/old/{number}/" for number in range(9)]
    site.pages |= dict.fromkeys(paths, "")
    assert list(states(scan(site, max_pages=1, known_pages=paths, pages_with_barriers=paths[3:]))) == ["/", *paths[3:8]]


def test_a_site_in_a_folder_keeps_to_it(site):
    site.pages |= {"/a/x/": "", "/sitemap.xml": sitemap(site.origin, "/", "/a/x/", "/b/")}
    assert set(states(scan(site, "/a/"))) == {"/a/", "/a/x/"}


@pytest.mark.parametrize("broken", [Answer(status=500), Answer(status=404), "<html>", "<urlset><url>"])
def test_after_a_failed_sitemap_known_pages_are_checked_and_none_is_implied_gone(site, broken):
    site.pages["/sitemap.xml"] = sitemap(site.origin, "/one.xml", "/two.xml", root="sitemapindex")
    site.pages |= {"/one.xml": sitemap(site.origin, "/a/"), "/two.xml": broken}
    outcome = scan(site, known_pages=["/b/", "/old/"])
    assert (states(outcome), outcome.whole_site) == ({"/": "ok", "/a/": "ok", "/b/": "ok", "/old/": "gone"}, False)


def test_a_known_page_that_no_sitemap_lists_is_checked_by_its_address(site):
    site.pages["/sitemap.xml"] = sitemap(site.origin, "/a/")
    outcome = scan(site, known_pages=["/b/", "/old/"])
    assert (states(outcome), outcome.whole_site) == ({"/": "ok", "/a/": "ok", "/b/": "ok", "/old/": "gone"}, True)


def test_a_known_page_that_robots_txt_forbids_is_not_implied_gone(site):
    site.pages |= {"/sitemap.xml": sitemap(site.origin, "/a/"), "/robots.txt": "User-agent: *\nDisallow: /b/"}
    outcome = scan(site, known_pages=["/b/"])
    assert (states(outcome), outcome.whole_site) == ({"/": "ok", "/a/": "ok"}, False)


def test_a_failed_page_of_links_hides_pages_and_so_removes_none(site):
    site.pages |= {"/": links("/a/"), "/a/": Answer(status=500)}
    assert not scan(site).whole_site


def test_past_the_limit_pages_are_left_out_and_only_missing_ones_are_gone(site):
    paths = [f"/{number}/" for number in range(9)]
    site.pages |= dict.fromkeys(paths, "") | {"/sitemap.xml": sitemap(site.origin, *paths)}
    outcome = scan(site, max_pages=4, known_pages=[*paths, "/old/", "/hidden/"], exclude=["/hidden"])
    assert (len(outcome.assessed), outcome.left_out, outcome.whole_site) == (4, 6, False)
    assert {path: state for path, state in states(outcome).items() if state != "ok"} == {
        "/old/": "gone",
        "/hidden/": "excluded",
    }


def test_indexes_that_never_end_are_cut_off(site):
    site.pages["/sitemap.xml"] = sitemap(site.origin, "/sitemap.xml", "/0.xml", root="sitemapindex")
    site.pages |= {f"/{n}.xml": sitemap(site.origin, f"/{n + 1}.xml", root="sitemapindex") for n in range(9)}
    assert not scan(site).whole_site
    assert "/4.xml" not in site.asked


def test_a_busy_page_is_asked_again(site):
    answers = [Answer(status=429), Answer(status=503), ""]
    site.pages |= {"/": links("/a/"), "/a/": lambda _: answers.pop(0)}
    assert states(scan(site))["/a/"] == "ok"


def test_a_site_that_stays_busy_is_left_alone(site):
    paths = [f"/{number}/" for number in range(30)]
    site.pages |= dict.fromkeys(paths, Answer(status=429, headers={"Retry-After": "600"})) | {"/": links(*paths)}
    assert len(scan(site).failed) == 30
    assert sum(path in paths for path in site.asked) <= pace.MOST_REFUSALS + 3


def test_a_site_that_is_down_fails_with_the_cause():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        outcome = scan(SimpleNamespace(origin=f"http://127.0.0.1:{closed.getsockname()[1]}"))
    assert "refused the connection" in outcome.error


def test_a_site_without_any_page_fails_and_removes_none(site):
    site.pages.clear()
    assert states(scan(site, known_pages=["/a/"])) == {"/": "failed"}


def test_a_start_page_that_leads_elsewhere_says_where(site):
    with Website({"/": ""}) as other:
        site.pages["/"] = redirect(other.url)
        assert other.url in scan(site).error


def test_the_scan_goes_on_where_the_start_page_redirects_to_https(site, monkeypatch, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("site.example", "www.site.example").configure_cert(tls)
    secure = Website({"/": "", "/a/": "", "/sitemap.xml": sitemap("http://site.example", "/a/")})
    secure.socket = tls.wrap_socket(secure.socket, server_side=True)
    site.pages["/"] = redirect("https://www.site.example/")
    ports = {80: site.server_port, 443: secure.server_port}
    with secure:
        local = SimpleNamespace(dial=lambda _, port: GUARD.dial("127.0.0.1", ports[port]))
        outcome = scan(SimpleNamespace(origin="http://site.example"), guard=local)
    assert [one["url"] for one in outcome.entries] == ["https://www.site.example/", "https://www.site.example/a/"]


def test_neither_sitemaps_nor_redirects_reach_a_forbidden_address(site, inside):
    site.pages |= {"/": links("/a/"), "/a/": redirect(inside.url), "/robots.txt": f"Sitemap: {inside.url}map.xml"}
    assert "not on the site" in scan(site).failed[0]["error"]
    assert inside.connections == 0


def through_the_proxy(request):
    async def send():
        async with Proxy(GUARD) as proxy:
            reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(proxy.url).port)
            writer.write(request.encode())
            answer = await reader.read()
            writer.close()
            return answer

    return asyncio.run(send())


def test_a_tunnel_carries_bytes_to_a_permitted_address(site):
    site.pages["/"] = "hello"
    request = f"CONNECT 127.0.0.1:{site.server_port} HTTP/1.1\r\n\r\nGET / HTTP/1.0\r\n\r\n"
    assert through_the_proxy(request).endswith(b"hello")


def test_no_tunnel_leads_to_a_forbidden_address(inside):
    assert b" 502 " in through_the_proxy(f"CONNECT 127.0.0.2:{inside.server_port} HTTP/1.1\r\n\r\n")
    assert inside.connections == 0
