"""What people type stays text in a declaration."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from bridge.declarations.markup import dialect
from bridge.declarations.writer import Writer

PIECES = [*"\\`*_[]()<>{}|~#&;!-+=.:1a ", "&amp;", "&#49;", "<b>", "1. ", "---", "{#id}", "[^1]", "a@b.de", "x_y", "ü"]
TYPED = st.lists(st.sampled_from([*PIECES, "https://a.example/x"]), min_size=1).map("".join).filter(str.strip)
GERMAN = Writer("de")


@given(TYPED, st.sampled_from(["#### ", "- ", ""]))
def test_a_line_reads_as_it_was_typed(typed, block):
    html = dialect.render(f"Text\n\n{block}{GERMAN.line(typed)}\n")
    assert Markup(html).striptags() == " ".join(["Text", *typed.split()])
    assert set(re.findall(r"<(\w+)", html)) <= {"p", "h4", "ul", "li", "a"}


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("Amt\r\n  Am Tor 1\n\n\nBerlin", "<p>Amt<br />Am Tor 1</p><p>Berlin</p>"),
        ("So:\n1. Wählen\n2. Zahlen\nDanke", "<p>So:</p><ol><li>Wählen</li><li>Zahlen</li></ol><p>Danke</p>"),
        ("• eins\n– zwei", "<ul><li>eins</li><li>zwei</li></ul>"),
        ("1. März bis 2. Mai", "<p>1. März bis 2. Mai</p>"),
        ("post@mail.stadt-münster.example", "<p>post@mail.stadt-münster.example</p>"),
        ("Titel\n===", "<p>Titel<br />===</p>"),
        ("(an a_b@c.example).", '<p>(an <a href="mailto:a_b@c.example">a_b@c.example</a>).</p>'),
        ("https://a.example/x.", '<p><a href="https://a.example/x">https://a.example/x</a>.</p>'),
    ],
)
def test_lines_lists_and_addresses_are_kept(typed, html):
    assert dialect.render(GERMAN.paragraphs(typed)).replace("\n", "") == html


@pytest.mark.parametrize(("typed_in", "written"), [("de", '<span lang="de">Amt</span>'), ("en", "Amt"), (None, "Amt")])
def test_a_text_in_another_language_is_marked(typed_in, written):
    assert Writer("en", typed_in).line("Amt") == written
