"""Finds a short text that would swell to a huge one, before a parser spends the memory on it."""

import re
from collections import defaultdict
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore

LONGEST_HTML = 1_000_000  # characters
MOST_MARKS = 30_000  # each can become a token of its own
MOST_BLOCK_TOKENS = 50_000
DEEPEST = 500
MOST_REOPENED = 10_000_000  # characters
_ELEMENT_WEIGHT = 100

_TAG = re.compile(r"""<!--.*?(?:-->|\Z)|<(/?)([a-z][^\s/>]*)(?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*+""", re.I | re.S)
_NEEDS_NO_END = re.compile(
    r"p|li|d[td]|t[rdh]|tbody|thead|tfoot|option|[bh]r|wbr|img|input|col|area|meta|link|source|path|circle|rect|use"
)
_FORMATTING = re.compile(r"[abisu]|big|code|em|font|nobr|small|strike|strong|tt")


class Swells(Exception):
    pass


def guard(markdown: MarkdownIt) -> None:
    """A plugin. A link's definition is repeated at each use, and a table's short rows are filled with cells."""
    markdown.core.ruler.before("block", "count_marks", _count_marks)
    # As a rule that may end a blockquote, it is asked at each row of a table too.
    markdown.block.ruler.before("table", "count_blocks", _count_blocks, {"alt": ["blockquote"]})
    markdown.core.ruler.push("measure_links", _measure_links)


def check_html(html: str) -> None:
    """An HTML parser opens each unclosed formatting element again in every later block, attributes and all."""
    check_length(len(html))
    unclosed: defaultdict[str, list[int]] = defaultdict(list)
    depth = carried = reopened = 0
    for tag in _TAG.finditer(html):
        name = (tag[2] or "").lower()
        if name and not _NEEDS_NO_END.fullmatch(name):
            if not tag[1]:
                unclosed[name].append(len(tag[0]) + _ELEMENT_WEIGHT if _FORMATTING.fullmatch(name) else 0)
                depth, carried = depth + 1, carried + unclosed[name][-1]
            elif unclosed[name]:
                depth, carried = depth - 1, carried - unclosed[name].pop()
        reopened += carried
        if depth > DEEPEST or reopened > MOST_REOPENED:
            raise Swells


def check_length(characters: int) -> None:
    if characters > LONGEST_HTML:
        raise Swells


def _count_marks(state: StateCore) -> None:
    if sum(map(state.src.count, "*_~|[")) > MOST_MARKS:
        raise Swells


def _count_blocks(state: StateBlock, *_: Any) -> bool:
    if len(state.tokens) > MOST_BLOCK_TOKENS:
        raise Swells
    return False


def _measure_links(state: StateCore) -> None:
    inline = (token for block in state.tokens for token in block.children or ())
    check_length(sum(len(str(value)) for token in inline for value in token.attrs.values()))
