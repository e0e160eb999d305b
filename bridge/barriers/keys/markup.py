"""Reads the start tag of a snippet, which is all that every scanner reports, and notes what was cut off.

axe-core cuts each attribute of a long tag to 20 characters, Lighthouse to 75, and pa11y the whole snippet to 250.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser

from bridge.barriers.keys import names

SHORTEST_CUT = 20
_START = re.compile(r"\s*<([a-zA-Z][^\s/>]*)")
_CUT = ("...", "…")
# Closes a tag wherever it was cut, and marks the attribute that was open. After a whole tag it is only text.
_CLOSER = "…\"'>"


@dataclass(frozen=True, slots=True)
class Element:
    tag: str
    attributes: dict[str, str]  # without the marks of a cut
    cut: frozenset[str]  # attributes whose end is missing
    incomplete: bool  # further attributes may be missing altogether

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    @property
    def classes(self) -> str:
        """Those that say what the element is, sorted."""
        return names.lasting_classes(self._whole_classes(self.get("class"), "class" in self.cut))

    @property
    def first_classes(self) -> str:
        """What every scanner's cut leaves of `classes`."""
        value = self.get("class")
        is_cut = "class" in self.cut or len(value) > SHORTEST_CUT
        return names.lasting_classes(self._whole_classes(value[:SHORTEST_CUT], is_cut))

    @staticmethod
    def _whole_classes(value: str, is_cut: bool) -> str:
        """Half a class is left out, unless it is all there is."""
        return (value.rpartition(" ")[0] or value) if is_cut else value


@lru_cache(maxsize=1024)  # pages repeat their header and footer
def parse(snippet: str) -> Element | None:
    if not (start := _START.match(snippet)):
        return None
    # Under its own name, a lone <td> would be dropped and a <body> merged.
    node = LexborHTMLParser(f"<span {snippet[start.end() :]}{_CLOSER}").css_first("span")
    attributes, cut, incomplete = {}, set(), False
    for name, written in (node.attributes if node else {}).items():
        value = written or ""
        if name.endswith((*_CUT, "'", '"')) and not value:
            incomplete = True
            continue
        if value.endswith((*_CUT, '…"')):
            cut.add(name)
            incomplete = incomplete or value.endswith('…"')
            value = value.removesuffix('"').removesuffix("…").removesuffix("...")
        attributes[name] = value
    return Element(start[1].lower(), attributes, frozenset(cut), incomplete)
