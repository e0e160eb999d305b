"""Markdown as static site generators read it: with front matter, tables, footnotes and ids on headings."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from mdit_py_plugins.footnote import footnote_plugin

from bridge.declarations import swelling

_FENCED = re.compile(
    r"\s*+(?:---[ \t]*\n(?P<yaml>.*?)^(?:---|\.\.\.)|\+\+\+[ \t]*\n(?P<toml>.*?)^\+\+\+)[ \t]*$", re.S | re.M
)
_YAML_LINE = re.compile(r"""$|[\s#\]}]|- |["']?[\w.:-]+["']? *:(?:\s|$)""")
# "Stand: März" between two rules is valid YAML too, but a generator's keys are in lower case.
_YAML_KEY = re.compile(r"""^["']?(?:[a-z_][\w.-]*|Title|Layout)["']? *:(?:\s|$)""", re.M)
_TOML_KEY = re.compile(r"""^[ \t]*[\w."-]+ *=""", re.M)
_HEADING_ID = re.compile(r"\{:? *#([^\s{}]++)[^{}]*+\}$")


def render(markdown: str) -> str:
    text = re.sub(r"\r\n?", "\n", markdown.removeprefix("\ufeff"))
    return str(_markdown.render(_without_front_matter(text)))


def _without_front_matter(text: str) -> str:
    fenced = _FENCED.match(text)
    if not fenced:
        return text
    if (yaml := fenced["yaml"]) is None:
        is_data = not fenced["toml"] or bool(_TOML_KEY.search(fenced["toml"]))
    else:
        is_data = not yaml or (bool(_YAML_KEY.search(yaml)) and all(map(_YAML_LINE.match, yaml.split("\n"))))
    return text[fenced.end() :] if is_data else text


def _heading_ids(state: StateCore) -> None:
    for opening, inline in pairwise(state.tokens):
        if opening.type == "heading_open" and (written := _HEADING_ID.search(inline.content)):
            opening.attrSet("id", written[1])
            inline.content = inline.content[: written.start()].rstrip()


_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_markdown.use(footnote_plugin, inline=False).use(swelling.guard)
_markdown.core.ruler.after("block", "heading_ids", _heading_ids)
