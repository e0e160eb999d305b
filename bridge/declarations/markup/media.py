"""Makes addresses absolute, and images, players and frames usable without a script."""

import re
from urllib.parse import urljoin

from bridge.declarations import swelling
from bridge.declarations.markup.tree import Element

# Lazy loaders and consent tools keep the real address out of `src`.
_SOURCES = ("data-src", "data-lazy-src", "data-src-cmplz", "data-cookieblock-src", "src", "data")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.I)
_YOUTUBE = re.compile(r"https?://(?:www\.)?youtube(?:-nocookie)?\.com/embed/(?!videoseries)([\w-]+)")
_FRAMES = ("iframe", "object", "embed")


def resolve(root: Element, base_url: str) -> None:
    length = 0
    for element in root.elements():
        attributes = element.attributes
        for name in ("href", "cite", "poster"):
            if name in attributes and not (name == "href" and element.get(name).startswith("#")):
                address = _absolute(element.get(name), base_url)
                _set(element, name, address if name == "href" or _is_fetchable(address) else "")
        if element.tag in ("img", "video", "audio", "source", "track", *_FRAMES):
            addresses = (_absolute(element.get(name), base_url) for name in _SOURCES)
            _set(element, "src", next(filter(_is_fetchable, addresses), ""))
        length += sum(len(element.get(name)) for name in ("href", "cite", "poster", "src"))
        swelling.check_length(length)
        _make_usable(element)


def _make_usable(element: Element) -> None:
    source = element.get("src")
    if element.tag in ("video", "audio"):
        element.attributes |= {"controls": "", "preload": "none"}
    elif element.tag in _FRAMES and source:
        source = source.partition("#?secret=")[0]  # WordPress adds a new one each time
        # YouTube's player refuses to play outside a frame.
        address = f"https://www.youtube.com/watch?v={video[1]}" if (video := _YOUTUBE.match(source)) else source
        name = element.get("title") or element.get("aria-label") or address
        fallback = element.children if element.tag == "object" else []
        link = Element("a", {"href": address, "id": element.get("id")}, [name])
        element.replace_with(link, " ", *fallback)
    elif element.tag == "object":
        element.replace_with(*element.children)
    elif element.tag in ("img", "source", "track", *_FRAMES) and not source:
        element.replace_with(element.get("alt"))


def _set(element: Element, attribute: str, address: str) -> None:
    if address:
        element.attributes[attribute] = address
    else:
        element.attributes.pop(attribute, None)


def _absolute(address: str, base_url: str) -> str:
    address = re.sub(r"[\t\r\n]", "", address)
    if not address or _SCHEME.match(address):
        return address
    try:
        return urljoin(base_url, address)
    except ValueError:
        return ""


def _is_fetchable(address: str) -> bool:
    scheme = _SCHEME.match(address)
    return scheme[1].lower() in ("http", "https") if scheme else bool(address)
