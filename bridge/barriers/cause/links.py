"""A link is known by its target, less the part that a template fills in for each post or product."""

import re

from bridge.barriers.cause import addresses, components, media, names
from bridge.barriers.cause.addresses import Address
from bridge.barriers.cause.clues import Clue, Evidence, guess
from bridge.barriers.cause.selectors import TEMPLATE

_COLLECTIONS = names.words(
    "product products produkt produkte shop item artikel blog news aktuelles post posts category kategorie tag "
    "schlagwort author autor page seite event events veranstaltung veranstaltungen portfolio project projekt"
)
_VIEWS = {"print", "feed", "amp", "embed", "pdf"}  # of whichever page they follow
_PAGE_PARAMETERS = {"page_id", "p", "id"}
_SHARED_CONTENT = {"u", "url", "text", "title", "subject", "body", "link", "media"}
_FILE = re.compile(r"\.(?!html?$|php$|aspx?$)[a-z][a-z0-9]{1,3}$", re.I)


def link(evidence: Evidence) -> Clue:
    element = evidence.element
    written, is_cut = element.get("href").strip(), "href" in element.cut
    if is_cut and "?" in written and "&" in written:
        written = written.rpartition("&")[0]  # without half a parameter
    address = addresses.read(written, evidence.finding.page_url, cut=is_cut)
    if not address or written in ("", "#", "#!") or address.host == "javascript:":
        return components.component(evidence)
    signature = f"{element.tag} {address.host_start}"
    # Of an action or a share link, the cut takes only what differs from item to item.
    if is_cut and not (_is_sharing(address) if address.host else _is_action(address)):
        return _cut_off(evidence, address, signature)
    if address.host:
        return Clue(_foreign(address), signature, exact=not is_cut)
    if subject := _pattern(evidence, address):
        return Clue(subject, signature, exact=not is_cut)
    if (address.folders or address.query) and evidence.is_listed:
        return Clue(f"listed {element.first_classes}", signature)
    return Clue(f"{address.path} {list(address.query)}", signature, exact=True)


def _cut_off(evidence: Evidence, address: Address, signature: str) -> Clue:
    classes = evidence.element.first_classes
    if evidence.is_listed:
        return Clue(f"listed {address.host_start}{classes}", signature)
    shared = evidence.in_template or (bool(classes or address.host) and not evidence.place.in_content)
    return guess(f"link {address.host_start} {classes}", signature, shared=shared)


def _foreign(address: Address) -> str:
    if _is_sharing(address):
        return f"{address.host}{address.path} share"
    if address.folders and media.is_media(address.folders[-1]):  # uploads may move to another host
        return media.file_name(address)
    return f"{address.host}{address.path.lower()} {list(address.query)}"


def _pattern(evidence: Evidence, address: Address) -> str | None:
    """For a target on the site: what it has in common with those of the same link on other items, if that shows."""
    *parents, last = address.folders or ("",)
    if _FILE.search(last):
        return media.file_name(address)
    if _is_action(address):
        return "?" + " ".join(sorted({_parameter(*pair) for pair in address.query if pair[0] not in _PAGE_PARAMETERS}))
    if address.fragment and not address.fragment.startswith(("/", "!")):
        return f"#{names.shape(address.fragment)}"
    if last in _VIEWS:
        return f"/*/{last}"
    if "page" in parents and last.isdigit():
        return "/page/*"
    if any(parent.isdigit() for parent in parents):
        return "/dated/*"
    # The selector is not asked, since an exact key must be the same from every scanner.
    if parents and not evidence.own_words & TEMPLATE:
        collection = next((parent for parent in parents if names.words(parent) & _COLLECTIONS), None)
        if collection or evidence.element.classes:
            return f"/{collection or parents[0]}/*"
    return None


def _parameter(name: str, value: str) -> str:
    return f"{name}={value}" if name in ("action", "share") else name


def _is_action(address: Address) -> bool:
    """Such as `?add-to-cart=12`, which a shop appends to whichever page it is on."""
    return any(name not in _PAGE_PARAMETERS for name, _ in address.query)


def _is_sharing(address: Address) -> bool:
    return any(name in _SHARED_CONTENT or "://" in value for name, value in address.query)
