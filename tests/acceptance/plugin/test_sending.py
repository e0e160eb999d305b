"""What the plugin sends, when, and from where: the outbox, copies of a site, and the statement."""

import json
import re
import threading
from html import unescape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import requests

from tests.support.servers import until

OUR_BLOCK, OUR_SHORTCODE = "<!-- wp:a11y-bridge/statement /-->", "[a11y_bridge_statement]"
STAGING = "http://staging.site.example"
SHORTCODES = """<?php
add_shortcode( 'phone', fn() => get_post_meta( get_the_ID(), 'phone', true ) );
add_shortcode( 'mail', fn() => '<a href="mailto:' . antispambot( 'hilfe@site.example', 1 ) . '">'
    . antispambot( 'hilfe@site.example' ) . '</a>' );
add_shortcode( 'who', fn() => is_user_logged_in() ? 'member' : 'visitor' );
add_shortcode( 'labelled', fn() => sprintf( '<p id="i%1$d">A</p><p aria-describedby="i%1$d">B</p>', wp_rand() ) );
add_shortcode( 'broken', fn() => no_such_function() );
add_shortcode( 'barrierefreiheitserklaerung', fn() => 'From the service' );
if ( isset( $_GET['walled'] ) ) {
    function fastcgi_finish_request() {}
    $wall = fn( $_, $args, $url ) => 0 === strpos( $url, home_url() . '/' ) ? new WP_Error( 'wall' ) : false;
    add_filter( 'pre_http_request', $wall, 10, 3 );
}
add_action( 'wp_loaded', function () {
    if ( isset( $_GET['save'] ) ) { wp_update_post( [ 'ID' => 2, 'post_content' => $_GET['save'] ] ); exit; }
} );
"""
RESET = """global $wpdb; $wpdb->query("DELETE FROM wp_options WHERE option_name LIKE 'a11y\\\\_%'");
$wpdb->update('wp_posts', ['post_status' => 'publish', 'post_password' => '', 'post_title' => 'E',
    'post_content' => 'Eins'], ['ID' => 2]);"""


class Proxy(BaseHTTPRequestHandler):
    """Passes requests on, but answers those whose body holds a word in `server.refuses` with that word's status."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if body:
            self.server.gate.wait(30)
        status = next((status for word, status in self.server.refuses.items() if word.encode() in body), None)
        content = b'{"detail": "From the proxy"}'
        if not status:
            passed = requests.request(
                self.command, self.server.target + self.path, data=body, headers=dict(self.headers), timeout=30
            )
            status, content = passed.status_code, passed.content
        self.send_response(status)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_DELETE = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def activated(fresh):
    fresh.add_plugin(SHORTCODES)
    return fresh


@pytest.fixture
def site(org, activated):
    return org.site(url=activated.url)


@pytest.fixture
def proxy(service):
    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as server:
        server.target, server.refuses, server.gate = service.url, {}, threading.Event()
        server.gate.set()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def wp(activated, site, proxy):
    activated.define()
    activated.address = f"http://127.0.0.1:{proxy.server_port}"
    connect = option("url", activated.address) + option("token", site.credential) + option("page", 2)
    activated.php(RESET + "wp_cache_flush();" + connect)
    return activated


def option(name, value):
    return f"update_option('a11y_bridge_{name}', '{value}');"


def save(content):
    return f"wp_update_post(['ID' => 2, 'post_content' => '{content}']);"


def failed_scan(error):
    return f"do_action('a11y_bridge_report_scan', ['status' => 'failed', 'error' => '{error}']);"


RETRY = "do_action('a11y_bridge_retry');"


def versions(site, query=""):
    return site.list(f"/sites/current/declarations{query}")[::-1]


def texts(site, query=""):
    return [one["html"].removeprefix("<h1>E</h1><p>").removesuffix("</p>") for one in versions(site, query)]


def errors(site):
    return [scan["error"] for scan in site.list("/sites/current/scans") if scan["error"]][::-1]


def test_a_save_is_answered_before_the_service_is_and_leaves_without_cron(wp, site, proxy):
    proxy.gate.clear()
    requests.get(f"{wp.url}/?save=Zwei", timeout=30).raise_for_status()
    assert texts(site) == ["Eins"]
    proxy.gate.set()
    until(lambda: texts(site) == ["Eins", "Zwei"])


def test_a_site_that_cannot_reach_itself_sends_after_the_response(wp, site):
    requests.get(f"{wp.url}/?save=Zwei&walled", timeout=30).raise_for_status()
    assert texts(site) == ["Eins", "Zwei"]


def test_without_cron_an_admin_pages_heartbeat_tries_again(wp, site, proxy):
    proxy.refuses = {"": 503}
    wp.php(failed_scan("late"))
    proxy.refuses = {}
    wp.php("A11y_Bridge_Background::disarm(); wp_schedule_single_event(1, 'a11y_bridge_retry');")
    requests.post(f"{wp.url}/wp-admin/admin-ajax.php", {"action": "heartbeat"}, timeout=30)
    until(lambda: errors(site) == ["late"])


@pytest.mark.parametrize("status", [400, 413, 500])
def test_what_a_proxy_refuses_is_kept_and_holds_up_nothing(wp, site, proxy, status):
    proxy.refuses = {"first": status}
    wp.php(failed_scan("first") + failed_scan("second"))
    proxy.refuses = {}
    wp.php(RETRY)
    assert errors(site) == ["second", "first"]


def test_a_statement_that_keeps_failing_never_follows_a_later_one(wp, site, proxy):
    proxy.refuses = {"Zwei": 500}
    wp.php(save("Zwei"))
    wp.php(save("Drei"))
    proxy.refuses = {}
    wp.php(RETRY)
    assert texts(site) == ["Eins", "Drei"]


def test_a_full_outbox_drops_the_oldest_but_keeps_the_statement(wp, site, proxy):
    proxy.refuses = {"": 503}
    wp.php(save("Zwei"))
    wp.php(f"for ($i = 0; $i < 505; $i++) {{ {failed_scan('x')} }}")
    page, statement = wp.php("return A11y_Bridge_Outbox::read(2);")
    assert (wp.waiting(), page["kind"], "Zwei" in statement["json"]) == (1 + 500, "page", True)


def test_changed_pages_count_as_waiting_and_the_last_send_says_why(wp, site, proxy):
    first, second = wp.publish({"a": "", "b": ""})
    proxy.refuses = {"": 503}
    for _ in range(2):
        wp.php(f"wp_update_post(['ID' => {first}]); wp_trash_post({second});")
    count, last = wp.php("return [A11y_Bridge_Outbox::count(), get_option('a11y_bridge_last_send')['error']];")
    proxy.refuses = {}
    wp.php(RETRY)
    assert (count, "status 503" in last, wp.waiting()) == (2, True, 0)


def test_a_copy_sends_nothing_until_its_move_is_confirmed(wp, site, proxy):
    proxy.refuses = {"": 503}
    wp.php(failed_scan("inherited"))
    proxy.refuses = {}
    wp.define(WP_HOME=STAGING)
    wp.php(save("TEST") + RETRY)
    assert (texts(site), errors(site)) == (["Eins"], [])
    notices = "wp_set_current_user(1); ob_start(); A11y_Bridge_Admin::show_notices(); return ob_get_clean();"
    assert f"this one is at {STAGING}. It may be a copy" in wp.php(notices)
    wp.php("A11y_Bridge_Connection::confirm_move();" + RETRY)
    assert (texts(site), errors(site)) == (["Eins", "TEST"], ["inherited"])


@pytest.mark.parametrize("staging", [STAGING, "http://127.0.0.1:1", "{}/staging"], ids=["host", "port", "folder"])
def test_a_copy_sends_to_a_site_of_its_own_and_never_to_the_original(wp, org, site, proxy, staging):
    proxy.refuses = {"": 503}
    wp.php(failed_scan("inherited"))
    proxy.refuses = {}
    own = org.site(url=(staging := staging.format(wp.url)))
    wp.define(WP_HOME=staging)
    wp.php(save("TEST") + option("token", own.credential))
    wp.php(save("TEST 2") + option("token", org.post(f"{site.path}/tokens", {}, status=201)["token"]))
    wp.php("wp_trash_post(2);")
    assert (texts(site, "?current=true"), texts(own), errors(site) + errors(own)) == (["Eins"], ["TEST"], [])


def test_what_a_copy_has_stored_is_not_sent_when_its_database_comes_back(wp, site):
    wp.define(WP_HOME=STAGING)
    wp.php(failed_scan("of the copy"))
    wp.define()
    wp.php(failed_scan("of the original"))
    assert (errors(site), wp.waiting()) == (["of the original"], 0)


def test_what_waited_behind_another_sites_token_is_sent_once_that_is_corrected(wp, org, site):
    other = org.site()
    wp.php(option("token", other.credential) + failed_scan("waited"))
    wp.php(option("token", site.credential))
    assert (errors(site), errors(other), texts(other)) == (["waited"], [], [])


def test_https_and_a_languages_address_are_no_move(wp, site):
    wp.define(WP_HOME=wp.url.replace("http:", "https:") + "/")
    wp.php("add_filter('home_url', fn() => 'https://en.site.example/');" + failed_scan("sent"))
    assert errors(site) == ["sent"]


def test_what_0_1_0_stored_is_sent_and_its_statement_can_be_withdrawn(wp, site):
    stored = "['path' => '/sites/current/scans', 'json' => json_encode(['status' => 'failed', 'error' => 'old'])]"
    forget = "".join(f"delete_option('a11y_bridge_{name}');" for name in ("statement_sent", "storage", "linked"))
    wp.php(f"add_option('a11y_bridge_waiting_0', {stored}); {forget} remove_all_actions('shutdown');")
    wp.php("wp_trash_post(2);")
    assert (errors(site), texts(site, "?current=true")) == (["old"], [])


def test_what_0_2_0_stored_is_sent_but_not_what_a_copy_made(wp, site):
    site.scan(pages=[f"{wp.url}/", f"{wp.url}/old/"])

    def update(key, error, held):
        body = json.dumps({"status": "failed", "error": error})
        stored = f"['method' => 'POST', 'path' => '/sites/current/scans', 'json' => '{body}', 'held' => {held}]"
        return f"add_option('a11y_bridge_waiting_{key}', {stored} + ['token' => 'tmistyped']);"

    gone = f"add_option('a11y_bridge_changed_page_1', json_encode(['{wp.url}/old/', 0]));"
    home = f"add_option('a11y_bridge_connected_at', base64_encode('{wp.url.removeprefix('http://')}'));"
    forget = "delete_option('a11y_bridge_storage'); delete_option('a11y_bridge_token_addresses');"
    wp.php(update("a", "old", "false") + update("b", "of a copy", "true") + gone + home + forget)
    wp.php(RETRY)
    assert (errors(site), site.page_urls(), wp.waiting()) == (["old"], [f"{wp.url}/"], 0)


def test_a_new_site_of_this_address_gets_the_new_page_and_the_earlier_one_keeps_its_own(wp, org, site):
    page = "wp_insert_post(['post_type' => 'page', 'post_status' => 'publish', 'post_title' => 'Neu'])"
    other = org.site(url=wp.url)
    wp.php(f"update_option('a11y_bridge_page', {page});" + option("token", other.credential))
    assert (texts(site, "?current=true"), texts(other)) == (["Eins"], ["<h1>Neu</h1>"])


def test_the_statement_is_what_visitors_read_with_one_version_for_one_text(wp, site):
    content = "[phone] [who] [mail] [labelled]"
    wp.php("wp_set_current_user(1);" + save(content) + "update_post_meta(2, 'phone', '0301');")
    wp.php(save(content))
    _, text = texts(site)
    assert text.startswith("0301 visitor") and 'href="mailto:hilfe@site.example"' in text


def test_an_edit_of_a_synced_pattern_makes_a_version(wp, site):
    block = wp.php(
        "$id = wp_insert_post(['post_type' => 'wp_block', 'post_status' => 'publish', 'post_content' => '<p>A</p>']);"
        "wp_update_post(['ID' => 2, 'post_content' => '<!-- wp:block {\"ref\":' . $id . '} /-->']); return $id;"
    )
    wp.php(f"wp_update_post(['ID' => {block}, 'post_content' => '<p>B</p>']);")
    assert texts(site) == ["Eins", "A", "B"]


@pytest.mark.parametrize(
    "change",
    [
        "wp_trash_post(2);",
        "wp_update_post(['ID' => 2, 'post_status' => 'draft']);",
        "wp_update_post(['ID' => 2, 'post_password' => 'x']);",
        "$row = get_post(2, ARRAY_A); wp_delete_post(2, true); A11y_Bridge_Background::flush();"
        "wp_insert_post(['import_id' => 2, 'ID' => 0] + $row); remove_all_actions('shutdown');",
        option("page", 0),
    ],
    ids=["trash", "draft", "password", "delete", "unchoose"],
)
def test_what_visitors_cannot_read_is_withdrawn(wp, site, change):
    wp.php(change)
    assert [bool(one["withdrawn_at"]) for one in versions(site)] == [True]


def test_a_change_of_language_withdraws_the_earlier_locale(wp, site):
    wp.php("remove_all_filters('sanitize_option_WPLANG'); add_filter('sanitize_option_WPLANG', fn() => 'de_DE');"
           "update_option('WPLANG', 'de_DE');")  # fmt: skip
    locales = [one["locale"] for one in versions(site, "?current=true")]
    wp.php("delete_option('WPLANG');")
    assert locales == ["de-DE"]


@pytest.mark.parametrize(
    "content", ["[barrierefreiheitserklaerung]", "<!-- wp:barrierepruefung/erklaerung /-->", OUR_BLOCK, OUR_SHORTCODE]
)
def test_a_page_that_shows_the_services_declaration_is_not_sent(wp, site, content):
    wp.php(save(content))
    assert texts(site) == texts(site, "?current=true") == ["Eins"]


def shown(wp, content, before="A11y_Bridge_Cache::clear();"):
    """To a visitor."""
    return wp.php(f"{before} return apply_filters('the_content', '{content}');")


def test_the_block_keeps_the_last_version_through_an_outage_until_it_is_withdrawn(wp, site, proxy):
    newest = site.declare(markdown="# Titel\n\nZwei [who]", locale="en-US")
    site.declare(markdown="Probe", locale="en-US-x-sample")
    html = shown(wp, OUR_BLOCK)
    assert "[who]" in unescape(html) and "Titel" not in html
    proxy.refuses[""] = 503
    lose_transients = """global $wpdb; $wpdb->query("DELETE FROM wp_options WHERE option_name LIKE '%transient%'");"""
    assert "Zwei" in shown(wp, OUR_SHORTCODE, lose_transients)
    proxy.refuses.clear()
    site.delete(f"/declarations/{newest['id']}")
    assert shown(wp, OUR_BLOCK).strip() == '<div class="a11y-bridge-statement"></div>'


def test_the_shortcode_takes_the_sites_language_or_the_one_that_it_names(wp, site):
    site.declare(markdown="Deutsch", locale="de")
    html = shown(wp, OUR_SHORTCODE + "[a11y_bridge_statement locale=de_AT]")
    assert re.findall(r'lang="(.*?)">\s*<p>(\w+)', html) == [("en-US", "Eins"), ("de", "Deutsch")]


def test_a_broken_shortcode_leaves_the_statement_and_is_told(wp, site):
    wp.php(save("[broken]"))
    assert texts(site, "?current=true") == ["Eins"]
    assert "no_such_function" in wp.php("return get_option('a11y_bridge_refusals')[0];")
