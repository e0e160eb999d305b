"""A form's field is known by its name."""

import re

from bridge.barriers.keys import components, names
from bridge.barriers.keys.cause import Cause, Evidence, guess
from bridge.barriers.keys.markup import SHORTEST_CUT

# WPForms and Gravity Forms number the fields of each form from 1, and name the form only in the id.
_FORM = re.compile(r"(?:wpforms-|input_|choice_)(\d+)(?:-field)?_\d")
_PER_PRODUCT = re.compile(r"qty|quantity", re.I)
_FIRST_WORD = re.compile(r"[A-Za-z]*")


def field(evidence: Evidence) -> Cause:
    element = evidence.element
    if not (name := element.get("name")):
        return components.component(evidence)
    signature = f"{element.tag} {_FIRST_WORD.findall(name[:SHORTEST_CUT])[0]}"
    if _PER_PRODUCT.search(f"{name} {element.get('class')}"):
        return Cause("quantity", signature, exact=True)
    form = "".join(_FORM.findall(element.get("id"))[:1])
    if "name" in element.cut:
        return guess(f"{form} {names.without_hashes(name)}", signature, shared=not evidence.place.in_content)
    return Cause(f"{form} {names.without_hashes(name)}", signature, exact=True)
