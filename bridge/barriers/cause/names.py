"""Tells the lasting part of a class, id or field name from what a program generated or a state added."""

import re
from functools import lru_cache

_PART = re.compile(r"[A-Za-z0-9]+")
_HEX = re.compile(r"[0-9a-f]+")
_NUMBER = re.compile(r"\d+")
_MIXED = re.compile(r"\d[A-Za-z]+\d|\d[A-Za-z]{3}|[A-Z][a-z]?[A-Z][a-z]{1,2}[A-Z]")
_HASH_AT_END = re.compile(r"[0-9a-f]{10,}$")
_REACT_ID = re.compile(r":[rR][0-9a-zA-Z]{1,12}:|«[rR][0-9a-zA-Z]{1,12}»|_[rR]_[0-9a-zA-Z]{1,12}_")
_WORD = re.compile(r"[A-Z]?[a-z]+")
_PASSING_CLASS = re.compile(
    r"""
    (?:is|has|was|no|not|js|ng|aos|animate|animated|css|sc|jsx|svelte|ls|ui-state|elementor-animation)[-_]
    # WordPress and WooCommerce describe the post in its classes.
    | (?:category|tag|status|format|type|product_cat|product_tag|product[-_]type|size|attachment|menu-item-\w+)[-_]
    | (?:first|last|odd|even|sticky|instock|outofstock|sale|featured|purchasable|taxable|virtual|wow|ajax_add_to_cart)$
    # The editor gives these to whatever an author writes.
    | wp-image- | align[a-z]+$ | wp-block-(?:heading|list|list-item|paragraph|table)$
    | .*(?:lazy|current|swiper-slide-|fade[A-Z])
    | (?:.*[-_])?(?:
        active|inactive|selected|checked|open|opened|closed|expanded|collapsed|toggled|show|shown|visible|invisible
        |hidden|hover|hovered|focus|focused|disabled|loading|loaded|entered|added|initialized|init|ready|scrolled|stuck
        |valid|invalid|error|dirty|touched|pristine|cloned|clone|animated|on|off|in
    )$
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def lasting_classes(attribute: str) -> str:
    return " ".join(sorted({shape(name) for name in attribute.split() if not _PASSING_CLASS.match(name)} - {"*"}))


def shape(name: str) -> str:
    """`post-12` and `post-345` are both `post-*`; so it is for hashes."""
    return _PART.sub(_without_numbers, _REACT_ID.sub("*", name))


def without_hashes(name: str) -> str:
    """Keeps what numbers a form's fields: `input_3`, or the seven digits in Elementor's `field_4f2a9c1`."""
    return _PART.sub(_without_hash, _REACT_ID.sub("*", name))


def has_hash(name: str) -> bool:
    return any(_is_hash(part, shortest=5) for part in _PART.findall(name))


def is_written(name: str) -> bool:
    """Tells a name that a person chose from a generated one, as far as that is possible."""
    return bool(name) and shape(name) == name


@lru_cache(maxsize=4096)
def words(text: str) -> frozenset[str]:
    return frozenset(word.lower() for word in _WORD.findall(text))


def _without_numbers(match: re.Match[str]) -> str:
    part = match[0]
    return "*" if _is_hash(part, shortest=5) else _NUMBER.sub("*", part)


def _without_hash(match: re.Match[str]) -> str:
    part = match[0]
    if _is_hash(part, shortest=8):
        return "*"
    return _HASH_AT_END.sub("*", part) if len(part) < 80 else "*"


def _is_hash(part: str, shortest: int) -> bool:
    if len(part) < shortest:
        return False
    if _HEX.fullmatch(part):
        return len(part) >= 7 or not part.isalpha()
    return bool(_MIXED.search(part))
