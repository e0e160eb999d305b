"""A few words by which an editor knows an element, without its markup. Pure."""

from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser

from bridge import text


def of(snippet: str | None) -> str:
    """Its text, or else the name of its file. Empty if it has neither."""
    tree = LexborHTMLParser(snippet or "")
    if words := text.one_line(tree.text(separator=" ")):
        return words
    addresses = (one.attributes.get("src") or one.attributes.get("href") or "" for one in tree.css("[src], [href]"))
    address = next((one for one in addresses if not one.startswith("data:")), "")
    return text.clean(unquote(address.partition("?")[0].rstrip("/").rpartition("/")[2]))
