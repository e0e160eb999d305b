"""What waits for the visitor: for the first input, for time to pass, or to be scrolled to."""

import pytest

from tests.support.visits import violations
from tests.support.website import Answer, page

ADD = "document.querySelector('main').append(document.createElement('input'))"
PALE = '<p style="color:#bbb">Opening hours</p>'
GAP = '<div style="height:2000px"></div>'
FADES = "<style>.part {opacity:0; transition:opacity 1s} .in .part, .part.in {opacity:1}</style>"
TOGGLE = """new IntersectionObserver(([one]) => one.target.classList.toggle('in', one.isIntersecting))
    .observe(document.querySelector('section'))"""


def script(code):
    return f"<script>{code}</script>"


@pytest.mark.parametrize("event", ["mousemove", "keydown", "touchstart", "wheel"])
def test_scripts_that_wait_for_the_first_input_run(see, website, event):
    website.pages["/late.js"] = Answer(ADD, delay=0.1)
    load = "document.body.append(Object.assign(document.createElement('script'), {src: '/late.js'}))"
    assert violations(see(page(script(f"addEventListener('{event}', () => {load}, {{once: true}})")))) == ["label"]


@pytest.mark.parametrize(
    "main",
    [
        f'{GAP}<section class="part">{PALE}</section>{GAP}{script(TOGGLE)}',
        f'{GAP}<section><div class="part">{PALE}</div></section>{GAP}{script(TOGGLE)}',
        f'{GAP * 12}<section class="part">{PALE}</section>{GAP * 8}{script(TOGGLE)}',
        f'<div tabindex="0" style="height:90vh;overflow:auto">{GAP}<section class="part">{PALE}</section>{GAP}</div>'
        + script(TOGGLE),
        f'{GAP * 3}<section style="content-visibility:auto">{PALE}</section>',
        "<style>@keyframes in {from {opacity:0}}</style>"
        f'{GAP}<section style="animation:in both; animation-timeline:view()">{PALE}</section>',
    ],
    ids=["while in view", "by its section", "50 screens", "in a box", "content-visibility", "scroll timeline"],
)
def test_what_shows_only_when_it_is_scrolled_to_is_seen(see, main):
    assert violations(see(page(main, FADES))) == ["color-contrast"]


@pytest.mark.parametrize("milliseconds", [2500, 7000])
def test_a_loading_screen_is_waited_out(see, milliseconds):
    ready = script(f"setTimeout(() => document.body.className = 'ready', {milliseconds})")
    assert violations(see(page(PALE + ready, "<style>body:not(.ready) main {opacity:0}</style>"))) == ["color-contrast"]


def test_a_page_that_stays_hidden_is_not_called_clean(see):
    assert "stayed hidden" in see(page("<input>", "<style>main {visibility:hidden}</style>")).error


@pytest.mark.parametrize(("milliseconds", "found"), [(8000, ["label"]), (60_000, [])])
def test_what_comes_within_ten_seconds_is_seen(see, milliseconds, found):
    assert violations(see(page(script(f"setTimeout(() => {ADD}, {milliseconds})")))) == found


@pytest.mark.parametrize(("length", "delay"), [(0, 0), (9, 0), (0, 1.2)], ids=["short", "long", "slow"])
def test_a_carousel_gives_the_same_result_on_every_page(see, website, length, delay):
    website.pages["/bread.jpg"] = Answer(delay=delay)
    carousel = script(f"onscroll = () => {{}}; setInterval(() => {ADD}, 1000)")
    assert violations(see(page(f'<img src="/bread.jpg" alt="Bread">{GAP * length}{carousel}'))) == ["label"] * 3


def test_a_script_that_waits_for_the_clock_ends(see):
    wait = "const end = new Date().getTime() + 20; while (Date.now() < end);"
    assert violations(see(page(script(wait + ADD)))) == ["label"]


def test_a_script_that_reloads_a_page_after_a_while_is_noticed(see):
    assert see(page(script("setTimeout(() => location.reload(), 5000)"))).outline.reloads
