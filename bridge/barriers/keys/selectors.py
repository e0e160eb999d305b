"""What a selector says about an element's place. Each scanner writes its own, so this is the second choice."""

import re
from functools import lru_cache
from typing import NamedTuple

from bridge.barriers.keys import names
from bridge.scans.report import CONTENT, FRAME_STEP, TEMPLATE

# An attribute test, a position, a name with its sign, or a combinator.
_TOKEN = re.compile(r"\[[^\[\]]*\]|:[\w-]+(?:\([^()]*\))?|[#.]?(?:[\w-]|\\[0-9a-f]{1,6} ?|\\.)+|[\s>+~]+")
_ATTRIBUTE_TEST = re.compile(r"\[[^\[\]]*\]")
_COUNTED = re.compile(r"\d{3}|\\|(?:post|product|item|slide|comment|block|mui|ember|et_pb_[a-z_]{1,30})[-_]?\d")
_CLONE = re.compile(r"slide-duplicate(?!-)|\bcloned?\b")
_ARTICLE_PART = re.compile(r"(?:entry|post|page|card|article|product|section)[-_]{1,2}(?:header|footer)")


class Place(NamedTuple):
    path: str = ""  # the selector without positions, states and generated names
    named: bool = False  # the path has a class or an id
    in_template: bool = False
    in_content: bool = False
    in_clone: bool = False  # a slider's copy of a slide
    in_frame: bool = False
    words: frozenset[str] = frozenset()


@lru_cache(maxsize=4096)
def place(selector: str, region: str | None = None) -> Place:
    """`region` is where the scanner saw the element. Without it, that is guessed from the selector's words."""
    path = " ".join("".join(map(_lasting, _TOKEN.findall(selector))).split())
    names_only = _ATTRIBUTE_TEST.sub("", selector)
    words = names.words(_ARTICLE_PART.sub("entry", names_only))
    if not region and names.has_word(words, "template") and not words & {"article", "entry"}:
        region = TEMPLATE
    elif not region and names.has_word(words, "content"):
        region = CONTENT
    return Place(
        path=path,
        named="." in path or "#" in path,
        in_template=region == TEMPLATE,
        in_content=region == CONTENT,
        in_clone=bool(_CLONE.search(names_only)),
        in_frame=FRAME_STEP in selector,
        words=words,
    )


@lru_cache(maxsize=4096)
def _lasting(token: str) -> str:
    sign, name = token[0], token[1:]
    if sign == "[":
        return token if token.startswith("[name=") and names.without_hashes(token) == token else ""
    if sign == ":":
        return ""
    if sign not in "#.":
        return token if sign.isalnum() else " "
    if name.startswith("wp-image-"):
        return token
    if sign == "." and (names.state_of(name) is not None or not names.lasting_classes(name)):
        return ""
    is_generated = _COUNTED.search(name) or names.has_hash(name)
    return sign + (names.shape(name) if is_generated else name)
