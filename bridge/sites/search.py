"""Finding a site by a part of its name or address. Pure."""

import re
from urllib.parse import unquote

from bridge import text
from bridge.sites import addresses

_SPELLED_OUT = re.compile("(?<=[aou])e")


def matches(query: str, name: str, url: str) -> bool:
    """Every word must occur. Müller, Mueller and Muller are alike, and a page's address finds its site."""
    host, folder = addresses.site_key(url)
    known = text.folded(f"{name} {url} www.{host}{unquote(folder)}/ www.{addresses.name_of(url)}/")
    return all(_occurs(word, known) or _is_page_of(word, host, folder) for word in query.split())


def _occurs(word: str, known: str) -> bool:
    word = re.sub("^https?://", "", text.folded(word).strip("\"'„“”,;"))
    return word in known or (len(word) > 2 and _SPELLED_OUT.sub("", word) in _SPELLED_OUT.sub("", known))


def _is_page_of(word: str, host: str | None, folder: str) -> bool:
    url = word if "://" in word else f"https://{word}"
    return "." in word and addresses.host_of(url) == host and f"{addresses.path_of(url)}/".startswith(f"{folder}/")
