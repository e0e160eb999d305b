"""Markdown or HTML in, inert HTML out."""

import re

from markupsafe import Markup

from bridge.declarations import swelling
from bridge.declarations.markup import allowed, content, dialect, media, targets, tree
from bridge.errors import Invalid

TOO_LARGE = (
    f"As HTML, this statement would be too large: over {swelling.LONGEST_HTML:,} characters, or too many elements. "
    "Look for a long link that is used very often, a huge table, or tags that are never closed."
)
_MOST_ROUNDS = 5


def from_markdown(markdown: str, base_url: str | None = None) -> str:
    try:
        return _clean(dialect.render(markdown), base_url or "")
    except swelling.Swells:
        raise Invalid.field("markdown", TOO_LARGE) from None


def from_html(html: str, base_url: str | None = None) -> str:
    try:
        return _clean(html, base_url or "")
    except swelling.Swells:
        raise Invalid.field("html", TOO_LARGE) from None


def _clean(html: str, base_url: str) -> str:
    # Without an element that was dropped, a parser may nest the rest differently: repeat until it has settled.
    for _ in range(_MOST_ROUNDS):
        before, html = html, _rewrite(html, base_url)
        if html == before:
            break
    return html


def _rewrite(html: str, base_url: str) -> str:
    swelling.check_html(html)
    root = tree.parse(allowed.well_formed(html))
    content.keep_readable(root)
    media.resolve(root, base_url)
    content.name_icon_links(root)
    targets.connect(root, base_url)
    cleaned = allowed.inert(tree.write(root)).strip()
    swelling.check_length(len(cleaned))
    return cleaned


def as_paragraphs(html: str) -> list[str]:
    """The words alone, for a page whose own headings a declaration must not disturb."""
    blocks = re.split(r"</(?:p|h\d|li|tr|div|dt|dd|summary|caption|figcaption)>|<br>", html)
    return [words for block in blocks if (words := Markup(block.replace("</t", " </t")).striptags())]
