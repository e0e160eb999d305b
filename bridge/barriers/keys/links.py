"""A link is known by its target, less the part that a template fills in for each post or product."""

import re

from bridge.barriers.keys import addresses, components, media, names
from bridge.barriers.keys.addresses import Address
from bridge.barriers.keys.cause import Cause, Evidence, guess
from bridge.barriers.keys.names import WORDS

_FILE = re.compile(r"\.(?!html?$|php$|aspx?$)[a-z][a-z0-9]{1,3}$", re.I)
_DATED = re.compile(r"/(?:19|20)\d\d/[01]\d/")


def link(evidence: Evidence) -> Cause:
    element = evidence.element
    written, is_cut = element.get("href").strip(), "href" in element.cut
    if is_cut and "?" in written and "&" in written:
        written = written.rpartition("&")[0]  # without half a parameter
    address = addresses.read(written, evidence.finding.page_url, cut=is_cut)
    if not address or written in ("", "#", "#!") or address.host == "javascript:":
        return components.component(evidence)
    signature = f"{element.tag} {address.host_start}"
    # Of an action or a share link, a cut takes only what differs from item to item.
    if action := _action(address):
        return Cause(action, signature, exact=not is_cut)
    if is_cut:
        return _cut_off(evidence, address, signature)
    if written.startswith("#") and not written.startswith(("#/", "#!")):
        return Cause(names.shape(written), signature, exact=True)
    last = address.folders[-1] if address.folders else ""
    if media.is_media(last) or (not address.host and _FILE.search(last)):  # uploads may move to another host
        return Cause(media.file_name(address), signature, exact=True)
    target = _target(address)
    if not address.host and (kind := _kind_of_item(evidence, address)):
        return Cause(f"{kind} {element.classes}", signature, mark=target)
    return Cause(target, signature, exact=True, mark=target)


def _target(address: Address) -> str:
    query = "?" + "&".join(map("=".join, address.query)) if address.query else ""
    if address.host:
        return f"{address.host}{address.path.lower()}{query}"
    return address.path + query + (f"#{address.fragment}" if address.fragment else "")


def _action(address: Address) -> str | None:
    """Such as `?add-to-cart=12`, which a shop appends to whichever page it is on."""
    if address.host:
        is_sharing = any(name in WORDS["sharing"] or "://" in value for name, value in address.query)
        return f"{address.host}{address.path} share" if is_sharing else None
    actions = [f"{name}={names.shape(value)}" for name, value in address.query if name in WORDS["actions"]]
    return f"?{actions[0]}" if actions else None


def _cut_off(evidence: Evidence, address: Address, signature: str) -> Cause:
    classes = evidence.element.first_classes
    if evidence.is_listed:
        return Cause(f"listed{address.host_start} {classes}", signature)
    shared = evidence.in_template or (bool(classes or address.host) and not evidence.place.in_content)
    return guess(f"link {address.host_start} {classes}", signature, shared=shared)


def _kind_of_item(evidence: Evidence, address: Address) -> str | None:
    """For a target on the site: what it has in common with those of the same link on other items, if that shows."""
    *parents, last = address.folders or ("",)
    if names.shape(address.fragment) in WORDS["item_anchors"]:
        return f"/*#{names.shape(address.fragment)}"
    if last in WORDS["views"]:
        return f"/*/{last}"
    if parents[-1:] == ["page"] and last.isdigit():
        return "/page/*"
    if _DATED.search(address.path + "/"):
        return "/dated/*"
    if collection := next((parent for parent in parents if parent in WORDS["collections"]), None):
        return f"/{collection}/*"
    return "listed" if (address.folders or address.query) and evidence.is_listed else None
