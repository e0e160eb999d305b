"""From a finding to its cause and key. Findings that one change would mend have the same key. Pure.

A key starts from what must be changed: an image's file, a link's target, a field's name, a text's colours. Where the
report has cut that off, it falls back on classes and the selector, and then on counting.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from bridge.barriers.keys import components, contrast, fields, links, markup, media, names, selectors
from bridge.barriers.keys.cause import Cause, Evidence, guess
from bridge.scans.report import Finding
from bridge.wcag import twins

# Raise it when any key changes. Each site then gets the new keys with its next scan, and keeps its ids.
VERSION = 2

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
_BY_TAG: dict[str, Callable[[Evidence], Cause]] = {
    **dict.fromkeys(("img", "video", "audio", "object"), media.image),
    **dict.fromkeys(("iframe", "frame", "embed"), media.frame),
    **dict.fromkeys(("input", "select", "textarea"), fields.field),
    **dict.fromkeys(("a", "area"), links.link),
}
_LONGEST_ELEMENT = 200


def identify(finding: Finding) -> Cause:
    element = markup.parse(finding.html_snippet or "")
    place = selectors.place(finding.selector or "", finding.region)
    rule = twins.canonical_on(finding.rule, element.tag if element else "")
    cause = _from_markup(rule, Evidence(finding, element, place)) if element else _without_markup(rule, finding, place)
    complete = cause._replace(
        element=cause.element and cause.element.strip()[:_LONGEST_ELEMENT],
        rule=rule,
        advisory=finding.advisory,
        layer=(finding.rule, place.in_clone) if cause.counted else None,
    )
    return _one_copy(complete)


@lru_cache(maxsize=1024)
def _one_copy(cause: Cause) -> Cause:
    """A footer's link has the same cause on 2,000 pages."""
    return cause


def within_scan(findings: Iterable[Finding], page_of: Callable[[str], str]) -> Iterator[tuple[str, int]]:
    """For each finding, a value that it shares with the others of its barrier. It needs no earlier scan."""
    seen: Counter[object] = Counter()
    for finding in findings:
        cause, page = identify(finding), page_of(finding.page_url)
        key = cause.key(page)
        seen[page, key, cause.layer] += cause.counted
        yield key, seen[page, key, cause.layer]


def _from_markup(rule: str, evidence: Evidence) -> Cause:
    element = evidence.element
    if evidence.finding.cause:
        return Cause(evidence.finding.cause, components.signature(element), exact=True)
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


def _document(place: selectors.Place) -> Cause:
    subject = "framed document" if place.in_frame else "document"
    return Cause(subject, subject, exact=True)


def _without_markup(rule: str, finding: Finding, place: selectors.Place) -> Cause:
    if not finding.selector and not finding.html_snippet:
        return guess("", None, shared=False)
    if rule in _OF_THE_DOCUMENT:
        return _document(place)
    hint = place.path or names.without_hashes(finding.selector or finding.html_snippet or "")
    if rule in _OF_COLOURS and (pair := contrast.colours(finding.help)):
        return Cause(pair, hint, exact=True)
    # Under one class, each page has a photo of its own.
    is_shared = place.in_template or (place.named and not place.in_content and rule != "image-alt")
    return guess(hint, hint, shared=is_shared)
