"""What the plugin shows in wp-admin, to whom, and what its buttons do."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scripts import plugin
from tests.support.browser import chromium
from tests.support.clients import barrier, icon_link, image
from tests.support.servers import until
from tests.support.wordpress import PASSWORD, WordPress

DASHBOARD = "/wp-admin/index.php"
LIST = "/wp-admin/admin.php?page=a11y-bridge-barriers"
STATEMENT = "/wp-admin/admin.php?page=a11y-bridge-statement"
EDIT = "/wp-admin/post.php?action=edit&post=100"
OURS = ".a11y-bridge, #a11y-bridge-outdated, #a11y-bridge-warning"
SWITCHES = """<?php
add_filter( 'use_block_editor_for_post', fn() => ! isset( $_GET['classic'] ) );
add_filter( 'determine_locale', fn( $locale ) => $_COOKIE['locale'] ?? $locale );
add_filter( 'pre_http_request', function ( $answer, $options, $url ) {
    if ( ! defined( 'A11Y_BRIDGE_URL' ) || 0 !== strpos( $url, A11Y_BRIDGE_URL ) || 'GET' !== $options['method'] ) {
        return $answer;
    }
    file_put_contents( ABSPATH . 'reads', "$url\\n", FILE_APPEND );
    return file_exists( ABSPATH . 'away' ) ? new WP_Error( 'http_request_failed', 'Timed out' ) : $answer;
}, 10, 3 );
"""
SET_UP = f"""
foreach (['editor', 'author', 'subscriber'] as $role) {{
    $ids[$role] = wp_insert_user(['user_login' => $role, 'user_pass' => '{PASSWORD}', 'role' => $role]);
    $preferences = ['core/edit-post' => ['welcomeGuide' => false], '_modified' => gmdate('c')];
    update_user_meta($ids[$role], 'wp_persisted_preferences', $preferences);
}}
wp_insert_post(['import_id' => 100, 'post_status' => 'publish', 'post_author' => $ids['author'],
    'post_title' => 'Torten', 'post_content' => '<p>Torte</p><img src="/bilder/torte.jpg">']);
activate_plugin('a11y-bridge/a11y-bridge.php');
"""


@pytest.fixture(scope="module")
def wp():
    with WordPress() as wordpress, chromium() as browser:
        shutil.copytree(plugin.SOURCE, wordpress.root / "wp-content/plugins/a11y-bridge")
        (wordpress.root / "wp-content/mu-plugins").mkdir(exist_ok=True)
        (wordpress.root / "wp-content/mu-plugins/switches.php").write_text(SWITCHES)
        wordpress.use_theme("<?php wp_head(); wp_footer();")
        wordpress.php(SET_UP)
        wordpress.post_url, wordpress.pages = f"{wordpress.url}/?p=100", {}
        for user in ("admin", "editor", "author", "subscriber"):
            wordpress.pages[user] = page = browser.new_page(base_url=wordpress.url)
            page.request.post("/wp-login.php", form={"log": user, "pwd": PASSWORD}, max_redirects=0)
        yield wordpress


@pytest.fixture(scope="module")
def org(service):
    return service.org()


@pytest.fixture
def site(service, org, wp):
    """With a photo in the post, which the start page shows too, and an icon link in the footer."""
    site = org.site(url=wp.url)
    wp.define(A11Y_BRIDGE_URL=service.url, A11Y_BRIDGE_TOKEN=site.credential)
    wp.php("")  # The first request with a new token reports the posts, which would clear the cache in mid-test.
    site.statement = site.declare(known_criteria=[], conformance_status="partial")
    site.scan(*(one for url in (wp.url, wp.post_url) for one in (image("torte", url), icon_link(url))))
    (wp.root / "reads").write_text("")
    yield site
    for page in wp.pages.values():
        page.goto("about:blank")
        page.context.clear_cookies(name="locale")
    (wp.root / "away").unlink(missing_ok=True)
    assert "plugins/a11y-bridge" not in wp.debug_log.read_text()


def visit(wp, user, path):
    wp.pages[user].goto(path)
    return wp.pages[user]


def source(wp, user, path):
    return wp.pages[user].request.get(path).text()


def reads(wp):
    return (wp.root / "reads").read_text().splitlines()


def press(page, label):
    with page.expect_navigation():
        page.get_by_role("button", name=label).first.click()


def form_with(page, label):
    button = page.get_by_role("button", name=label).first
    return button.evaluate("button => Object.fromEntries(new FormData(button.form))")


def submit(wp, user, form):
    cookies = {cookie["name"]: cookie["value"] for cookie in wp.pages[user].context.cookies()}
    return lambda *_: requests.post(f"{wp.url}/wp-admin/admin-post.php", form, cookies=cookies, timeout=30)


def test_an_author_sees_the_barriers_of_the_content_apart_from_the_themes(wp, site):
    page = visit(wp, "author", EDIT + "&classic")
    expect(page.locator(".a11y-bridge-own code")).to_have_text(['<img src="/bilder/torte.jpg">'])
    expect(page.locator(".a11y-bridge-shared code")).to_contain_text(["video.example"])
    expect(page.locator("#a11y-bridge-warning")).to_contain_text("This page has barriers")


@pytest.mark.parametrize(
    ("selector", "snippet", "pages", "is_own"),
    [
        ("img", '<img src="https://cdn.example/torte-300x200.webp?v=2">', 3, True),
        (".entry-content > a", "<a></a>", 2, True),
        ("h4", "<h4></h4>", 1, True),
        ("img", '<img src="/logo.png">', 3, False),
        ("footer > a", "<a></a>", 1, False),
        ("html", "<html>", 1, False),
    ],
)
def test_content_is_told_from_the_theme(wp, selector, snippet, pages, is_own):
    found = f"['selector' => '{selector}', 'html_snippet' => '{snippet}', 'pages' => {pages}]"
    assert wp.php(f"return A11y_Bridge_Origin::is_content_of(get_post(100), {found});") is is_own


def test_the_block_editor_warns_of_a_new_barrier_without_a_reload(wp, site):
    site.scan(icon_link(wp.post_url))
    page = visit(wp, "author", EDIT)
    expect(page.locator("#a11y-bridge-box")).to_contain_text("No barrier is known", timeout=30_000)
    site.scan(icon_link(wp.post_url), image("torte", wp.post_url))
    expect(page.locator(".components-notice.is-warning")).to_contain_text("This page has barriers", timeout=30_000)
    expect(page.locator(".a11y-bridge-own")).to_contain_text("torte.jpg")


def test_a_dismissal_has_a_reason_and_a_way_back(wp, site):
    page = visit(wp, "editor", LIST)
    page.get_by_text("Dismiss…").first.click()
    page.get_by_label("Accepted").first.check()
    page.get_by_label("Note").first.fill("Geht's mit dem <Relaunch>?")
    press(page, "Dismiss barrier")
    (dismissal,) = (one["dismissal"] for one in site.barriers("status=dismissed"))
    assert (dismissal["reason"], dismissal["note"]) == ("accepted", "Geht's mit dem <Relaunch>?")
    expect(page.locator(".a11y-bridge-list > li")).to_have_count(1)
    press(page, "Undo")
    expect(page.locator(".a11y-bridge-list > li")).to_have_count(2)


def test_the_list_has_pages_and_leads_to_the_editor(wp, site):
    site.scan(*(image(f"torte-{letter}", wp.post_url) for letter in "abcdefghijklmnopqrstu"))
    page = visit(wp, "editor", LIST)
    assert "post.php?post=100&" in page.get_by_role("link", name="Edit page").first.get_attribute("href")
    page.get_by_role("link", name="Next page").click()
    expect(page.locator(".a11y-bridge-list > li")).to_have_count(1)


def test_edit_page_finds_the_post_behind_a_barrier_that_the_start_page_shows_too(wp, site):
    link = visit(wp, "editor", LIST).get_by_role("link", name="Edit page").first.get_attribute("href")
    assert "post.php?post=100&" in wp.pages["editor"].request.get(link, max_redirects=0).headers["location"]


def test_confirming_covers_only_the_criteria_that_were_shown(wp, site):
    page = visit(wp, "admin", DASHBOARD)
    page.get_by_role("link", name="See the draft").click()
    assert "1.1.1" in page.get_by_label("Draft of the section").input_value()
    site.scan(barrier("label", "4.1.2", f"{wp.url}/?p=1"))
    page.get_by_label("I have read").check()
    press(page, "Confirm the statement")
    assert site.get(f"/declarations/{site.statement['id']}")["outdated_criteria"] == ["4.1.2"]
    page.get_by_label("I have read").check()
    press(page, "Confirm the statement")
    assert "outdated" not in source(wp, "admin", DASHBOARD).split('id="wpbody"')[1].split("<script")[0]


@pytest.mark.parametrize("user", ["author", "subscriber"])
def test_who_cannot_edit_others_posts_sees_nothing_of_the_site(wp, site, user):
    assert [wp.pages[user].request.get(path).status for path in (LIST, STATEMENT)] == [403, 403]
    assert "Open barriers" not in source(wp, user, DASHBOARD) and reads(wp) == []


@pytest.mark.parametrize(("user", "change"), [("author", {}), ("editor", {"_wpnonce": "0"})])
def test_dismissing_needs_the_capability_and_the_nonce(wp, site, user, change):
    cookie = next(one for one in wp.pages[user].context.cookies() if "logged_in" in one["name"])
    nonce = wp.php(
        "return wp_create_nonce('a11y_bridge_act');",
        before=f"$_COOKIE['{cookie['name']}'] = urldecode('{cookie['value']}');",
    )
    form = {"action": "a11y_bridge_act", "task": "dismiss", "id": site.barriers()[0]["id"], "reason": "accepted"}
    assert submit(wp, user, form | {"_wpnonce": nonce} | change)().status_code == 403
    assert len(site.barriers()) == 2


def test_what_the_service_sends_stays_text(wp, site):
    markup = '<b id="sent">&amp;</b>'
    site.scan(barrier("own-rule", page=wp.post_url, title=markup, selector="b", html_snippet=markup))
    for path in (DASHBOARD, EDIT + "&classic", LIST):
        assert "&lt;b id=" in (text := source(wp, "editor", path)) and '<b id="sent"' not in text
    expect(visit(wp, "editor", LIST).locator("code", has_text=markup)).to_have_count(1)


def test_answers_are_kept_until_an_event_arrives(wp, site):
    source(wp, "editor", DASHBOARD)
    site.post(f"/barriers/{site.barriers()[0]['id']}/dismiss", {"reason": "accepted"}, 200)
    assert "Open barriers: 2" in source(wp, "editor", DASHBOARD) and len(reads(wp)) == 3
    wp.php("do_action('a11y_bridge_event', ['id' => '1', 'type' => 'scan.completed']);")
    assert "Open barriers: 1" in source(wp, "editor", DASHBOARD)


def test_an_outage_costs_one_read_and_shows_the_last_state_as_such(wp, site):
    source(wp, "editor", DASHBOARD)
    (wp.root / "away").touch()
    wp.php("A11y_Bridge_Cache::clear();")
    source(wp, "editor", DASHBOARD)
    text = source(wp, "editor", DASHBOARD)
    assert "This is the state of" in text and "Open barriers: 2" in text and len(reads(wp)) == 3 + 1


def test_neither_a_visitor_nor_the_page_after_a_save_reads(wp, site):
    assert requests.get(wp.post_url, timeout=30).ok
    assert "a11y-bridge-box" in source(wp, "editor", EDIT + "&classic&message=1")
    assert reads(wp) == []


@pytest.mark.parametrize("path", [DASHBOARD, LIST, STATEMENT, EDIT + "&classic"])
def test_each_screen_is_german_passes_axe_and_fits_a_phone(wp, site, path):
    page = wp.pages["admin"]
    page.context.add_cookies([{"name": "locale", "value": "de_DE_formal", "url": wp.url}])
    page.set_viewport_size({"width": 320, "height": 800})
    page.goto(path)
    page.evaluate("document.querySelectorAll('.a11y-bridge details').forEach(one => one.open = true)")
    expect(page.locator(".a11y-bridge")).to_contain_text("Kriterien" if path == STATEMENT else "Bild")
    assert Axe().run(page, context=OURS).response["violations"] == []
    assert page.locator(".a11y-bridge").evaluate("one => one.scrollWidth <= one.clientWidth")
    page.set_viewport_size({"width": 1280, "height": 720})


def test_a_double_click_on_check_again_requests_one_scan_of_the_barriers_pages(service, wp, site):
    service.start("scanner")
    until(lambda: site.summary()["scanner_running"], what="a scanner")
    form = form_with(visit(wp, "editor", LIST), "Check again")
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(submit(wp, "editor", form), range(2)))
    assert not any("did not work" in answer.text for answer in answers)
    requested, _ = site.list("/sites/current/scans")
    done = until(lambda: (scan := site.get(f"/scans/{requested['id']}"))["finished_at"] and scan, 60)
    assert done["pages_assessed"] + done["pages_failed"] == 2
