"""A form's field is known by its name."""

import re

from bridge.barriers.keys import components, names
from bridge.barriers.keys.cause import Cause, Evidence, guess
from bridge.barriers.keys.markup import SHORTEST_CUT, Element

# WPForms and Gravity Forms number the fields of each form from 1, and name the form only in the id.
_FORM = re.compile(r"(?:wpforms-|input_|choice_)(\d+)(?:-field)?_\d")
_PER_PRODUCT = re.compile(r"qty|quantity", re.I)
_OFF_SCREEN = re.compile(r"\b(left|top): ?-\d{3}")
_FIRST_WORD = re.compile(r"[A-Za-z]*")


def field(evidence: Evidence) -> Cause:
    element = evidence.element
    if _is_spam_trap(element):
        return Cause("spam trap", f"{element.tag} spam trap", exact=True)
    if not (name := element.get("name")):
        return components.component(evidence)
    signature = f"{element.tag} {_FIRST_WORD.findall(name[:SHORTEST_CUT])[0]}"
    if _PER_PRODUCT.search(f"{name} {element.get('class')}"):
        return Cause("quantity", signature, exact=True)
    form = "".join(_FORM.findall(element.get("id"))[:1])
    if "name" in element.cut:
        return guess(f"{form} {names.without_hashes(name)}", signature, shared=not evidence.place.in_content)
    return Cause(f"{form} {names.without_hashes(name)}", signature, exact=True)


def _is_spam_trap(element: Element) -> bool:
    """A field to type in that no person can reach. Many get another name on each load."""
    takes_text = element.tag != "select" and element.get("type").lower() in ("", "text", "email", "url", "tel")
    is_out_of_reach = element.get("tabindex") == "-1" or _OFF_SCREEN.search(element.get("style"))
    return bool(takes_text and is_out_of_reach and "readonly" not in element.attributes)
