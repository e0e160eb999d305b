"""Keeps the ids that something refers to, under a prefix that keeps them apart from the embedding page's."""

import re
import unicodedata
from collections import Counter
from urllib.parse import unquote

from bridge.declarations.markup.tree import Element

PREFIX = "statement-"
_ID_LISTS = ("headers", "aria-labelledby", "aria-describedby")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"p", "div", "section", "ul", "ol", "table", *_HEADINGS}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class _Targets:
    def __init__(self, elements: list[Element]) -> None:
        self.by_name: dict[str, Element] = {}
        self.by_words: dict[str, Element] = {}
        self.ids: dict[Element, str] = {}
        self._taken: set[str] = set()
        repeats: Counter[str] = Counter()
        for element in elements:
            for name in filter(None, (element.get("id"), element.get("name") if element.tag == "a" else "")):
                self.by_name.setdefault(name, element)
            if element.tag in _HEADINGS:
                words = element.words().lower()
                for key in {_letters(words), _letters(words.translate(_UMLAUTS))} - {""}:
                    self.by_words.setdefault(f"{key}{repeats[key] or ''}", element)
                    repeats[key] += 1

    def refer(self, element: Element, name: str) -> str:
        if element not in self.ids:
            wanted = PREFIX + re.sub(r"[^\w-]", "-", name.removeprefix(PREFIX))
            while wanted in self._taken:
                wanted += f"-{len(self._taken)}"
            self.ids[element] = wanted
            self._taken.add(wanted)
        return self.ids[element]

    def follow(self, fragment: str) -> str | None:
        name = unquote(fragment)
        element = self.by_name.get(fragment) or self.by_name.get(name) or self.by_words.get(_letters(name))
        return self.refer(element, name) if element else None


def connect(root: Element, base_url: str) -> None:
    elements = list(root.elements())
    targets = _Targets(elements)
    own_page = base_url.partition("#")[0].rstrip("/")
    for element in elements:
        # TYPO3 and Word write a jump link with the page's own address before it.
        page, _, fragment = element.get("href").partition("#")
        if fragment and (not page or page.rstrip("/") == own_page) and (target := targets.follow(fragment)):
            element.attributes["href"] = f"#{target}"
        for attribute in _ID_LISTS:
            names = [name for name in element.get(attribute).split() if name in targets.by_name]
            if names:
                element.attributes[attribute] = " ".join(targets.refer(targets.by_name[one], one) for one in names)
            else:
                element.attributes.pop(attribute, None)
    for element in elements:
        element.attributes.pop("id", None)
        if element in targets.ids:
            if not element.tag:
                has_blocks = any(isinstance(node, Element) and node.tag in _BLOCKS for node in element.opening())
                element.tag = "div" if has_blocks else "span"
            element.attributes["id"] = targets.ids[element]
        elif element.tag == "a" and element.get("name") and not element.get("href"):
            element.replace_with(*element.children)


def _letters(words: str) -> str:
    """What the slugs of all site generators have in common: they differ in punctuation and accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words.casefold())))
