"""Markdown or HTML in, inert HTML out."""

import re

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

from bridge.declarations import swelling
from bridge.errors import Invalid

TOO_LARGE = (
    f"As HTML, this statement would be too large: over {swelling.LONGEST_HTML:,} characters, or too many elements. "
    "Look for a long link that is used very often, a huge table, or tags that are never closed."
)

_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(swelling.guard)
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"address", "section", "tfoot"},
    # A statement on accessibility must not lose its own: languages, titles and table headers stay.
    attributes={**nh3.ALLOWED_ATTRIBUTES, "*": {"lang", "dir", "title"}},
    url_schemes={"http", "https", "mailto", "tel"},
)


def from_markdown(markdown: str, base_url: str) -> str:
    try:
        return _clean(_markdown.render(markdown))
    except swelling.Swells:
        raise Invalid.field("markdown", TOO_LARGE) from None


def from_html(html: str, base_url: str) -> str:
    try:
        return _clean(html)
    except swelling.Swells:
        raise Invalid.field("html", TOO_LARGE) from None


def _clean(html: str) -> str:
    swelling.check_html(html)
    cleaned = _cleaner.clean(html).strip()
    swelling.check_length(len(cleaned))
    return cleaned


def as_paragraphs(html: str) -> list[str]:
    """The words alone, for a page whose own headings a statement must not disturb."""
    blocks = re.split(r"</(?:p|h\d|li|tr|div|dt|dd)>|<br>", html)
    return [words for block in blocks if (words := Markup(block.replace("</t", " </t")).striptags())]
