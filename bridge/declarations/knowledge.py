"""Which failed criteria a version admits. Pure."""

import re

from markupsafe import Markup

from bridge.declarations.model import FULL, Declaration

# The first branch uses up a version number: in "EN 301 549 V3.2.1", 3.2.1 is no criterion.
_NUMBER = re.compile(
    r"(?:\b(?:v|version|fassung)\W{0,3}|301.?549[ (]{1,2})\d\.\d\.\d(?!\.?\d)"
    r"|(?<!\d)(?<!\d\.)(?:9\.)?(\d\.\d\.\d\d?)(?!\.?\d)",
    re.IGNORECASE,
)


def known(declaration: Declaration) -> set[str]:
    if declaration.conformance_status == FULL:
        return set()
    return {*(declaration.baseline or ()), *declaration.confirmed_criteria, *named_in(declaration.html)}


def named_in(html: str) -> set[str]:
    """As WCAG numbers them, or with a 9 in front as EN 301 549 does."""
    words = Markup(re.sub(r"<(?!/?(?:a|b|i|em|strong|span|code|abbr)\b)", " <", html)).striptags()
    return {number for number in _NUMBER.findall(words) if number.startswith(("1", "2", "3", "4"))}
