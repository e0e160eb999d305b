"""What an axe rule stands for. pa11y's axe runner and Lighthouse use the same rules."""

import json
import re
from importlib.resources import files
from typing import Any, NamedTuple

from bridge.fields import Items
from bridge.scans.report import Finding, Untested, in_order

_CRITERION_TAG = re.compile(r"wcag([1-4])(\d)(\d\d?)", re.ASCII)  # not the levels, such as wcag21aa
_TAGS = json.loads((files(__package__) / "axe_rules.json").read_bytes())["tags"]  # from scripts/axe_rules.cjs


class Meaning(NamedTuple):
    criteria: tuple[str, ...] = ()
    best_practice: bool = False


def meaning(rule: str, tags: Any = None) -> Meaning:
    """The report's own tags come first, as they belong to the version of axe that ran."""
    tags = Items.without_gaps(tags)
    if not (tags and isinstance(tags, list)):
        tags = _TAGS.get(rule, [])
    numbers = (_CRITERION_TAG.fullmatch(str(tag)) for tag in tags)
    criteria = tuple(in_order(".".join(number.groups()) for number in numbers if number))
    return Meaning(criteria, "best-practice" in tags and not criteria)


def untested_frames(findings: list[Finding]) -> list[Untested]:
    """axe reports each frame that it could not enter under a rule of its own."""
    return [
        Untested(one.page_url, frame=one.selector) for one in findings if one.rule == "frame-tested" and one.selector
    ]
