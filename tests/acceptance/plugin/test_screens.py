"""What the plugin shows in wp-admin, to whom, and what its buttons do."""

import pytest
import requests
from playwright.sync_api import expect

from tests.support.block_editor import BlockEditor
from tests.support.browser import chromium, violations
from tests.support.clients import barrier, icon_link, image, question
from tests.support.scanner import entry
from tests.support.wordpress import PASSWORD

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
}}
wp_insert_post(['import_id' => 100, 'post_status' => 'publish', 'post_author' => $ids['author'],
    'post_title' => 'Torten', 'post_content' => '<p>Torte</p><img src="/bilder/torte.jpg">']);
"""


@pytest.fixture(scope="module")
def wp(fresh):
    fresh.use_theme("<?php wp_head(); wp_footer();")
    fresh.add_plugin(SWITCHES)
    fresh.php(SET_UP)
    fresh.post_url = f"{fresh.url}/?p=100"
    with chromium() as browser:
        fresh.editors = {
            user: BlockEditor(fresh, browser, user) for user in ("admin", "editor", "author", "subscriber")
        }
        fresh.pages = {user: editor.page for user, editor in fresh.editors.items()}
        yield fresh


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


def submit(wp, user, form):
    cookies = {cookie["name"]: cookie["value"] for cookie in wp.pages[user].context.cookies()}
    return lambda *_: requests.post(f"{wp.url}/wp-admin/admin-post.php", form, cookies=cookies, timeout=30)


def scan_with_regions(site, url, **findings):
    page = entry(url, *findings.values())
    for region, rule in zip(findings, page["violations"], strict=True):
        rule["nodes"][0]["region"] = region
    page["incomplete"] = [one for one in page["violations"] if one["id"] == "image-alt-empty"]
    page["violations"] = [one for one in page["violations"] if one["id"] != "image-alt-empty"]
    site.report(page | {"timestamp": None})


def test_the_classic_editor_shows_the_contents_barriers_apart_from_the_themes(org, wp, site):
    org.delete(f"{site.path}/scanners/{site.list('/sites/current/scanners')[0]['name']}")
    scan_with_regions(site, wp.post_url, content=image("torte"), template=icon_link())
    page = visit(wp, "author", EDIT + "&classic")
    expect(page.locator(".a11y-bridge-panel > ul q")).to_have_text(["torte.jpg"])
    expect(page.locator(".a11y-bridge-others")).to_contain_text("In the theme: 1")
    expect(page.locator("#a11y-bridge-warning")).to_contain_text("Image without alternative text")


def test_an_author_answers_only_open_questions_of_an_own_posts_content(wp, site):
    scan_with_regions(site, wp.post_url, content=question("plan"), template=question("logo") | {"selector": "#logo"})
    author, asked = wp.editors["author"], site.barriers(needs_review="true")
    (mine,) = (one for one in author.panel(100, "post")["barriers"] if one["answerKey"])
    (themes,) = (one for one in asked if one["id"] != mine["id"])
    assert author.ask(100, "post", answer="yes", barrier=themes["id"], key=mine["answerKey"]).status == 403
    assert author.ask(1, "post").status == 403
    author.panel(100, "post", answer="yes", barrier=mine["id"], key=mine["answerKey"])
    late = author.panel(100, "post", answer="no", barrier=mine["id"], key=mine["answerKey"])
    assert (site.barriers(needs_review="true"), site.barriers(status="dismissed")) == ([themes], [])
    assert "settled meanwhile" in late["result"]["text"]


def test_the_panel_gives_no_all_clear_for_an_unsent_change_or_in_an_outage(org, wp, site):
    def lines():
        panel = wp.editors["editor"].panel(100, "post")
        return " ".join(panel["lines"] + panel["trouble"])

    site.scan(pages=[wp.post_url])
    assert "nothing to do" in lines()
    (wp.root / "away").touch()
    wp.php("A11y_Bridge_Cache::clear();")
    assert "This is the state of" in (away := lines()) and "nothing to do" not in away
    wp.php("wp_update_post(['ID' => 100]);")
    assert "waits to be sent" in (unsent := lines()) and "nothing to do" not in unsent


def test_a_trashed_statement_is_told(wp, site):
    wp.php("update_option('a11y_bridge_page', 2); wp_trash_post(2);")
    text = source(wp, "editor", "/wp-admin/edit.php?post_type=page")
    wp.php("delete_option('a11y_bridge_page');")
    assert "Visitors cannot read the page of the accessibility statement" in text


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


def test_a_statement_that_only_presumes_asks_for_a_confirmation(wp, site):
    hello = site.declare(markdown="Hallo", locale="en")
    site.delete(f"/declarations/{site.statement['id']}")
    dashboard = source(wp, "admin", DASHBOARD)
    assert "Nobody has confirmed" in dashboard and "is up to date" not in dashboard
    page = visit(wp, "admin", STATEMENT)
    page.get_by_label("covers the barriers under 1.1.1, 2.4.4").check()
    press(page, "Confirm the statement")
    assert site.get(f"/declarations/{hello['id']}")["status"] == "up_to_date"


def test_an_entered_barrier_is_the_pages_own_and_an_editor_closes_it(wp, site):
    entered = site.enter(page_urls=[wp.post_url])
    (listed,) = (one for one in wp.editors["author"].panel(100, "post")["barriers"] if one["id"] == entered["id"])
    assert (listed["isOwn"], listed["description"]) == (True, entered["description"])
    press(visit(wp, "editor", LIST), "Mark as fixed")
    assert site.get(f"/barriers/{entered['id']}")["status"] == "fixed"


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
    for path in (DASHBOARD, LIST):
        assert "&lt;b id=" in (text := source(wp, "editor", path)) and '<b id="sent"' not in text
    expect(visit(wp, "editor", LIST).locator("code", has_text=markup)).to_have_count(1)
    expect(visit(wp, "editor", EDIT + "&classic").locator("#a11y-bridge-warning")).to_contain_text(markup)
    assert wp.pages["editor"].locator("#sent").count() == 0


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
    expect(page.locator(".a11y-bridge")).to_contain_text("Kriterien" if path == STATEMENT else "Bild")
    page.evaluate("document.querySelectorAll('.a11y-bridge details').forEach(one => one.open = true)")
    assert violations(page, within=OURS) == []
    assert page.locator(".a11y-bridge").evaluate("one => one.scrollWidth <= one.clientWidth")
    page.set_viewport_size({"width": 1280, "height": 720})
