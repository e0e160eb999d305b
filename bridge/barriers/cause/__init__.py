"""Says which findings one change would mend: those with the same rule and key are one barrier.

A key starts from what must be changed: an image's file, a link's target, a field's name, a text's colours. Where the
report has cut that off, it falls back on classes and the selector, and then on counting.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bridge.barriers.cause import components, contrast, fields, links, markup, media, names, selectors
from bridge.barriers.cause.clues import Clue, Evidence, guess
from bridge.scans.report import Finding
from bridge.wcag import twins

# The theme writes what these rules test, once for all pages.
_OF_THE_DOCUMENT = {
    "aria-hidden-body",
    "bypass",
    "css-orientation-lock",
    "document-title",
    "html-has-lang",
    "html-lang-valid",
    "html-xml-lang-mismatch",
    "landmark-one-main",
    "meta-viewport",
    "meta-viewport-large",
    "page-has-heading-one",
}
_OF_COLOURS = {"color-contrast", "color-contrast-enhanced", "link-in-text-block"}
_BY_TAG: dict[str, Callable[[Evidence], Clue]] = {
    **dict.fromkeys(("img", "video", "audio", "object"), media.image),
    **dict.fromkeys(("iframe", "frame", "embed"), media.frame),
    **dict.fromkeys(("input", "select", "textarea"), fields.field),
    **dict.fromkeys(("a", "area"), links.link),
}
_LONGEST_ELEMENT = 200


class Cause(NamedTuple):
    rule: str  # axe-core's, where the finding's has a twin
    key: str  # the same on any page and host, and from any scanner whose report is as whole
    element: str | None  # coarse enough to be the same however a report was cut
    exact: bool  # the key rests on what must be changed, and not on a hint of it
    mark: str | None = None  # a number that not every report keeps; two elements with different ones are two


def identify(findings: Sequence[Finding], page: str) -> list[Cause]:
    """The cause of each finding that one scanner has on one page. `page` is its address without the host."""
    causes = []
    seen: Counter[tuple[str, str, bool]] = Counter()
    for finding in findings:
        element = markup.parse(finding.html_snippet or "")
        place = selectors.place(finding.selector or "")
        rule = twins.canonical_on(finding.rule, element.tag if element else "")
        clue = _clue(rule, Evidence(finding, element, place)) if element else _without_markup(rule, finding, place)
        # Counted apart, an element's two rules with one twin get the same number, and so do a slide and its clone.
        like = (finding.rule, clue.subject, place.in_clone)
        seen[like] += 1
        key = _digest(clue.subject, page if clue.local else None, seen[like] if clue.counted else None)
        signature = clue.element and clue.element.strip()[:_LONGEST_ELEMENT]
        causes.append(Cause(rule, key, signature, clue.exact, clue.mark))
    return causes


def _clue(rule: str, evidence: Evidence) -> Clue:
    element = evidence.element
    if rule in _OF_THE_DOCUMENT:
        return _document(evidence.place)
    if rule in _OF_COLOURS:
        return contrast.contrast(evidence)
    if rule == "input-image-alt":
        return media.image(evidence)
    # A target's size comes from the style sheet, wherever the link leads.
    if rule == "target-size" and element.classes:
        return components.component(evidence)
    return _BY_TAG.get(element.tag, components.component)(evidence)


def _document(place: selectors.Place) -> Clue:
    subject = "framed document" if place.in_frame else "document"
    return Clue(subject, subject, exact=True)


def _without_markup(rule: str, finding: Finding, place: selectors.Place) -> Clue:
    if not finding.selector and not finding.html_snippet:
        return guess("", None, shared=False)
    if rule in _OF_THE_DOCUMENT:
        return _document(place)
    hint = place.path or names.without_hashes(finding.selector or finding.html_snippet or "")
    if rule in _OF_COLOURS and (pair := contrast.colours(finding.help)):
        return Clue(pair, hint, exact=True)
    # Under one class, each page has a photo of its own.
    is_shared = place.in_template or (place.named and not place.in_content and rule != "image-alt")
    return guess(hint, hint, shared=is_shared)


def _digest(*parts: str | int | None) -> str:
    return hashlib.blake2b(ascii(parts).encode(), digest_size=12).hexdigest()
