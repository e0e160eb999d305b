"""Two findings are one barrier when one change mends both."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.barriers.cause import identify
from bridge.scans.report import Finding

SITE = "https://laden.example"
UPLOADS = f"{SITE}/wp-content/uploads"
GREY = "contrast of 2.84 (foreground color: #999999, background color: #ffffff, font size: 12.0pt (16px))"
CUT_PHOTO = '<img src="https://laden.exampl..." class="attachment-large siz..." srcset="https://laden.exampl...">'


def causes(rule, *snippets, page="/a", site=SITE, selector=None, advice=None):
    findings = [Finding(rule, site + page, selector=selector, html_snippet=one, help=advice) for one in snippets]
    return identify(findings, page)


def cause(rule, snippet, **where):
    return causes(rule, snippet, **where)[0]


def img(source):
    return f'<img src="{source}">'


def a(target, classes=""):
    return f'<a class="{classes}" href="{target}"></a>'


@pytest.mark.parametrize(
    "snippet",
    [
        img(f"{UPLOADS}/2026/03/ofen-300x200.jpg?ver=3"),
        img("/wp-content/uploads/2026/03/ofen-scaled-e1767225600123-768x512.avif"),
        img(f"{UPLOADS}-webpc/uploads/2026/03/ofen.jpg.webp"),
        img("https://i0.cdn.example/laden.example/wp-content/uploads/2026/03/ofen.jpg?resize=300%2C200"),
        img("https://bucket.example/2026/03/12093015/ofen@2x.png"),
        img("/_next/image?url=%2Fuploads%2F2026%2F03%2Fofen.jpg&amp;w=640"),
        img(f"https://cdn.example/w:300/q:80/{UPLOADS}/2026/03/ofen.jpg"),
        img(f"{UPLOADS}/2026/03/ofen-1024x6…"),
        f'<img src="data:image/gif;base64,R0lG" data-lazy-src="{UPLOADS}/2026/03/ofen.jpg" data-lazy-status="x">',
        f'<img src="/plugins/blank.gif" srcset="{UPLOADS}/2026/03/ofen-300x200.jpg 300w, https://lad...',
    ],
)
def test_an_image_is_its_file(snippet):
    assert cause("image-alt", snippet, page="/b") == cause("image-alt", img(f"{UPLOADS}/2026/03/ofen.jpg"))


@pytest.mark.parametrize(
    ("rule", "one", "other"),
    [
        ("link-name", a("/produkt/brot/", "quick"), a(f"{SITE}/produkt/zopf/", "renamed")),
        ("link-name", a("?add-to-cart=1&_wpnonce=ab12"), a("/laden/?add-to-cart=22")),
        ("link-name", a("/neues-brot/", "more-link"), a("/sommerfest/", "more-link")),
        ("link-name", a("/2026/03/brot/"), a("/2025/11/fest/")),
        ("link-name", a("/brot/#respond"), a("/fest/#respond")),
        ("link-name", a(f"https://net.example/share?u={SITE}/a"), a(f"https://net.example/share?u={SITE}/b")),
        ("link-name", a("mailto:?subject=Brot"), a("mailto:?subject=Fest")),
        ("link-name", a("https://net.example/us", "old"), a("http://www.net.example/us/?utm_source=x", "new")),
        ("link-name", a("#", "et_pb_button et_pb_button_0"), a("#", "et_pb_button_12 et_pb_button active")),
        ("label", '<input name="cart[c4ca4238a0b923820dcc][note]">', '<input name="cart[e4da3b7fbbce2345d777][note]">'),
        ("label", '<input name="qty[12]">', '<input name="qty[13]">'),
        ("label", '<input name="your-mail" id=":r1:">', '<input class="wpcf7-not-valid" id=":rb:" name="your-mail">'),
        ("button-name", '<button class="slick-next slick-disabled">', '<button class="slick-next">x</button>'),
        ("button-name", '<button class="go css-1x2y3z e-4f2a9c1">', '<button class="e-abcdefa go css-qq7">'),
        ("frame-title", '<iframe src="//youtube.com/embed/a?si=1">', '<iframe data-src="//youtube.com/embed/a">'),
        ("html-has-lang", '<html class="js">', "<html><head><meta charset=..."),
        ("meta-viewport", '<meta name="viewport" content="user-scalable=no">', '<meta content="user-scal…">'),
        ("td-headers-attr", '<td class="price" headers="x">1</td>', '<td class="price" headers="y">2</td>'),
        ("target-size", a("/a", "page-numbers"), a("/b", "page-numbers current")),
    ],
)
def test_one_change_mends_both(rule, one, other):
    assert cause(rule, one).key == cause(rule, other, page="/b").key


@pytest.mark.parametrize(
    ("rule", "one", "other"),
    [
        ("image-alt", img("/uploads/2026/03/foto.jpg"), img("/uploads/2026/04/foto.jpg")),
        ("image-alt", img("/team/anna/foto.jpg"), img("/team/ben/foto.jpg")),
        ("image-alt", img("/uploads/foto-1.jpg"), img("/uploads/foto-2.jpg")),
        ("image-alt", img("/image.php?id=1"), img("/image.php?id=2")),
        ("link-name", a("https://fotos.example/us", "icon"), a("https://videos.example/us", "icon")),
        ("link-name", a("https://videos.example/watch?v=a"), a("https://videos.example/watch?v=b")),
        ("link-name", a("/warenkorb/", "icon"), a("/konto/", "icon")),
        ("link-name", a("/files/preise.pdf", "icon"), a("/files/agb.pdf", "icon")),
        ("link-name", a("?add-to-cart=1"), a("?add_to_wishlist=1")),
        ("link-name", a("/?page_id=1"), a("/?page_id=2")),
        ("link-name", a("tel:123"), a("mailto:a@laden.example")),
        ("label", '<input name="input_1" id="input_3_1">', '<input name="input_1" id="input_4_1">'),
        ("label", '<input name="form_fields[field_4f2a9c1]">', '<input name="form_fields[field_77b01de]">'),
        ("button-name", '<button class="slick-prev">', '<button class="slick-next">'),
        ("frame-title", '<iframe src="//youtube.com/embed/a">', '<iframe src="//youtube.com/embed/b">'),
        ("aria-roles", '<div data-part="left">', '<div data-part="right">'),
    ],
)
def test_each_needs_a_change_of_its_own(rule, one, other):
    assert cause(rule, one).key != cause(rule, other).key


@pytest.mark.parametrize(
    "markup", ['<a href="{}/konto/">', '<a href="https://net.example/?u={}">', '<img src="{}/a.png">']
)
def test_the_sites_host_is_no_part_of_a_cause(markup):
    staging = "http://127.0.0.1:8080"
    assert cause("rule", markup.format(SITE)) == cause("rule", markup.format(staging), site=staging)


def test_contrast_is_its_colours_in_any_language_and_size():
    german = "Kontrast von 2.84 (Vordergrundfarbe: #999999, Hintergrundfarbe: #ffffff, Schriftgröße: 9.0pt (12px))"
    grey = cause("color-contrast", "<time>", advice=GREY)
    assert grey.key == cause("color-contrast", "<p>", advice=german, page="/b").key
    assert grey.key != cause("color-contrast", "<time>", advice=GREY.replace("#ffffff", "#eeeeee")).key


def test_contrast_without_colours_is_known_by_its_classes():
    first, second = causes("color-contrast", '<time class="date">1 May</time>', '<time class="date">2 May</time>')
    assert first == second and not first.exact
    assert first.element == cause("color-contrast", '<time class="date">', advice=GREY).element


def test_a_further_cut_off_photo_is_a_further_barrier():
    found = [*causes("image-alt", CUT_PHOTO, CUT_PHOTO), cause("image-alt", CUT_PHOTO, page="/b")]
    assert len({one.key for one in found}) == 3
    assert {(one.element, one.exact) for one in found} == {(cause("image-alt", img("/a.jpg")).element, False)}


def test_a_cut_off_photo_keeps_its_number_in_the_media_library():
    snippet = '<img src="https://laden.exampl..." class="lazyloaded wp-image-...">'
    seven, eight = (cause("image-alt", snippet, selector=f".wp-image-{number}") for number in (7, 8))
    assert seven == cause("image-alt", '<img class="wp-image-7" src="https://laden.exampl...">', page="/b")
    assert (seven.mark, eight.mark) == ("7", "8") and seven.key != eight.key


@pytest.mark.parametrize(
    ("rule", "snippet", "selector"),
    [
        ("image-alt", '<img class="custom-logo" src="https://laden.exampl...">', "img"),
        ("link-name", '<a class="social" href="https://fotos.exampl..." ...>', ".social"),
        ("button-name", '<button class="builder-button build..." ...>', "button"),
        ("list", "<ul><div></div></ul>", "#colophon > ul"),
        ("link-name", None, "footer > a:nth-child(2)"),
    ],
)
def test_a_templates_element_is_not_new_on_a_new_page_but_a_further_one_is(rule, snippet, selector):
    first, second = causes(rule, snippet, snippet, selector=selector)
    assert first.key == cause(rule, snippet, selector=selector, page="/b").key != second.key


@pytest.mark.parametrize("selector", ["ul", ".entry-content > ul", "#wp--skip-link--target > div > ul"])
def test_an_authors_plain_element_is_a_barrier_of_its_page(selector):
    assert cause("list", "<ul>", selector=selector).key != cause("list", "<ul>", selector=selector, page="/b").key


def test_a_selector_outlasts_positions_and_generated_ids():
    def key(selector):
        return cause("label", None, selector=selector).key

    assert key("#mail-65f1a2b3c4d5e > input:nth-child(2)") == key("#mail-77aa01bc9e3f2 > input:nth-child(5)")
    assert key("#mail") != key("#phone")


def test_with_neither_snippet_nor_selector_page_and_count_remain():
    found = [*causes("label", None, None), cause("label", None, page="/b")]
    assert len({one.key for one in found}) == 3 and {(one.element, one.exact) for one in found} == {(None, False)}


def test_two_rules_with_one_twin_are_one_barrier():
    codes = ("WCAG2AA.Principle1.Guideline1_3.1_3_1.F68", "WCAG2AA.Principle4.Guideline4_1.4_1_2.H91.Select.Name")
    first, second = identify([Finding(code, SITE, html_snippet="<select>") for code in codes], "/")
    assert first == second and first.rule == "select-name"


WORDS = ["<a ", "<img ", "<input ", "<iframe ", "<td", "href=", "src=", "class=", "name=", "http://", "//", "\ud800"]
TEXTS = st.lists(st.sampled_from([*WORDS, *"\"'<>[]()…./:?#&=%\\ \0a1"]), max_size=25).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(["link-name", "color-contrast", "bypass"]), TEXTS, TEXTS, TEXTS)
def test_any_text_has_a_cause(rule, snippet, selector, page):
    findings = [Finding(rule, page, selector=selector, html_snippet=snippet, help=snippet)]
    assert len(identify(findings, page)) == 1
