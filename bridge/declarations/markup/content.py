"""Tells what a reader of the declaration gets from the page's furniture and hidden parts."""

import re

from bridge.declarations.markup.tree import Element

_INVISIBLE = re.compile(r"(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all)", re.I)
_LIST_STYLE = re.compile(r"list-style(?:-type)?\s*:\s*([a-z-]+)")
_LIST_TYPES = {
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
}
_FURNITURE = {"header", "nav", "aside", "footer"}
_FURNITURE_ROLES = {"banner", "navigation", "complementary", "contentinfo", "search", "dialog"}
_INTERACTIVE = {"a", "video", "audio", "iframe", "summary"}


def keep_readable(root: Element) -> None:
    _drop_furniture(root)
    _drop_hidden(root)
    for element in root.elements():
        if element.tag in ("title", "dialog"):
            element.replace_with()
        elif element.tag == "svg":
            _reduce_to_name(element)
        elif element.tag == "form":
            _drop_controls(element)
        elif element.tag in ("main", "button", "label"):
            _unwrap(element)
        elif element.tag == "ol" and (style := _LIST_STYLE.search(element.get("style"))) and style[1] in _LIST_TYPES:
            element.attributes["type"] = _LIST_TYPES[style[1]]
        if element.tag in ("div", "span"):
            # It named a role, which is dropped. Page builders fill it with a new random id each time.
            element.attributes.pop("aria-labelledby", None)


def name_icon_links(root: Element) -> None:
    """A link whose icon came from a style sheet or an SVG would be invisible: it shows its name instead."""
    for link in root.elements():
        if link.tag != "a" or not link.get("href") or link.words():
            continue
        inner = [node for node in link.opening() if isinstance(node, Element)]
        if not any(element.tag == "img" for element in inner):
            names = (one.get(name) for name in ("aria-label", "title") for one in (link, *inner))
            address = "" if link.get("href").startswith("#") else link.get("href")
            link.children.append(next(filter(None, names), address))


def _drop_furniture(root: Element) -> None:
    main = next((one for one in root.elements() if one.tag == "main" or one.get("role") == "main"), None)
    if main is None:
        return
    kept = {main, *main.elements()}
    for element in reversed(list(root.elements())):
        if not kept.isdisjoint(element.children):
            kept.add(element)
    for element in root.elements():
        is_furniture = element.tag in _FURNITURE or element.get("role") in _FURNITURE_ROLES
        if is_furniture and element not in kept:
            element.replace_with()


def _drop_hidden(root: Element) -> None:
    panels = _referred_to(root, "aria-controls")
    labels = _referred_to(root, "aria-labelledby") | _referred_to(root, "aria-describedby")
    for element in root.elements():
        attributes = element.attributes
        is_panel = element.get("id") in panels or element.get("role") in ("tabpanel", "region")
        if is_panel or element.get("hidden") == "until-found":  # no script is left that would open it
            attributes.pop("hidden", None)
            attributes.pop("aria-hidden", None)
        elif "hidden" in attributes or _INVISIBLE.search(element.get("style")):
            if element.get("id") in labels:
                attributes["hidden"] = ""
            elif "hidden" in attributes or not _holds_prose(element):  # jQuery folds a panel by its style alone
                element.replace_with()
        if "aria-hidden" in attributes and _can_take_focus(element):
            del attributes["aria-hidden"]


def _holds_prose(element: Element) -> bool:
    return any(isinstance(node, Element) and node.tag in ("p", "li", "td") for node in element.opening())


def _referred_to(root: Element, attribute: str) -> set[str]:
    return {name for element in root.elements() for name in element.get(attribute).split()}


def _can_take_focus(element: Element) -> bool:
    return any(isinstance(node, Element) and node.tag in _INTERACTIVE for node in (element, *element.opening()))


def _reduce_to_name(svg: Element) -> None:
    title = next((one.words() for one in svg.elements() if one.tag == "title"), "")
    svg.replace_with("" if svg.get("aria-hidden") == "true" else svg.get("aria-label") or title)


def _drop_controls(form: Element) -> None:
    """The form's other content stays, since some systems wrap the whole page in one."""
    for element in form.elements():
        if element.tag in ("label", "button") and "aria-expanded" not in element.attributes:
            element.replace_with()
    _unwrap(form)


def _unwrap(element: Element) -> None:
    kept = {name: element.attributes[name] for name in ("lang", "dir") if element.get(name)}
    tag = "div" if element.tag in ("main", "form") else "span"
    # Without a tag, `targets` gives it one only if something refers to its id.
    element.tag, element.attributes = tag if kept else "", kept | {"id": element.get("id")}
