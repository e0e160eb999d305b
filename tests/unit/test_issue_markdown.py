from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bridge.barriers.model import Barrier
from bridge.sites.sites import Site
from bridge.watching import issue

MARKS = [
    "`",
    "```",
    "\n",
    "\n\n",
    "# ",
    "[a](b)",
    "![a](b)",
    "<b>",
    "@all",
    "*",
    "_",
    " ",
    "a",
    "&lt;",
    "\\",
    "    ",
    "- ",
]
TEXTS = st.lists(st.sampled_from(MARKS), max_size=6).map(lambda parts: "".join(parts) + "x")


def shape(written):
    site = Site(org_id="o", name=written, url="https://site.example/")
    texts = dict.fromkeys(("scanner_title", "description", "help", "selector", "html_snippet"), written)
    barrier = Barrier(
        id="b", site=site, mode="LIVE", rule="own", severity_rank=0, criteria="", occurrences=1, path="/", **texts
    )
    blocks = MarkdownIt().parse(issue.markdown(barrier, [], "en"))
    inline = [one for block in blocks for one in block.children or ()]
    assert not any("@all" in one.content for one in inline if one.type == "text")
    return [one.type for one in (*blocks, *inline) if one.type != "text"]


def test_no_text_from_a_site_or_a_person_adds_markup_or_pings(monkeypatch):
    monkeypatch.setattr(issue, "settings", lambda: SimpleNamespace(base_url="https://bridge.example"))

    @given(TEXTS)
    def is_inert(written):
        assert shape(written) == shape("x")

    is_inert()
