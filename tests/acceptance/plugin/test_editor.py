"""An editor's day: the block editor and the site editor, with the service's scanner behind them."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from playwright.sync_api import expect

from tests.support.block_editor import BlockEditor
from tests.support.block_mistakes import block, paragraphs, table, video
from tests.support.browser import chromium, violations
from tests.support.examples import photo
from tests.support.servers import until

FOOTER = block("html", '<button class="to-top" style="width:3em;height:3em"></button>')
CONTENT = block("post-title", "", level=1) + block("post-content", "")
AROUND = (
    '<!-- wp:group {{"tagName":"main"}} --><main class="wp-block-group">{}</main><!-- /wp:group -->'
    '<!-- wp:template-part {{"slug":"footer","tagName":"footer"}} /-->'
)
LOOP = block("query", f'<div class="wp-block-query">{block("post-template", CONTENT)}</div>', query={"inherit": True})
THEME = {
    "theme.json": '{"version": 2}',
    "templates/index.html": AROUND.format(LOOP),
    "templates/singular.html": AROUND.format(CONTENT),
    "parts/footer.html": FOOTER,
}
# A page cache that is never emptied, and that either knows addresses with a query or ignores the query.
HELPER = """<?php
add_action( 'add_meta_boxes_page', fn() => add_meta_box( 'other', 'Another plugin', '__return_null' ) );
add_action( 'template_redirect', function () {
    if ( is_page( 'members' ) ) { wp_die( 'Members only', 403 ); }
} );
$address = $_SERVER['REQUEST_URI'] ?? '';
if ( preg_match( '#^/(cached|stubborn)/#', $address, $kind ) ) {
    $copy = WP_CONTENT_DIR . '/' . md5( 'cached' === $kind[1] ? $address : $kind[0] );
    if ( file_exists( $copy ) ) { readfile( $copy ); exit; }
    ob_start( fn( $page ) => file_put_contents( $copy, $page ) ? $page : $page );
}
"""
LONG = " The dough rests for a night, and in the morning it goes into the oven." * 5
NOTHING_TO_DO = "The scan found nothing to do here. It cannot find every barrier."


def pale(text, colour="#bbbbbb"):
    markup = f'<p class="has-text-color" style="color:{colour}">{text}</p>'
    return block("paragraph", markup, style={"color": {"text": colour}})


@pytest.fixture(scope="module")
def wp(fresh):
    fresh.use_theme(THEME, "blocks")
    fresh.add_plugin(HELPER)
    fresh.php("""update_option('permalink_structure', '/%postname%/'); delete_option('rewrite_rules');
        wp_delete_post(1, true);""")
    return fresh


@pytest.fixture(scope="module")
def site(wp, scanned_org):
    site = scanned_org.site(url=wp.url)
    until(lambda: site.summary()["scanner_running"], what="a scanner")
    wp.define(A11Y_BRIDGE_URL=scanned_org.service_url, A11Y_BRIDGE_TOKEN=site.credential)
    return site


@pytest.fixture(scope="module")
def editor(wp, site):
    with chromium() as browser:
        editor = BlockEditor(wp, browser)
        yield editor
        assert [error for error in editor.errors if "plugins/a11y-bridge" in error] == []


def settled(wp, site):
    until(lambda: not wp.waiting(), what="the plugin's requests")
    until(lambda: all(one["finished_at"] for one in site.list("/sites/current/scans")), 90, "the scans")


def publish(editor, slug, content, route="pages"):
    return editor.save(route, title=slug, content=content, status="publish")


def own(panel):
    return [(one["rule"], [at["gist"] for at in one["elements"]]) for one in panel["barriers"] if one["isOwn"]]


def test_an_image_without_a_text_is_asked_about_on_its_block_until_it_has_one(wp, site, editor, tmp_path):
    (file := tmp_path / "torte.png").write_bytes(photo(60, 200))
    page = editor.open("post-new.php?post_type=page")  # with another plugin's meta box, which is saved second
    editor.type_title("Torten")
    editor.insert("Image")
    editor.canvas.locator("input[type=file]").set_input_files(file)
    expect(editor.canvas.locator("img[src*='uploads']")).to_be_visible()
    editor.press("Publish")
    expect(page.locator(".editor-post-publish-panel")).to_contain_text("An image has no alternative text.")
    editor.press("Publish", within=".editor-post-publish-panel")

    listed = page.locator(".a11y-bridge-panel > .a11y-bridge-list > li")
    expect(listed).to_contain_text(["Question"], timeout=60_000)
    expect(listed).to_be_in_viewport()
    expect(listed.locator("img")).to_have_js_property("complete", True)
    assert listed.locator("img").evaluate("one => one.naturalWidth") > 0
    assert len(site.list("/sites/current/scans")) == 1 and page.locator("#a11y-bridge").count() == 0
    assert violations(page, within=".a11y-bridge-panel, .components-notice") == []

    listed.get_by_role("button", name="Select the block").press("Enter")
    control = editor.named_control()
    page.get_by_role("textbox", name=control).fill("Eine Torte mit Erdbeeren")
    editor.press("Update|Save", within=".edit-post-header, .editor-header")
    expect(page.locator(".components-notice")).to_have_count(0, timeout=60_000)
    page.locator("[data-label=Page], [role=tab]", has_text="Page").first.click()
    expect(page.locator(".a11y-bridge-panel")).to_contain_text(NOTHING_TO_DO)


def test_one_pale_colour_on_three_pages_shows_each_its_own_text(wp, site, editor):
    texts = {"brot": "Unser Brot", "kuchen": "Unser Kuchen", "teig": "Unser Teig." + LONG}
    ids = wp.publish({slug: paragraphs("Guten Tag.") + pale(text) for slug, text in texts.items()})
    settled(wp, site)
    panels = [editor.panel(one) for one in ids]
    gists = ["Unser Brot", "Unser Kuchen", texts["teig"][:100].strip() + "…"]
    assert list(map(own, panels)) == [[("color-contrast", [gist])] for gist in gists]
    assert sum(bool(one["picture"]) for panel in panels for one in panel["barriers"] if one["isOwn"]) == 1
    assert [one["rule"] for one in panels[0]["barriers"] if not one["isOwn"]] == ["button-name"]


def test_each_element_leads_to_its_block_and_a_question_is_answered_by_keyboard(wp, site, editor):
    rows = table(head=False).replace("4 €", "4 € " + LONG[:150]).replace("5 €", "5 € " + LONG[:150])
    blocks = [paragraphs("Roggen"), rows.replace("Roggen", "Weizen"), rows, pale("Roggen", "#aaaaaa")]
    (post,) = wp.publish({"preise": "".join(blocks)})
    settled(wp, site)
    page = editor.open(f"post.php?action=edit&post={post}")
    buttons, selected = page.locator(".a11y-bridge-panel > ul").get_by_role("button", name="Select the block"), {}
    for index in range(3):
        buttons.nth(index).press("Enter")
        selected[editor.selected_index()] = editor.named_control()
        until(
            lambda: not violations(page, within=".components-snackbar"), 5, "a message that passes axe, once faded in"
        )
        page.locator(".components-notice").get_by_role("button", name="Show the list").press("Enter")
        expect(page.locator(".a11y-bridge-panel [role=status]")).to_be_focused()
        expect(page.locator(".components-snackbar")).to_have_count(0)
    assert selected == {1: "Header section", 2: "Header section", 3: "Color"}

    asked = len(site.barriers(needs_review="true"))
    page.get_by_role("button", name="No", exact=True).first.dblclick()
    expect(page.locator(".a11y-bridge-panel [role=status]")).to_be_focused()
    assert len(site.barriers(needs_review="true")) == asked - 1
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    until(lambda: len(site.barriers(needs_review="true")) == asked, what="the undo")

    fine = [table(head=True), video('controls src="/a.webm"', '<track src="/a.vtt"/>', tracks=[{"src": "/a.vtt"}])]
    more = "".join([*fine, video('controls src="/b.webm"')])
    page.evaluate("html => void wp.data.dispatch('core/block-editor').insertBlocks(wp.blocks.parse(html))", more)
    hints = page.evaluate("a11yBridge.hints().map(one => one.title)")
    assert hints == ["A table has no header row."] * 2 + ["A video has no captions."]


def test_the_site_editor_lists_the_themes_barrier_with_its_block(wp, site, editor):
    publish(editor, "neu", paragraphs("Guten Tag."), "posts")
    settled(wp, site)
    page = editor.open("site-editor.php?postType=wp_template&postId=blocks//singular&canvas=edit")
    page.get_by_role("button", name="Show the list").click()
    expect(page.locator(".a11y-bridge-panel")).to_contain_text(f"This is about one page: {wp.url}/neu/")
    expect(page.locator(".a11y-bridge-panel > ul > li")).to_contain_text(["Button without"])
    expect(page.get_by_role("button", name="Select the block")).to_have_count(1)
    page.goto("about:blank")


def test_a_page_that_is_refused_or_has_moved_gets_no_all_clear(wp, site, editor):
    refused, post = publish(editor, "members", "Guten Tag."), publish(editor, "alt", "Guten Tag.", "posts")
    settled(wp, site)
    assert re.fullmatch(r"This page could not be scanned \(.*\)\. .* status 403\.", *editor.panel(refused)["lines"])
    assert editor.panel(post, "post")["lines"][1:] == [NOTHING_TO_DO]
    move = "$GLOBALS['wp_rewrite']->set_permalink_structure('{}/%postname%/'); remove_all_actions('shutdown');"
    wp.php(move.format("/blog"))
    lines = editor.panel(post, "post")["lines"]
    wp.php(move.format(""))
    assert lines == ["This page is not scanned yet."]


def test_a_scan_gets_past_a_page_cache_or_says_that_it_cannot(wp, site, editor):
    quietly = "remove_all_actions('shutdown');"
    ids = wp.publish({"cached": "Guten Tag.", "stubborn": "Guten Tag."}, quietly)
    for slug in ("cached", "stubborn"):
        assert "Guten Tag" in requests.get(f"{wp.url}/{slug}/", timeout=30).text
    change = f"wp_update_post(['ID' => $id, 'post_content' => {json.dumps(pale('Neu', '#cccccc'))}]);"
    wp.php(f"sleep(1); foreach ({ids} as $id) {{ {change} }}")
    settled(wp, site)
    cached, stubborn = map(editor.panel, ids)
    assert own(cached) == [("color-contrast", ["Neu"])]
    assert stubborn["hasFailed"] and "A cache still serves the page as it was" in stubborn["lines"][0]


def test_a_mended_pattern_and_a_trashed_post_leave_no_barrier_on_the_start_page(wp, site, editor):
    def colours():
        return sorted(one["contrast"]["foreground"] for one in site.barriers(page_url="/", rule="color-contrast"))

    pattern = publish(editor, "Gruß", pale("Muster", "#dddddd"), "blocks")
    post = publish(editor, "gruss", f'<!-- wp:block {{"ref":{pattern}}} /-->' + pale("Beitrag", "#c0c0c0"), "posts")
    site.post("/sites/current/scan-requests", {"pages": ["/"]}, 202)
    settled(wp, site)
    assert colours() == ["#c0c0c0", "#dddddd"]
    editor.save(f"blocks/{pattern}", content=paragraphs("Muster"))
    until(lambda: colours() == ["#c0c0c0"], 60, "the scan after the pattern's change")
    wp.php(f"wp_trash_post({post});")
    until(lambda: not colours(), 60, "the scan after the trashing")


def test_a_new_barrier_reaches_the_webhook_and_is_not_new_after_a_rename(wp, site, scanned_org, editor, receiver):
    settled(wp, site)
    hook = scanned_org.subscribe(receiver.hook(), site_ids=[site.id], events=["scan.completed"])
    post = publish(editor, "cakes", "Guten Tag.")
    until(lambda: hook.events, 60, "the first look")
    editor.save(f"pages/{post}", content="Guten Morgen.")
    until(lambda: len(hook.events) == 2, 60, "a second look, which ends the taking of stock")
    editor.save(f"pages/{post}", content='<img src="/wp-admin/images/wordpress-logo.png">')
    until(lambda: len(hook.events) == 3, 60, "the webhook")
    [new] = hook.events[2]["data"]["new_barriers"]
    assert (new["rule"], new["edit_url"]) == ("image-alt", f"{wp.url}/wp-admin/post.php?post={post}&action=edit")
    editor.save(f"pages/{post}", slug="tarts")
    until(lambda: len(hook.events) == 4, 60, "the last webhook")
    assert hook.events[3]["data"]["diff"]["new_barriers"] == 0
    assert [(one["page_url"], one["pages"]) for one in site.barriers(rule="image-alt")] == [(f"{wp.url}/tarts/", 1)]


def test_a_double_click_on_check_again_requests_one_scan_of_the_barriers_pages(wp, site, editor):
    site.scan({"rule": "own-rule", "page_url": f"{wp.url}/sample-page/", "severity": "critical"})
    page, before = editor.page, len(site.list("/sites/current/scans"))
    page.goto("/wp-admin/admin.php?page=a11y-bridge-barriers")
    button = page.locator("li", has_text="own-rule").get_by_role("button", name="Check again")
    form = button.evaluate("button => Object.fromEntries(new FormData(button.form))")
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    with ThreadPoolExecutor(2) as pool:
        answers = list(
            pool.map(lambda _: requests.post(f"{wp.url}/wp-admin/admin-post.php", form, cookies=cookies), "ab")
        )
    settled(wp, site)
    requested, *earlier = site.list("/sites/current/scans")
    assert not any("did not work" in answer.text for answer in answers)
    assert (requested["pages_assessed"], len(earlier)) == (1, before)
