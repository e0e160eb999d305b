"""What is one click away is assessed, and nothing is pressed that acts."""

import pytest

from tests.support.visits import violations
from tests.support.website import page as plain_page

PALE = '<p style="color:#bbb">Opening hours</p>'
ROOMY = "<style>a, button, summary, input, select {min-height:24px;min-width:24px;display:block}</style>"
TOGGLE = 'onclick="this.nextElementSibling.hidden = !this.nextElementSibling.hidden"'
FLOATS = "position:absolute;background:#fff"
TABS = """<div role="tablist"><button role="tab" aria-selected="true">Rye</button><button role="tab">Spelt</button>
    <button role="tab">Oat</button></div><section><input name="a"></section><section hidden><select></select></section>
    <section hidden><img src="/oat.jpg" width="9" height="9"></section><script>
    const parts = [...document.querySelectorAll("section")];
    document.querySelectorAll("[role=tab]").forEach((tab, at) => tab.onclick = () => SHOW)</script>"""


def page(main, head=""):
    return plain_page(main, head + ROOMY)


def opener(inside, attributes='aria-expanded="false"', name="More", style=""):
    return f'<div><button {attributes} {TOGGLE}>{name}</button><div hidden style="{style}">{inside}</div></div>'


@pytest.mark.parametrize(
    "main",
    [
        f"<details><summary>Order now</summary>{PALE}</details>",
        f'<details name="a"><summary>One</summary>{PALE}</details><details name="a"><summary>Two</summary></details>',
        opener(PALE),
        opener(PALE, name="How do I delete my account?"),
        opener(PALE, 'class="menu-toggle"'),
        opener(opener(PALE), style=FLOATS),
        opener("Text", style=f"{FLOATS};inset:0") + opener(PALE),
        f'<button popovertarget="p">Help</button><div id="p" popover>{PALE}</div>',
        f'<button aria-haspopup="dialog" onclick="d.showModal()">Map</button><dialog id="d">Map</dialog>{opener(PALE)}',
        f"""<a href="#" data-bs-toggle="offcanvas" onclick="n.style.left = 0">Basket</a>
            <aside id="n" style="position:fixed;left:-400px;top:0;width:300px;background:#fff">{PALE}</aside>""",
    ],
    ids=["details", "exclusive", "accordion", "question", "menu", "nested", "covered", "popover", "modal", "drawer"],
)
def test_what_says_that_it_opens_is_opened(see, main):
    assert violations(see(page(main))) == ["color-contrast"]


@pytest.mark.parametrize(
    "show",
    [
        "parts.forEach((part, number) => part.hidden = number !== at)",
        "document.querySelector('section').replaceChildren(parts[at].firstChild.cloneNode())",
    ],
    ids=["hidden", "replaced"],
)
def test_every_tab_is_seen(see, show):
    assert violations(see(page(TABS.replace("SHOW", show)))) == ["image-alt", "label", "select-name"]


def test_tabs_that_write_into_one_panel_are_each_seen_once(see):
    show = "tabs.forEach((one) => one.ariaSelected = one === tab), text.textContent = tab.textContent"
    main = (
        TABS.partition("<section>")[0]
        + f"""<div role="tabpanel"><p id="text" style="color:#bbb">Rye</p></div><script>
        const tabs = document.querySelectorAll("[role=tab]");
        tabs.forEach((tab) => tab.onclick = () => ({show}))</script>"""
    )
    assert violations(see(page(main))) == ["color-contrast"] * 3


def test_what_fades_in_by_script_is_judged_at_its_end(see):
    fade = "let o = 0; (function step() { p.style.opacity = o += .01; o < 1 && requestAnimationFrame(step) })()"
    main = f'<button aria-expanded="false" onclick="{fade}">More</button><p id="p" style="opacity:0;color:#666">Rye</p>'
    assert violations(see(page(main))) == []


def test_an_element_that_was_assessed_while_it_was_collapsed_counts_once(see):
    grow = "this.nextElementSibling.style.height = 'auto'; this.nextElementSibling.className = 'open'"
    main = (
        f'<button aria-expanded="false" onclick="{grow}">More</button><p style="height:0;overflow:hidden"><input></p>'
    )
    assert violations(see(page(main))) == ["label"]


def test_the_phone_s_menu_is_opened(see):
    narrow_only = "<style>@media (min-width:600px) {main button {display:none}}</style>"
    assert violations(see(page(opener("<input>", 'aria-label="Menü"', ""), narrow_only), phone=True)) == ["label"]


def test_a_menu_is_opened_again_only_in_other_colours(see, website):
    menu = opener("<p>Cakes</p>", 'aria-haspopup="menu" onmousedown="fetch(\'/opened\')"', style=FLOATS)
    assert (violations(see(page(menu))), "/opened" in website.asked) == ([], True)
    website.requests.clear()
    assert (violations(see(page(menu))), "/opened" in website.asked) == ([], False)
    assert violations(see(page(menu, "<style>p {color:#bbb}</style>"))) == ["color-contrast"]


def test_nothing_is_pressed_that_acts(see, website):
    says = 'aria-haspopup="dialog" onclick="fetch(\'/pressed\')"'
    names = ["Alle akzeptieren", "In den Warenkorb", "Buy now", "Absenden", "Log out"]
    controls = [f"<button {says}>{name}</button>" for name in names]
    controls += [f'<a href="/cakes/" {says}>Cakes</a>', f'<form><button type="submit" {says}>Go</button></form>']
    assert violations(see(page("".join(controls) + "<button onclick=\"fetch('/pressed')\">More</button>"))) == []
    assert "/pressed" not in website.asked


@pytest.mark.parametrize(
    "code",
    [
        "fetch('/sent', {method: 'POST'})",
        "navigator.sendBeacon('/sent')",
        "fetch('/sent?add-to-cart=1')",
        "location = '/sent'",
    ],
)
def test_a_pressed_control_can_neither_send_nor_leave(see, website, code):
    assert violations(see(page(f'<button aria-expanded="false" onclick="{code}">More</button>'))) == []
    assert not [path for path in website.asked if "/sent" in path]
