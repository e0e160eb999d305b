"""A sanitised statement keeps what its reader needs, and nothing that acts."""

import random
import re

import pytest

from bridge.declarations import markup
from bridge.errors import Invalid

BASE = "https://site.example/amt/erklaerung/"
HTML = {
    "Word's bookmark": (
        '<a href="#_Toc1">1</a><a name="_Toc1"></a><a name="_GoBack"></a><o:p></o:p>',
        '<a href="#statement-_Toc1">1</a><a id="statement-_Toc1"></a>',
    ),
    "TYPO3's jump link": (
        '<a href="/amt/erklaerung#c7">1</a><p id="c7">2</p>',
        '<a href="#statement-c7">1</a><p id="statement-c7">2</p>',
    ),
    "a jump out of the statement": ('<a href="#top">1</a>', '<a href="#top">1</a>'),
    "table headers": (
        '<table><tr><th id="a" scope="row">1</th><td headers="a gone">2</td></table>',
        '<table><tbody><tr><th scope="row" id="statement-a">1</th>'
        '<td headers="statement-a">2</td></tr></tbody></table>',
    ),
    "random ids": ('<p id="block-81f" nonce="x" data-id="3">1</p>', "<p>1</p>"),
    "a whole page": (
        "<html><head><title>T</title></head><body><nav>N</nav><main><nav>1</nav></main><footer>F</footer>",
        "<nav>1</nav>",
    ),
    "hidden text": ('<p hidden>H</p><p style="display: none">H</p><template>H</template><noscript>H</noscript>1', "1"),
    "an accordion without ARIA": ('<div style="display:none"><p>1</p></div>', "<div><p>1</p></div>"),
    "an accordion": (
        '<h2><button id="b9" aria-controls="p9">1</button></h2><div id="p9" aria-labelledby="b9" hidden>2</div>',
        "<h2>1</h2><div>2</div>",
    ),
    "a hidden description": (
        '<p aria-describedby="d">1</p><p id="d" hidden>2</p>',
        '<p aria-describedby="statement-d">1</p><p hidden="" id="statement-d">2</p>',
    ),
    "a form": ("<form><p>1</p><label>L<input></label><button>B</button></form>", "<p>1</p>"),
    "a styled list": (
        '<ol start="3" style="list-style-type:upper-roman"><li>1</ol>',
        '<ol start="3" type="I"><li>1</li></ol>',
    ),
    "a video": (
        '<video autoplay poster="/p.jpg"><source src="//cdn.example/v.mp4"></video>',
        '<video poster="https://site.example/p.jpg" controls="" preload="none">'
        '<source src="https://cdn.example/v.mp4"></video>',
    ),
    "a frame": (
        '<iframe title="DGS" src="about:blank" data-src="//www.youtube-nocookie.com/embed/a-1?rel=0"><b></iframe>',
        '<a href="https://www.youtube.com/watch?v=a-1">DGS</a>',
    ),
    "WordPress's embedded post": (
        '<iframe title="A" src="/a/embed/#?secret=x1"></iframe>B',
        '<a href="https://site.example/a/embed/">A</a> B',
    ),
    "an icon link": ('<a href="tel:1"><svg><title>Anruf</title></svg></a>', '<a href="tel:1">Anruf</a>'),
    "an icon font": (
        '<a href="tel:1" aria-label="Anruf"><i></i></a>',
        '<a href="tel:1" aria-label="Anruf"><i></i>Anruf</a>',
    ),
    "a pasted image": ('<img src="file:///C:/a.png" alt="Siegel">', "Siegel"),
}
TAGS = [
    "a",
    "p",
    "div",
    "h2",
    "ul",
    "li",
    "table",
    "tr",
    "td",
    "th",
    "svg",
    "title",
    "main",
    "nav",
    "form",
    "button",
    "iframe",
    "object",
    "video",
    "source",
    "img",
    "pre",
    "b",
    "script",
    "style",
    "noscript",
    "template",
    "math",
    "details",
    "select",
]
ATTRIBUTES = [
    "id=a",
    "id=statement-a",
    "id=b",
    "name=a",
    "href=#a",
    "href=#b",
    "href=#statement-a",
    "href=../x",
    "href=javascript:x()",
    "hidden",
    "href=//[",
    "src=v.mp4",
    "src=data:x",
    "poster=javascript:x()",
    "onclick=x()",
    "style=color:red",
    "autoplay",
    "aria-label=N",
    "headers=a",
    "aria-labelledby=b",
    "aria-describedby=a",
    "aria-hidden=true",
    "aria-controls=b",
    "lang=de",
]


@pytest.mark.parametrize("name", HTML)
def test_html_keeps_what_a_reader_needs(name):
    written, expected = HTML[name]
    assert markup.from_html(written, BASE).replace(' rel="noopener noreferrer"', "") == expected


@pytest.mark.parametrize(
    "front", ["---\ntitle: A\ntags:\n- b\n---", "\ufeff---\r\ntitle: A\r\n---\r", '+++\ntitle = "A"\n+++', "---\n---"]
)
def test_front_matter_is_dropped(front):
    assert markup.from_markdown(f"{front}\n# Titel") == "<h1>Titel</h1>"


@pytest.mark.parametrize("text", ["Stand: März", "\nIm März geprüft.\n", "# März"])
def test_text_between_rules_stays(text):
    assert "März" in markup.from_markdown(f"---\n{text}\n---\nText")


@pytest.mark.parametrize("slug", ["große-mängel", "grosse-maengel", "grosse-mangel", "eigene"])
def test_a_jump_link_finds_its_heading(slug):
    html = markup.from_markdown(f"[Hin](#{slug})\n\n## Große *Mängel* {{#eigene}}", BASE)
    assert f'href="#statement-{slug}"' in html and f'<h2 id="statement-{slug}">Große <em>Mängel</em></h2>' in html


def test_footnotes_lead_there_and_back():
    html = markup.from_markdown("Bald[^a]\n\n[^a]: Im März.", BASE)
    assert re.findall('href="#([^"]+)', html) == re.findall('id="([^"]+)', html)[::-1] != []


def test_links_that_swell_by_resolving_are_refused():
    with pytest.raises(Invalid):
        markup.from_html("<a href=a>a</a>" * 5000, BASE + "x/" * 900)


def test_deep_lists_pass():
    assert markup.from_html("<ul><li>" * 490).count("<li>") == 490


@pytest.mark.parametrize("seed", range(10))
def test_any_markup_comes_out_inert_and_settled(seed):
    chance = random.Random(seed)

    def piece():
        tag, attributes = chance.choice(TAGS), " ".join(chance.sample(ATTRIBUTES, chance.randrange(4)))
        return chance.choice([f"<{tag} {attributes}>"] * 2 + [f"</{tag}>", "a", "\n", "&lt;"])

    for _ in range(100):
        html = markup.from_html("".join(piece() for _ in range(30)), BASE)
        assert markup.from_html(html, BASE) == html
        tags = "".join(re.findall("<[^>]*>", html))
        assert not re.search(
            r'<(script|style|form|iframe|svg)| (onclick|style|name|autoplay)=|="(javascript|data):', tags
        )
        ids = re.findall(' id="([^"]*)', tags)
        assert len(ids) == len(set(ids))
        assert all(one.startswith("statement-") and re.search(f'(?<! id=")(?<=[#" ]){one}[" ]', tags) for one in ids)
