"""Links between the README, the changelog and the manual lead somewhere."""

from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

from tests.support.service import ROOT

MANUAL = sorted(ROOT.glob("docs/*.md"))
MARKDOWN = MarkdownIt().enable("table").use(anchors_plugin, max_level=6)


def anchors(page):
    return {token.attrs["id"] for token in MARKDOWN.parse(page.read_text()) if token.type == "heading_open"}


def links(page):
    """The file and the anchor of each link or image that stays in the repository."""
    for block in MARKDOWN.parse(page.read_text()):
        for token in block.children or ():
            address = token.attrs.get("href") or token.attrs.get("src")
            if address and not (parts := urlsplit(address)).scheme:
                yield (page.parent / (parts.path or page.name)).resolve(), unquote(parts.fragment)


@pytest.mark.parametrize("page", [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL], ids=lambda page: page.name)
def test_no_link_is_dead(page):
    dead = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert dead == []


def test_the_readme_leads_to_every_page_of_the_manual():
    assert {page.resolve() for page in MANUAL} <= {file for file, _ in links(ROOT / "README.md")}
