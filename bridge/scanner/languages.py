"""In which language to ask for a page. Some sites send a visitor who prefers another one to its translation. Pure."""

import re

from bridge.sites import addresses

USUAL = ("de", "en")
MOST_TRIED = 5
_TAG = r"[a-z]{2}(?:[-_][a-z]{2})?"
_IN_ADDRESS = re.compile(rf"^/({_TAG})(?:[/?]|$)|[?&](?:lang|language|hl)=({_TAG})(?:&|$)", re.IGNORECASE)
_OF_DOCUMENT = re.compile(rf"""<html\b[^<>]{{0,2000}}?\slang\s*=\s*["']?({_TAG})\b""".encode(), re.IGNORECASE)
_OF_TRANSLATION = re.compile(rf"""\shreflang\s*=\s*["']?({_TAG})\b""".encode(), re.IGNORECASE)


def of_address(url: str) -> str | None:
    found = _IN_ADDRESS.search(addresses.path_of(url))
    return found and _spelled(found[1] or found[2])


def of_document(html: bytes) -> str | None:
    found = _OF_DOCUMENT.search(html)
    return found and _spelled(found[1].decode())


def others(html: bytes) -> list[str]:
    """Those to try for a page that has redirected to this one."""
    offered = [_spelled(tag.decode()) for tag in _OF_TRANSLATION.findall(html)]
    own = of_document(html)
    return [one for one in dict.fromkeys([*offered, *USUAL]) if one != own][:MOST_TRIED]


def header(language: str) -> str:
    return f"{language},{language[:2]};q=0.9" if "-" in language else language


def _spelled(tag: str) -> str:
    return tag[:2].lower() + tag[2:].replace("_", "-").upper()
