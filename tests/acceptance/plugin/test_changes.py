"""What happens to posts and themes in a real WordPress, and what the service then knows."""

import json
import socket

import pytest
import requests

from tests.support.clients import image
from tests.support.servers import until
from tests.support.wordpress import PASSWORD

THEME = """<!doctype html><html lang="en"><head><title>Site</title></head><body>
<main><?php while ( is_singular() && have_posts() ) : the_post(); the_content(); endwhile; ?></main></body></html>"""
# Writes down each request to the service. The rest stands in for Accessibility Checker.
HELPER = """<?php
add_action( 'http_api_debug', function ( $response, $context, $class, $request, $url ) {
    if ( strpos( $url, '/v1/' ) ) {
        $line = json_encode( [ basename( $url ), json_decode( (string) $request['body'] ) ] );
        file_put_contents( ABSPATH . 'sent', "$line\\n", FILE_APPEND | LOCK_EX );
    }
}, 10, 5 );
add_action( 'init', function () {
    register_post_type( 'recipe', [ 'public' => true ] );
    register_post_type( 'order', [ 'public' => false ] );
} );
function publish( $slug, $more = [] ) {
    return wp_insert_post( $more + [ 'post_title' => $slug, 'post_status' => 'publish', 'post_type' => 'page' ] );
}
function edit( $id, $field, $value ) { wp_update_post( [ 'ID' => $id, "post_$field" => $value ] ); }
function edac_register_rules() {
    return array_map( fn( $rule ) => array_combine( [ 'slug', 'rule_type', 'severity', 'wcag' ], $rule ), [
        [ 'img_alt_missing', 'error', 1, '1.1.1' ], [ 'link_blank', 'warning', 3, '3.2.2' ],
        [ 'link_pdf', 'warning', 4, '0.3' ],
    ] );
}
"""
CHECKER_TABLE = """CREATE TABLE wp_accessibility_checker (id serial, postid int, rule text, selector text, object text,
    ignre int DEFAULT 0, ignre_reason text, ignre_user int, ignre_comment text)"""
RESULTS = [
    ("img_alt_missing", "#cake", '<img src="/cake.jpg" title="Süß">'),
    ("img_alt_missing", "#bread", '<img src="/bread.jpg">'),
    ("link_blank", "#shop", '<a href="/shop/" target="_blank">Shop</a>'),
    ("link_pdf", "#menu", '<a href="/menu.pdf">Menu</a>'),
]


class Blog:
    def __init__(self, wordpress):
        self._wordpress = wordpress

    def __getattr__(self, name):
        return getattr(self._wordpress, name)

    def do(self, code):
        """Runs the code, and waits until the plugin has sent what follows from it."""
        (self.root / "sent").write_text("")
        result = self.php(code)
        until(lambda: not self.waiting(), what="the plugin's requests")
        return result

    def sent(self, route=None):
        lines = map(json.loads, (self.root / "sent").read_text().splitlines())
        return [body for name, body in lines if body is not None and route in (None, name)]

    def urls(self, *paths):
        return [f"{self.url}/{path}/" for path in paths]

    def gone(self):
        return sorted(url for body in self.sent("page-changes") for url in body.get("gone", []))

    def to_scan(self):
        return sorted(url for body in self.sent("scan-requests") for url in body["pages"])

    def connect(self, address, site):
        self.do(
            f"update_option('a11y_bridge_url', '{address}'); update_option('a11y_bridge_token', '{site.credential}');"
        )


@pytest.fixture(scope="module")
def wp(fresh):
    fresh.use_theme(THEME)
    fresh.add_plugin(HELPER)
    fresh.php(f"""update_option('permalink_structure', '/%postname%/'); delete_option('rewrite_rules');
        $GLOBALS['wpdb']->query('{CHECKER_TABLE}');""")
    return Blog(fresh)


@pytest.fixture(scope="module")
def site(service, org, wp):
    wp.older = wp.php("return publish('older');")
    site = org.site(url=wp.url)
    wp.connect(service.url, site)
    return site


@pytest.fixture(scope="module")
def editor(wp):
    with requests.Session() as session:
        session.post(f"{wp.url}/wp-login.php", {"log": "admin", "pwd": PASSWORD}, allow_redirects=False)
        session.headers["X-WP-Nonce"] = session.get(f"{wp.url}/wp-admin/admin-ajax.php?action=rest-nonce").text
        yield session


def save(editor, wp, route, **fields):
    """As the block editor does."""
    return editor.post(f"{wp.url}/?rest_route=/wp/v2/{route}", json=fields).json()["id"]


def test_posts_from_before_connecting_get_their_editor_links(wp, site):
    site.scan(image("old", *wp.urls("older")), pages=wp.urls("older"))
    assert f"{wp.url}/wp-admin/post.php?post={wp.older}&action=edit" in [one["edit_url"] for one in site.barriers()]


def test_every_public_type_is_scanned_and_nothing_waits_without_a_scanner(wp, site):
    wp.do("publish('news', ['post_type' => 'post']); publish('pie', ['post_type' => 'recipe']);")
    assert (wp.to_scan(), wp.php("return get_option('a11y_bridge_refusals');")) == (
        wp.urls("news", "recipe/pie"),
        False,
    )


def test_what_visitors_cannot_read_is_not_sent(wp, site):
    wp.do(f"""wp_trash_post(publish('a', ['post_status' => 'draft'])); publish('b', ['post_type' => 'order']);
        publish('c', ['post_status' => 'private']); publish('d', ['post_password' => 'x']);
        _wp_put_post_revision({wp.older}); _wp_put_post_revision({wp.older}, true);""")
    assert wp.sent() == []


def test_a_scheduled_post_is_scanned_when_it_goes_live(wp, site):
    post = wp.do("return publish('soon', ['post_status' => 'future', 'post_date' => '2099-01-01 00:00:00']);")
    early = wp.sent()
    wp.do(f"wp_publish_post({post});")
    assert (early, wp.to_scan()) == ([], wp.urls("soon"))


def test_a_post_is_gone_however_it_leaves(wp, site):
    names = ["deleted", "draft", "locked", "private", "trashed"]
    deleted, draft, locked, private, trashed = wp.do(f"return array_map('publish', {names});")
    site.scan(pages=wp.urls(*names))
    wp.do(f"""wp_delete_post({deleted}, true); edit({draft}, 'status', 'draft'); edit({locked}, 'password', 'x');
        edit({private}, 'status', 'private'); wp_trash_post({trashed});""")
    assert (wp.gone(), wp.to_scan(), set(site.page_urls()) & set(wp.urls(*names))) == (wp.urls(*names), [], set())


def test_children_move_with_their_parent(wp, site):
    top = wp.do(
        "$a = publish('a1'); publish('a3', ['post_parent' => publish('a2', ['post_parent' => $a])]); return $a;"
    )
    wp.do(f"edit({top}, 'name', 'b1');")
    assert (wp.gone(), wp.to_scan()) == (wp.urls("a1", "a1/a2", "a1/a2/a3"), wp.urls("b1", "b1/a2", "b1/a2/a3"))
    wp.do(f"wp_delete_post({top}, true);")
    assert (wp.gone(), wp.to_scan()) == (wp.urls("b1", "b1/a2", "b1/a2/a3"), wp.urls("a2", "a2/a3"))


def test_an_address_that_another_post_takes_is_not_gone(wp, site):
    post = wp.do("return publish('team');")
    wp.do(f"edit({post}, 'name', 'old-team'); publish('team');")
    assert (wp.gone(), wp.to_scan()) == ([], wp.urls("old-team", "team"))


@pytest.mark.parametrize(
    ("code", "scans"),
    [
        ("switch_theme('plain');", 1),
        ("publish('footer', ['post_type' => 'wp_template_part']);", 1),
        ("A11y_Bridge_Theme::upgraded(null, ['type' => 'theme', 'themes' => ['plain']]);", 1),
        ("A11y_Bridge_Theme::upgraded(null, ['type' => 'theme', 'themes' => ['unused']]);", 0),
    ],
    ids=["switch", "template", "update", "update of an unused theme"],
)
def test_a_change_to_every_page_requests_the_whole_site(wp, site, code, scans):
    wp.do(code)
    assert [list(body) for body in wp.sent("scan-requests")] == [["changed_at"]] * scans


def test_a_synced_patterns_change_requests_the_pages_that_show_it_or_the_whole_site(wp, site):
    def holding(slug, pattern, kind):
        content = f'<!-- wp:block {{"ref":{pattern}}} /-->'
        return wp.do(f"return publish('{slug}', ['post_type' => '{kind}', 'post_content' => '{content}']);")

    inner = holding("inner", 0, "wp_block")
    holding("nested", outer := holding("outer", inner, "wp_block"), "page")
    holding("direct", inner, "page")
    holding("other", f"{inner}0", "page")
    wp.do(f"edit({inner}, 'content', 'New');")
    assert wp.to_scan() == wp.urls("direct", "nested")
    holding("header", outer, "wp_template_part")
    wp.do(f"wp_trash_post({inner});")
    assert [list(body) for body in wp.sent("scan-requests")] == [["changed_at"]]


def test_new_permalinks_end_the_old_addresses_and_request_the_whole_site(wp, site):
    change = "$GLOBALS['wp_rewrite']->set_permalink_structure('{}/%postname%/');"
    wp.do(change.format("/blog"))
    wp.do(change.format(""))
    assert (f"{wp.url}/blog/hello-world/" in wp.gone(), *map(list, wp.sent("scan-requests"))) == (True, ["changed_at"])


def test_a_save_does_not_wait_for_a_silent_service_which_hears_of_it_later(wp, site, editor):
    post = wp.do("return publish('patient');")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        wp.define(A11Y_BRIDGE_URL=f"http://127.0.0.1:{silent.getsockname()[1]}")
        (wp.root / "sent").write_text("")
        for text in "ab":
            save(editor, wp, f"pages/{post}", content=text)
        assert not (wp.root / "sent").read_text()  # A request is written down when it ends.
    until(lambda: (wp.root / "sent").read_text(), what="the broken connection")
    wp.define()
    assert (wp.waiting(), wp.php("return !!wp_next_scheduled('a11y_bridge_retry');")) == (1, True)
    wp.do("do_action('a11y_bridge_retry');")
    assert wp.to_scan() == wp.urls("patient")


def check(wp, slug, status="publish"):
    return wp.do(f"""$id = publish('{slug}', ['post_status' => '{status}']);
        foreach (json_decode('{json.dumps(RESULTS)}') as [$rule, $selector, $html]) {{
            $object = esc_attr(str_replace('="/', '="/{slug}/', $html));
            $row = ['postid' => $id] + compact('rule', 'selector', 'object');
            $GLOBALS['wpdb']->insert('wp_accessibility_checker', $row);
        }}
        do_action('edac_validate_before_sending_rest_response', $id); return $id;""")


def ignore(wp, post, flag):
    wp.do(f"""global $wpdb; $where = "WHERE postid = {post} AND selector = '#cake'";
        $wpdb->query("UPDATE wp_accessibility_checker SET ignre = {flag}, ignre_reason = 'accessible',
            ignre_comment = 'Private remark' $where");
        $id = $wpdb->get_var("SELECT id FROM wp_accessibility_checker $where");
        do_action('edac_after_ignore_change', ['issue_id' => $id]);""")


def selectors(wp, site, slug, query=""):
    return sorted(one["selector"] for one in site.barriers(f"page_url={wp.url}/{slug}/&{query}"))


def test_the_checkers_errors_are_barriers_and_its_warnings_advice(wp, site):
    check(wp, "checked")
    cake, _, _, menu = wp.sent("scans")[0]["findings"]
    assert (cake["html_snippet"], menu["success_criteria"]) == ('<img src="/checked/cake.jpg" title="Süß">', [])
    assert selectors(wp, site, "checked", "rule=image-alt") == ["#bread", "#cake"]
    assert selectors(wp, site, "checked", "advisory=true") == ["#menu", "#shop"]


def test_the_checkers_results_for_a_draft_are_not_sent(wp, site):
    check(wp, "unfinished", status="draft")
    assert wp.sent() == []


def test_a_dismissal_in_the_checker_is_passed_on_without_its_comment_and_can_be_taken_back(wp, site):
    ignore(wp, post := check(wp, "ignored"), 1)
    assert wp.sent() == [{"reason": "false_positive", "note": "Accessibility Checker"}]
    assert selectors(wp, site, "ignored") == ["#bread"]
    ignore(wp, post, 0)
    assert selectors(wp, site, "ignored") == ["#bread", "#cake"]


def test_a_barrier_reopened_at_the_service_stays_open_when_the_checker_runs_again(wp, site):
    ignore(wp, post := check(wp, "disputed"), 1)
    site.post(f"/barriers/{site.barriers('status=dismissed')[0]['id']}/reopen", status=200)
    wp.do(f"do_action('edac_validate_before_sending_rest_response', {post});")
    assert selectors(wp, site, "disputed") == ["#bread", "#cake"]


def test_a_bulk_edit_of_500_posts_makes_six_requests(wp, site):
    wp.do("""$GLOBALS['wpdb']->query("INSERT INTO wp_posts (ID, post_name, post_title, post_date, post_date_gmt,
        post_content, post_excerpt, to_ping, pinged, post_content_filtered)
        SELECT seq, CONCAT('n', seq), 'N', '2020-01-01', '2020-01-01', '', '', '', '', '' FROM seq_5001_to_5500");
        foreach (range(5001, 5500) as $id) { edit($id, 'title', 'Edited'); }""")
    assert (len(wp.sent()), len(set(wp.to_scan()))) == (6, 500)
