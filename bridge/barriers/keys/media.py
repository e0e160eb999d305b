"""An image, video or frame is known by what it shows, in whichever size and format and from whichever host."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bridge.barriers.keys import addresses, components, names
from bridge.barriers.keys.addresses import Address
from bridge.barriers.keys.cause import Cause, Evidence, guess
from bridge.barriers.keys.markup import Element

# A lazy loader keeps the true address in an attribute of its own, until the element is in view.
_LAZY_SOURCE = re.compile(
    r"(?:data|nitro|consent)-(?:[a-z]+-){0,2}(?:src|srcset|original|lazyload|lazy)(?:-img|-webp)?"
)
_PLACEHOLDER = re.compile(
    r"data:|blob:|about:|(?:.*/)?(?:blank|spacer|pixel|transparent|dummy|1x1|lazy[\w-]{0,20}|placeholder)\.(?:gif|png|svg)"
)
_FORMATS = re.compile(r"(?:\.(?:jpe?g|png|gif|webp|avif|svg|jxl|heic|bmp|mp4|webm|og[gv]|mov|mp3)){1,3}$", re.I)
_VARIANT = re.compile(
    r"(?:[-_]\d{1,5}x\d{0,5}(?:-c|_c)?|-scaled|-rotated|-e\d{10,13}|@\dx|-\d{3,4}w|\.[0-9a-f]{8,32}|-[0-9a-z]{42}){1,5}$"
)
_NAME_IS_WHOLE = re.compile(r"(.*/[^/]+)(?:-\d{2,5}x\d{0,5}|\.(?:jp|pn|gi|we|av|sv)[a-z]{0,2})(?:\.[a-z]{0,4})?")
_MONTH = re.compile(r"/((?:19|20)\d\d/[01]\d)/")
# Folders that say how a file is stored or served, and not which one it is.
_STORAGE = re.compile(
    r"wp-content|uploads?(?:-webpc)?|images?|imgs?|media|assets|static|files|public|dist|cache|thumb(?:nail)?s?|cdn.*"
    r"|webp.*|avif|small|medium|large|full|original|v\d[\d.]*|\d+x\d*|[whq]_\w+|.*[.,=:].*",
)
_ATTACHMENT = re.compile(r"wp-image-(\d+)")
_VIDEO_HOSTS = ("youtube", "player.v", "vimeo")
_NAMING_PARAMETERS = {"id", "v", "list", "pb", "q", "mid", "bbox", "url", "src", "file", "form", "p", "page_id"}


def image(evidence: Evidence) -> Cause:
    element = evidence.element
    if "avatar" in names.words(element.get("class")):  # one template shows everybody's
        return Cause("avatar", element.tag, exact=True)
    number = _attachment(evidence)
    if address := next(_sources(evidence), None):
        return Cause(file_name(address), element.tag, exact=True, mark=number)
    if element.tag not in ("img", "input", "video", "audio", "object"):
        return components.component(evidence)
    if number:
        return Cause(f"attachment {number}", element.tag, mark=number)
    if evidence.in_template or evidence.own_words & {"icon", "badge", "seal"}:
        return guess(f"template {element.first_classes}", element.tag, shared=True)
    return guess(element.tag, element.tag, shared=False)


def frame(evidence: Evidence) -> Cause:
    element = evidence.element
    if address := next(_sources(evidence), None):
        query = [pair for pair in address.query if pair[0] in _NAMING_PARAMETERS and "captcha" not in address.path]
        return Cause(f"{address.host}{address.path} {query}", element.tag, exact=True)
    name = next(_source_attributes(element), None)
    start = addresses.read(element.get(name), evidence.finding.page_url, cut=True) if name else None
    host = start.host_start if start else ""
    is_widget = bool(element.classes or names.is_written(element.get("id"))) and not host.startswith(_VIDEO_HOSTS)
    shared = evidence.in_template or (is_widget and not evidence.place.in_content)
    return guess(f"frame {host}", element.tag, shared=shared)


def is_media(file: str) -> bool:
    return bool(_FORMATS.search(file))


@lru_cache(maxsize=4096)
def file_name(address: Address) -> str:
    """`/wp-content/uploads/2026/11/team-300x200.jpg.webp` is `2026/11/team`."""
    proxied = (value.partition("?")[0] for _, value in address.query)
    path = next((value for value in proxied if _FORMATS.search(value)), address.path)
    folder, _, file = path.lower().rpartition("/")
    stem = _FORMATS.sub("", file)
    month = _MONTH.search(f"/{folder}/")
    own_folder = next((name for name in reversed(folder.split("/")) if name and not _STORAGE.fullmatch(name)), "")
    # Where a script serves the images, its parameters name them.
    query = [pair for pair in address.query if pair[0] in _NAMING_PARAMETERS] if stem == file else ""
    return f"{month[1] if month else own_folder}/{_VARIANT.sub('', stem) or stem}{query or ''}"


def _source_attributes(element: Element) -> Iterator[str]:
    lazy = (name for name in element.attributes if _LAZY_SOURCE.fullmatch(name))
    for name in (*lazy, "src", "srcset", "data", "poster"):
        value = element.get(name)
        is_address = "/" in value or "." in value or (name == "src" and value.replace("-", "").isalnum())
        if is_address and not _PLACEHOLDER.match(value):
            yield name


def _sources(evidence: Evidence) -> Iterator[Address]:
    """The addresses of which the report kept enough."""
    element = evidence.element
    for name in _source_attributes(element):
        written, is_cut = element.get(name).strip(), name in element.cut
        if name.endswith("srcset") and " " in written:
            written, is_cut = written.partition(" ")[0], False
        if is_cut:
            whole = _NAME_IS_WHOLE.fullmatch(written.partition("?")[0]) if element.tag == "img" else None
            if not whole or whole[1].rpartition("/")[0].endswith("/"):  # the latter is a host
                continue
            written = f"{whole[1]}.jpg"
        if address := addresses.read(written, evidence.finding.page_url):
            yield address


def _attachment(evidence: Evidence) -> str | None:
    """The number in WordPress's media library, which often outlasts the cut."""
    element = evidence.element
    classes = element.get("class").rpartition(" ")[0] if "class" in element.cut else element.get("class")
    found = _ATTACHMENT.search(f"{classes} {evidence.place.path}")
    return found[1] if found else None
