"""Reads one sitemap: XML, a feed or a list of addresses, packed with gzip or not. Pure."""

import gzip
import io
import re
import zlib
from dataclasses import dataclass, field
from xml.parsers import expat

MOST_BYTES = 20 * 1024 * 1024
MOST_ENTRIES = 50_000  # the protocol's own limit
# By root element: the one that holds an address, and its depth. An image's `loc` lies deeper, a feed's own link higher.
_ROOTS = {"urlset": ("loc", 3), "sitemapindex": ("loc", 3), "rss": ("link", 4), "feed": ("link", 3)}
_ANY_ROOT = re.compile(rf"<({'|'.join(_ROOTS)})(?![\w-])".encode())
_ADDRESS = re.compile(rb"^[ \t]*(https?://\S+)", re.MULTILINE)


@dataclass
class SitemapFile:
    entries: list[str] = field(default_factory=list)
    is_index: bool = False
    whole: bool = True  # False if it is cut off, broken or too large; `entries` then holds its beginning


class _Refused(Exception):
    pass


def read(content: bytes) -> SitemapFile | None:
    """None for what is no sitemap, such as the page with which some sites answer every address."""
    if content.startswith(b"\x1f\x8b"):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            return SitemapFile(whole=False)
    fits = len(content) <= MOST_BYTES
    content = content.removeprefix(b"\xef\xbb\xbf").lstrip()  # PHP often writes blank lines first
    found = _from_text(content) if content.startswith(b"http") else _Xml().read(content)
    if found and not fits:
        found.whole = False
    return found


def _from_text(content: bytes) -> SitemapFile:
    lines = zip(range(MOST_ENTRIES + 1), _ADDRESS.finditer(content), strict=False)
    entries = [match[1].decode(errors="replace") for _, match in lines]
    return SitemapFile(entries, whole=len(entries) <= MOST_ENTRIES)


class _Xml:
    def __init__(self) -> None:
        self._found: SitemapFile | None = None
        self._entry = ("", 0)
        self._depth = 0
        self._text: list[str] = []

    def read(self, content: bytes) -> SitemapFile | None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text.append
        parser.EntityDeclHandler = self._refuse  # entities can blow a small file up
        try:
            parser.Parse(content, True)
        except (expat.ExpatError, _Refused, LookupError, ValueError):
            if self._found:
                self._found.whole = False
            elif _ANY_ROOT.search(content):
                return SitemapFile(whole=False)
        return self._found

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if not self._found:
            if (root := name.rpartition(":")[2]) not in _ROOTS:
                raise _Refused
            self._found, self._entry = SitemapFile(is_index=root == "sitemapindex"), _ROOTS[root]
        self._depth += 1
        if self._depth > 20:
            raise _Refused
        self._text.clear()
        if attributes.get("rel", "alternate") == "alternate":  # in Atom
            self._text.append(attributes.get("href", ""))

    def _end(self, name: str) -> None:
        is_entry = (name.rpartition(":")[2], self._depth) == self._entry
        if self._found and is_entry and (address := "".join(self._text).strip()):
            if len(self._found.entries) == MOST_ENTRIES:
                raise _Refused
            self._found.entries.append(address)
        self._depth -= 1

    def _refuse(self, *_: object) -> None:
        raise _Refused
