"""Which criteria a text names: as WCAG numbers them, or with a 9 in front as EN 301 549 does. Pure."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from bridge.wcag import criteria

# The first branch uses up a version number: in "EN 301 549 V3.2.1", 3.2.1 is no criterion.
_NUMBER = re.compile(
    r"(?:\b(?:v|version|fassung)\W{0,3}|301.?549[ (]{1,2})\d\.\d\.\d(?!\.?\d)"
    r"|(?<!\d)(?<!\d\.)(?P<nine>9\.)?(?P<number>[1-4]\.\d\.\d\d?)(?!\.?\d)",
    re.IGNORECASE,
)
_BLOCK = re.compile(r"(?=<(?!/|(?:a|b|i|em|strong|span|code|abbr)\b))")
_TITLE = re.compile(r'<h\d|<summary|<[^>]*>\s*(?:<a [^>]*?href="#|<(?:b|strong)>[^<]*</(?:b|strong)>\s*(?:</p>|$))')
_OF_WCAG = re.compile(r"wcag|[kc]riteri", re.IGNORECASE)
_OF_A_SECTION = re.compile(
    r"(?:abschnitt|kapitel|ziffer|\bpunkt|absatz|section|chapter|§)\w{0,2}\W{0,2}$", re.IGNORECASE
)
_NEAR = 80  # characters


def named_in(html: str) -> set[str]:
    """A number that the text gives to one of its own sections names a criterion only where it is plainly meant to."""
    blocks = [(bool(_TITLE.match(block)), Markup(block).striptags()) for block in _BLOCK.split(html)]
    outline = {words.partition(" ")[0].rstrip(".") for _, words in blocks}
    plain, sections, others = set(), set(), set()
    for is_title, words in blocks:
        for number, has_nine, before, after in _numbers(words):
            if has_nine or _OF_WCAG.search(before) or _has_its_name(number, after):
                plain.add(number)
            elif _OF_A_SECTION.search(before) or (
                not before and after and (is_title or number.rpartition(".")[0] in outline)
            ):
                sections.add(number)
            else:
                others.add(number)
    return plain | (others - sections)


def _numbers(words: str) -> Iterator[tuple[str, bool, str, str]]:
    """Each with the words before and after it."""
    for found in _NUMBER.finditer(words):
        if found["number"]:
            start, end = found.span()
            yield found["number"], bool(found["nine"]), words[max(0, start - _NEAR) : start], words[end : end + _NEAR]


def _has_its_name(number: str, words: str) -> bool:
    """The first word of its name will do, since German has several translations."""
    name = criteria.name(number)
    return bool(name and any(one.split()[0].rstrip(",").lower() in words.lower() for one in name.versions.values()))
