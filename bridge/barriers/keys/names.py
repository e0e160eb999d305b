"""Tells the lasting part of a class, id or field name from what a program generated or a state added."""

import re
import tomllib
from fnmatch import fnmatchcase
from functools import lru_cache
from importlib.resources import files

MOST_CLASSES = 100
_PART = re.compile(r"[A-Za-z0-9]+")
_HEX = re.compile(r"[0-9a-f]+")
_NUMBER = re.compile(r"\d+")
_MIXED = re.compile(r"\d[A-Za-z]+\d|\d[A-Za-z]{3}|[A-Z][a-z]?[A-Z][a-z]{1,2}[A-Z]")
_HASH_AT_END = re.compile(r"[0-9a-f]{10,}$")
_REACT_ID = re.compile(r":[rR][0-9a-zA-Z]{1,12}:|«[rR][0-9a-zA-Z]{1,12}»|_[rR]_[0-9a-zA-Z]{1,12}_")
_WORD = re.compile(r"[A-Z]?[a-z]+")
_REFERENCE = re.compile(r'(?<=\s)(?:id|for|aria-[a-z]+|data-[\w-]+)="[^"]*')

WORDS: dict[str, list[str]] = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=4096)
def lasting_classes(attribute: str) -> str:
    classes = attribute.split()[:MOST_CLASSES]

    def is_state(name: str) -> bool:
        """`slick-disabled` beside `slick-next` is one. `search-open` beside `btn` says what the button is for."""
        stem = state_of(name)
        return stem in ("", "is") or any(stem and other != name and other.startswith(stem) for other in classes)

    return " ".join(sorted({shape(name) for name in classes if not (is_state(name) or is_passing(name))} - {"*"}))


def state_of(name: str) -> str | None:
    """What a class that ends in a state is the state of: `dot` for `dot--active`. None for any other class."""
    stem, _, last = name.replace("_", "-").rpartition("-")
    return name[: len(stem.rstrip("-"))] if last in WORDS["states"] else None


@lru_cache(maxsize=4096)
def is_passing(name: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in WORDS["passing_classes"])


def lasting_markup(snippet: str) -> str:
    """Without the ids and nonces that differ each time the page is loaded."""
    return without_hashes(_REFERENCE.sub(lambda attribute: shape(attribute[0]), snippet))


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


def has_word(found: frozenset[str], word_list: str) -> bool:
    return not found.isdisjoint(WORDS[word_list])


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
