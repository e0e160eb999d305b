"""An element with no file, target or name is known by the component that it belongs to, else by its place."""

import re

from bridge.barriers.keys import names
from bridge.barriers.keys.cause import Cause, Evidence, guess
from bridge.barriers.keys.markup import Element

# These tell two elements of one class apart.
_PURPOSE = re.compile(r"role|name|lang|aria-controls|data-(?:bs-)?(?:action|slide|dismiss|target)")
_TELLING = re.compile(r"data-|on[a-z]+$|(?:name|lang|for|placeholder|accesskey)$")
_PASSING = re.compile(r".*(?:nonce|token|lazy|load|state|status|active|index|time|aos|title|label|text)|data-v-")


def signature(element: Element) -> str:
    return f"{element.tag} {element.first_classes}"


def component(evidence: Evidence) -> Cause:
    element = evidence.element
    is_whole = not element.incomplete and "class" not in element.cut
    if element.classes and "class" in element.cut and not evidence.is_listed:
        return guess(f"{element.tag} {element.classes}", signature(element), shared=True)
    if element.classes:
        purpose = sorted(filter(_PURPOSE.fullmatch, element.attributes))
        if names.is_written(element.get("id")):
            purpose.append("id")
        details = "".join(f" {name}={names.shape(element.get(name))}" for name in purpose)
        is_exact = is_whole and element.cut.isdisjoint(purpose)
        return Cause(f"{element.tag} {element.classes}{details}", signature(element), exact=is_exact)
    if names.is_written(element.get("id")):
        return Cause(f"{element.tag} #{element.get('id')}", signature(element), is_whole and "id" not in element.cut)
    telling = sorted(name for name in element.attributes if _TELLING.match(name) and not _PASSING.match(name))
    if telling and is_whole and element.cut.isdisjoint(telling):
        values = [(name, _lasting_value(name, element.get(name))) for name in telling]
        return Cause(f"{element.tag} {values}", signature(element), exact=True)
    return by_place(evidence)


def by_place(evidence: Evidence) -> Cause:
    _, element, place = evidence
    subject = f"{element.tag} {element.get('role')} {names.shape(element.get('id'))}"
    shared = place.in_template or (place.named and not place.in_content)
    return guess(f"{subject} {place.path}" if shared else subject, signature(element), shared=shared)


def _lasting_value(name: str, value: str) -> str:
    if "//" in value:  # it may hold the site's host
        return ""
    return names.shape(value) if name.endswith("id") or name.startswith("on") else names.without_hashes(value)
