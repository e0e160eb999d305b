"""Too little contrast is known by its colours, whatever the text and its size."""

import re

from bridge.barriers.keys import components
from bridge.barriers.keys.cause import Cause, Evidence
from bridge.wcag.contrast import named_colours

_RATIO = re.compile(r"\b(\d{1,2}(?:\.\d{1,4})?):1")
_INLINE_COLOUR = re.compile(r"(?:color|background):[^;]+")


def colours(advice: str | None) -> str | None:
    return " ".join(named_colours(advice)) or None


def contrast(evidence: Evidence) -> Cause:
    finding, element, place = evidence
    signature = components.signature(element)
    if pair := colours(finding.help):
        return Cause(pair, signature, exact=True)
    # HTML_CodeSniffer gives the ratio that it expected, then the one that it found.
    if len(ratios := _RATIO.findall(finding.help or "")) == 2:
        return Cause(f"ratio {ratios[1]}", signature)
    if inline := _INLINE_COLOUR.findall(element.get("style").lower().replace(" ", "")):
        return Cause(" ".join(sorted(inline)), signature)
    # One rule of a style sheet colours all that look alike, or that stand in the same place.
    if element.classes or place.named:
        return Cause(f"{element.tag} {element.classes or place.path}", signature)
    return components.by_place(evidence)
