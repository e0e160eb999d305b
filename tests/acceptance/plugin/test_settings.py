"""The plugin's zip in a real WordPress, from a click in wp-admin to the webhook that comes back."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from playwright.sync_api import expect

from bridge.cli.processes import free_port
from bridge.outbound import signing
from scripts import plugin
from tests.support.browser import chromium, violations
from tests.support.clients import barrier
from tests.support.docs import code_blocks
from tests.support.servers import until
from tests.support.wordpress import PASSWORD

ROUTE = "index.php?rest_route=/a11y-bridge/v1/webhook"
SETTINGS = "/wp-admin/options-general.php?page=a11y-bridge"
LISTENER = """<?php
add_action( 'a11y_bridge_event', function ( $event ) {
    if ( file_exists( ABSPATH . 'broken' ) ) { eval( file_get_contents( ABSPATH . 'broken' ) ); }
    file_put_contents( ABSPATH . 'events', json_encode( $event ) . "\\n", FILE_APPEND | LOCK_EX );
} );
"""
UNINSTALL = "deactivate_plugins('a11y-bridge/a11y-bridge.php'); uninstall_plugin('a11y-bridge/a11y-bridge.php');"


@pytest.fixture(scope="module")
def uploaded(fresh):
    with chromium() as browser:
        (fresh.root / "wp-content/mu-plugins/listener.php").write_text(LISTENER)
        plugin.pack(archive := fresh.folder / "a11y-bridge.zip")
        fresh.page = page = browser.new_page(base_url=fresh.url)
        page.goto("/wp-login.php")
        page.request.post("/wp-login.php", form={"log": "admin", "pwd": PASSWORD}, max_redirects=0)
        page.goto("/wp-admin/plugin-install.php?tab=upload")
        page.set_input_files("#pluginzip", archive)
        page.click("#install-plugin-submit")
        expect(page.get_by_text("Plugin installed successfully")).to_be_visible()
        yield fresh


@pytest.fixture
def wp(uploaded):
    uploaded.php("activate_plugin('a11y-bridge/a11y-bridge.php');")
    (uploaded.root / "events").write_text("")
    yield uploaded
    uploaded.define()
    left = "return $GLOBALS['wpdb']->get_col(\"SELECT option_name FROM wp_options WHERE option_name LIKE '%a11y%'\");"
    assert uploaded.php(UNINSTALL + left) == []
    # A listener here throws on purpose, so the plugin may stand in a stack trace.
    complaints = [line for line in uploaded.debug_log.read_text().splitlines() if "PHP " in line]
    assert [line for line in complaints if "plugins/a11y-bridge" in line] == []
    uploaded.debug_log.write_text("")


def events(wp):
    return [json.loads(line) for line in (wp.root / "events").read_text().splitlines()]


def press(wp, label):
    wp.page.evaluate("document.querySelector('#a11y_bridge_developers')?.setAttribute('open', '')")
    with wp.page.expect_navigation():
        wp.page.get_by_role("button", name=label).click()
    return wp.page.inner_text("#wpbody-content")


def save(wp, **fields):
    wp.page.goto(SETTINGS)
    wp.page.get_by_text("For developers").click()
    for label, value in fields.items():
        wp.page.get_by_label(label).fill(value)
    return press(wp, "Save Changes")


def report(wp, what, body):
    wp.php(f"do_action('a11y_bridge_report_{what}', json_decode('{json.dumps(body)}', true));")


def test_from_a_click_to_the_webhook_that_comes_back(service, org, wp, receiver):
    site = org.site(name="<b>Café</b>", url=wp.url)
    hook = org.subscribe(receiver.hook(wp.behind_tls, tail=ROUTE), site_ids=[site.id])
    real = site.declare(known_criteria=[])
    assert "must begin with https" in save(wp, Address="http://bridge.example")
    save(
        wp,
        Address=f" {service.url}/live/sites/{site.id}/tokens?x=1#top ",
        Token=f"{site.credential}\u00a0",
        secret=hook.secret,
    )
    save(wp)
    assert wp.page.content().count("Leave the field empty") == 2 and site.credential not in wp.page.content()
    assert "Connected as “<b>Café</b>”" in press(wp, "Test connection")
    assert wp.page.text_content("#a11y_bridge_webhook_url") == f"{wp.url}/{ROUTE}"

    for label in ("completed scan", "failed scan", "a statement", "outdated"):
        before = len(org.log(hook))
        assert "with a live token?" in press(wp, label) and len(org.log(hook)) == before
        assert "The sample is sent" in press(wp, label)
    org.post(f"/webhook-deliveries/{org.log(hook)[-1]['id']}/retry", status=202)  # it came before the secret did
    until(lambda: org.statuses(hook) == ["succeeded"] * 6)
    samples = [event for event in events(wp) if event["data"]["id"] != real["id"]]
    assert len({event["type"] for event in samples}) == 4 and all("sample" in str(event) for event in samples)
    assert site.get(f"/declarations/{real['id']}") == real
    wp.page.reload()
    expect(wp.page.locator(".widefat")).to_contain_text("declaration.outdated")


def test_nothing_is_lost_in_an_outage_or_behind_a_wrong_token(service, org, wp):
    site = org.site(url=wp.url)
    wp.define(A11Y_BRIDGE_URL=f"http://127.0.0.1:{free_port()}", A11Y_BRIDGE_TOKEN=site.credential)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda text: report(wp, "scan", {"status": "failed", "error": text}), "abc"))
    wp.define(A11Y_BRIDGE_URL=wp.url, A11Y_BRIDGE_TOKEN=site.credential)  # answers, but is not the service
    report(wp, "declaration", {"markdown": "Eins"})
    wp.define(A11Y_BRIDGE_URL=service.url, A11Y_BRIDGE_TOKEN="a11y_site_live_wrong")
    report(wp, "declaration", {"markdown": "Zwei"})
    wp.page.goto(SETTINGS)
    expect(wp.page.locator(".wrap")).to_contain_text("Updates waiting to be sent: 6")  # with the editor links
    expect(wp.page.locator(".wrap")).to_contain_text("unknown, or has been revoked")

    wp.define(A11Y_BRIDGE_URL=service.url, A11Y_BRIDGE_TOKEN=site.credential)
    wp.php("$all = _get_cron_array(); _set_cron_array([1 => $all[wp_next_scheduled('a11y_bridge_retry')]]);")
    requests.get(f"{wp.url}/wp-cron.php", timeout=30)
    assert sorted(scan["error"] for scan in site.list("/sites/current/scans")) == ["a", "b", "c"]
    assert [one["html"] for one in site.list("/sites/current/declarations")] == ["<p>Zwei</p>", "<p>Eins</p>"]
    assert wp.php("return [A11y_Bridge_Outbox::count(), wp_next_scheduled('a11y_bridge_retry')];") == [0, False]


def test_a_refusal_is_shown_and_holds_up_nothing(service, org, wp):
    site = org.site(url=wp.url)
    wp.define(A11Y_BRIDGE_URL=service.url, A11Y_BRIDGE_TOKEN=site.credential)
    report(wp, "scan", {"status": "completed", "findings": [barrier(severity="huge")]})
    wp.php(code_blocks("docs/wordpress.md", "php")[0])
    assert [scan["open_findings"] for scan in site.list("/sites/current/scans")] == [1]
    wp.page.goto("/wp-admin/edit.php")
    expect(wp.page.locator(".notice-error:visible")).to_contain_text("findings.0.severity")
    assert "refused or dropped" not in press(wp, "Dismiss")


def test_the_statements_page_is_reported_while_visitors_can_read_it(service, org, wp):
    site = org.site(url=wp.url)
    wp.define(A11Y_BRIDGE_URL=service.url, A11Y_BRIDGE_TOKEN=site.credential)
    page_id = wp.php(
        "return wp_insert_post(['post_type' => 'page', 'post_title' => 'Erklärung', 'post_content' => '1']);"
    )
    wp.page.goto(SETTINGS)
    wp.page.get_by_label("Accessibility statement").select_option(label="Erklärung")
    wp.page.get_by_label("Conformance status").select_option(label="Partially conformant")
    wp.page.get_by_label("Date of assessment").fill("2025-03-09")
    press(wp, "Save Changes")
    changes = ("'post_status' => 'publish'", "'post_content' => '2'", "'post_content' => '3', 'post_password' => 'x'")
    for change in changes:
        wp.php(f"wp_update_post(['ID' => {page_id}, {change}]); wp_update_post(['ID' => 2, 'post_title' => 'Other']);")
    versions = [(one["html"], one["locale"]) for one in site.list("/sites/current/declarations")]
    assert versions == [(f"<h1>Erklärung</h1><p>{text}</p>", "en-US") for text in "21"]
    latest = site.list("/sites/current/declarations")[0]
    assert (latest["conformance_status"], latest["assessed_at"]) == ("partial", "2025-03-09")


def test_the_plugin_list_leads_to_settings_that_say_at_once_what_is_wrong(service, wp):
    wp.page.goto("/wp-admin/plugins.php")
    wp.page.locator("[data-plugin^=a11y-bridge]").get_by_role("link", name="Settings").click()
    wp.page.get_by_label("Address").fill(service.url)
    wp.page.get_by_label("Token").fill("a11y_site_live_wrong")
    assert "Not connected: " in press(wp, "Save Changes")
    assert "Not connected: No secure connection" in save(wp, Address=service.url.removeprefix("http://"))


def test_the_settings_pass_axe_and_fit_a_phone(service, org, wp):
    save(wp, Address=service.url, Token=org.site().credential)
    wp.page.set_viewport_size({"width": 320, "height": 800})
    wp.page.reload()
    wp.page.get_by_text("For developers").click()
    found = violations(wp.page, within="#wpbody-content")
    width = wp.page.evaluate("document.documentElement.scrollWidth")
    wp.page.set_viewport_size({"width": 1280, "height": 720})
    assert (found, width) == ([], 320)


def test_an_admin_confirms_a_move(service, org, wp):
    site = org.site()
    assert "It may be a copy" in save(wp, Address=service.url, Token=site.credential)
    report(wp, "declaration", {"markdown": "Eins"})
    assert site.list("/sites/current/declarations") == []
    page = press(wp, "Confirm the move")
    assert "Connected as" in page and "may be a copy" not in page
    until(lambda: site.list("/sites/current/declarations"))


def test_only_a_fresh_valid_signature_fires_the_action_and_only_once(wp):
    secret, body = signing.new_secret(), '{"id":"1","type":"scan.failed","data":"🍰/\\\\"}'.encode()

    def post(*secrets, sent=body, age=0):
        headers = signing.headers(secrets, "1", int(time.time()) - age, body) | {"Content-Type": "application/json"}
        return requests.post(f"{wp.url}/{ROUTE}", sent, headers=headers, timeout=30).status_code

    assert post("") == 401  # no secret is set yet
    wp.define(A11Y_BRIDGE_WEBHOOK_SECRET=secret)
    tampered = [post(secret, sent=body.replace(b"1", b"2")), post(secret, sent=body[:-1]), post(signing.new_secret())]
    assert [*tampered, post(secret, age=310), post(secret, age=-310), post()] == [401] * 6
    for end in (
        "throw new Error();",
        "wp_die('no');",
        "wp_die('', '', 200);",
        "echo 1; exit;",
        "wp_send_json([]);",
    ):
        (wp.root / "broken").write_text(end)
        assert post(secret) == 500, end
    (wp.root / "broken").unlink()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: post(secret, signing.new_secret()), range(4))) == [204] * 4
    assert events(wp) == [json.loads(body)]


def test_the_buttons_need_a_nonce_and_the_capability(wp):
    form = {"action": "a11y_bridge", "task": "scan"}
    assert wp.page.request.post("/wp-admin/admin-post.php", form=form).status == 403
    wp.page.goto(SETTINGS)
    wp.php("get_user_by('id', 1)->set_role('editor');")
    wp.page.get_by_role("button", name="Test connection").click()
    expect(wp.page.locator("body")).to_contain_text("You are not allowed")
    wp.php("get_user_by('id', 1)->set_role('administrator');")


def test_it_speaks_german(wp):
    german = "$GLOBALS['wp_filter']['locale'][10][] = ['function' => fn() => 'de_CH', 'accepted_args' => 0];"
    assert wp.php("return __('Test connection', 'a11y-bridge');", before=german) == "Verbindung testen"


def test_the_samples_without_wordpress(service, org):
    def send(token):
        env = service.env | {"A11Y_BRIDGE_URL": service.url, "A11Y_BRIDGE_TOKEN": token}
        return subprocess.run(
            ["php", plugin.SOURCE / "bin/send.php"], env=env, input="", capture_output=True, text=True
        )

    site = org.site()
    assert send(site.credential).returncode == 0
    assert len({event["type"] for event in org.list(f"/events?site_id={site.id}")}) == 4
    assert (refused := send("wrong")).returncode == 1 and "unknown" in refused.stderr
