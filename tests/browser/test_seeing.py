"""A page is assessed as a visitor sees it."""

import pytest

from bridge.barriers import keys
from bridge.scans.readers import axe
from tests.support.visits import violations
from tests.support.website import Answer, Website, page

ADD = "document.querySelector('main').append(document.createElement('input'))"
PALE = '<p style="color:#bbb">Opening hours</p>'
FAR_DOWN = '<div style="height:4000px"></div>'
PHOTO = '<img src="/bread.jpg" width="30" height="30">'
BOX = 'style="position:fixed;z-index:9;inset:30%;background:#fff"'
VEIL = '<div style="position:fixed;z-index:8;inset:0;background:#000a"></div>'
ASKS = "<p>Cookies?</p><button onclick=\"fetch('/consent')\"></button>"
FADE = "<style>@keyframes fade {from {opacity:.1}}</style>"


def script(code):
    return f"<script>{code}</script>"


@pytest.mark.parametrize(
    "code",
    [
        f"onload = () => setTimeout(() => {ADD}, 300)",
        f"setTimeout(() => setTimeout(() => {ADD}, 250), 250)",
        f"onload = () => fetch('/slow').then(answer => answer.text()).then(() => {ADD})",
        f"const poll = setInterval(() => {{ clearInterval(poll); {ADD} }}, 100)",
        f"new IntersectionObserver(([e]) => e.isIntersecting && {ADD}).observe(document.querySelector('hr'))",
        f"addEventListener('scroll', () => {ADD}, {{once: true}})",
        f"alert(1); confirm(2); prompt(3); print(); onbeforeunload = () => 'Stay'; {ADD}",
        f"{ADD}; window.axe = 1; Array.from = JSON.stringify = Promise = null",
    ],
    ids=["timer", "timers", "fetch", "poll", "in view", "scroll", "prompts", "broken built-ins"],
)
def test_what_a_script_adds_is_seen(see, website, code):
    website.pages["/slow"] = Answer("late", delay=0.4)
    assert violations(see(page(FAR_DOWN + "<hr>" + script(code)))) == ["label"]


@pytest.mark.parametrize(
    "main",
    [
        FADE + '<p style="animation:fade 60s">Welcome</p>',
        FADE + '<p style="animation:fade 60s infinite">Welcome</p>',
        '<p id="p">Welcome</p>'
        + script("let o = 0; (function step() { p.style.opacity = o += .03; o < 1 && requestAnimationFrame(step) })()"),
    ],
    ids=["finite", "endless", "by script"],
)
def test_colours_are_not_judged_in_mid_fade(see, main):
    assert violations(see(page(main))) == []


@pytest.mark.parametrize("colour", ["#bbb", "rgb(0 0 0 / 25%)", "oklch(0.8 0.1 200)"])
def test_a_colour_is_judged_the_same_each_time_it_is_used(see, colour):
    texts = f'<p style="color:{colour}">Opening hours</p><p style="color:#000">Monday</p>' * 3
    assert violations(see(page(texts))) == ["color-contrast"] * 3


def test_a_random_choice_is_the_same_in_every_scan(see):
    random = page(script("document.write(`<img src='/${Math.random()}.jpg'>`)"))
    assert see(random).results["violations"] == see(random).results["violations"]


@pytest.mark.parametrize("attributes", ["", "sandbox", 'loading="lazy" style="margin-top:9000px"'])
def test_frames_of_another_origin_are_entered(see, attributes):
    with Website({"/": page('<iframe title="Inner" src="/inner"></iframe>'), "/inner": page("<input>")}) as other:
        assert violations(see(page(f'<iframe title="Form" src="{other.url}" {attributes}></iframe>'))) == ["label"]


@pytest.mark.parametrize("source", ["/missing", "http://127.0.0.2:8000/"])
def test_a_frame_that_did_not_load_is_reported_as_not_tested(see, source):
    visit = see(page(f'<iframe title="Map" src="{source}"></iframe>'))
    assert (violations(visit), [rule["id"] for rule in visit.results["incomplete"]]) == ([], ["frame-tested"])


def test_shadow_dom_is_entered(see):
    visit = see(page('<div><template shadowrootmode="open"><input><a href="/cakes">Cakes</a></template></div>'))
    assert (violations(visit), visit.links) == (["label"], [visit.url + "cakes"])


def test_a_strict_policy_stops_the_page_s_scripts_and_not_axe(see):
    policy = {"Content-Security-Policy": "default-src 'none'; require-trusted-types-for 'script'"}
    assert violations(see(Answer(page(PHOTO + script(ADD)), headers=policy))) == ["image-alt"]


@pytest.mark.parametrize(
    "dialog",
    [
        f"<dialog id=d onclose=\"fetch('/consent')\">{ASKS}</dialog>" + script("d.showModal()"),
        f'{VEIL}<div role="dialog" aria-modal="true" aria-label="Cookies" {BOX}>{ASKS}</div>',
        f"<div {BOX}>{ASKS}</div>" + script("document.querySelector('main').inert = true"),
        f"<div {BOX}>{ASKS}</div>" + script("document.querySelector('main').ariaHidden = true"),
        f"{VEIL}<div {BOX}>{ASKS}</div>",
        f'<div><template shadowrootmode="open">{VEIL}<div {BOX}>{ASKS}</div></template></div>',
        f'{VEIL}<div {BOX}><iframe title="Cookies" srcdoc="<button></button>"></iframe></div>',
    ],
    ids=["dialog", "aria-modal", "inert", "aria-hidden", "overlay", "shadow DOM", "frame"],
)
def test_a_page_is_seen_behind_its_cookie_dialog_and_in_it(see, website, dialog):
    assert violations(see(page(PHOTO + PALE, after=dialog))) == ["button-name", "color-contrast", "image-alt"]
    assert "/consent" not in website.asked


@pytest.mark.parametrize(
    "style",
    [
        "main {opacity:.4}",
        "main {visibility:hidden}",
        "body {position:fixed;inset:0;overflow:hidden}",
        "body::after {content:'';position:fixed;inset:0;z-index:8;background:#fff9}",
    ],
    ids=["pale", "hidden", "pinned", "veiled"],
)
def test_a_page_is_seen_as_it_is_once_its_dialog_has_gone(see, style):
    main = f'<p style="color:#555">Rye</p>{FAR_DOWN}{PALE}'
    dialog = f'<div role="dialog" aria-label="Cookies" {BOX}><button>No</button></div>'
    assert violations(see(page(main, f"<style>{style}</style>", dialog))) == ["color-contrast"]


def test_a_page_cannot_tell_that_no_person_is_there(see):
    assert violations(see(page(script(f"navigator.webdriver || {ADD}")))) == ["label"]


def test_a_closed_menu_stays_hidden_behind_a_dialog(see):
    menu = '<nav inert style="position:fixed;left:-300px;width:200px"><a href="/"></a></nav>'
    assert violations(see(page(after=f"{menu}{VEIL}<div {BOX}>{ASKS}</div>"))) == ["button-name"]


def test_a_fixed_background_is_no_dialog(see):
    background = '<div style="position:fixed;inset:0;z-index:-1;background:#000"></div>'
    assert violations(see(page(head="<style>body {color:#fff}</style>", after=background))) == []


def test_the_phone_s_view_adds_its_menu_button_and_nothing_twice(see):
    narrow_only = "<style>@media (min-width:600px) {button {display:none}}</style>"
    start = page(PHOTO + "<button></button>", narrow_only)
    assert violations(see(start, phone=True)) == ["button-name", "image-alt"]
    assert violations(see(start)) == ["image-alt"]


def long_photo(name):
    sizes = ", ".join(f"/wp-content/uploads/2026/05/{name}-{width}.jpg {width}w" for width in range(100, 900, 100))
    return f'<img srcset="{sizes}" src="/wp-content/uploads/2026/05/{name}.jpg" width="30" height="30">'


@pytest.mark.parametrize("beside", ["", '<iframe title="Map" srcdoc="Map"></iframe>'], ids=["alone", "with a frame"])
def test_a_long_tag_has_the_cause_that_a_short_one_has(see, beside):
    def causes(photo):
        findings = axe.read(see(page(photo + beside)).results, None)[0].findings
        return [keys.identify(one).key("/") for one in findings if one.rule == "image-alt"]

    assert causes(long_photo("rye")) == causes('<img src="/wp-content/uploads/2026/05/rye.jpg">') != []


@pytest.mark.parametrize(
    ("around", "region"),
    [
        ("<footer>{}</footer>", "template"),
        ('<div class="entry-content"><nav>{}</nav></div>', "content"),
        ("<article><header>{}</header></article>", None),
    ],
)
def test_a_finding_says_who_wrote_its_element(see, around, region):
    markup = f'<!doctype html><html lang="en"><title>Bakery</title>{around.format("<button></button>")}'
    findings = axe.read(see(markup).results, None)[0].findings
    assert [one.region for one in findings if one.rule == "button-name"] == [region]


def test_a_huge_tag_is_bounded(see):
    filler = " ".join(f'data-{number}="{"x" * 5000}"' for number in range(50))
    [rule] = see(page(f'<img src="/rye.jpg" {filler}>')).results["violations"]
    assert rule["nodes"][0]["html"].startswith('<img src="/rye.jpg"')
    assert len(rule["nodes"][0]["html"]) < 2000


def test_wordpress_s_error_page_is_recognised_in_the_results(see):
    assert axe.read(see(page().replace("<body>", '<body id="error-page">')).results, None)[0].error
