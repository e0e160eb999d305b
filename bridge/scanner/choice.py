"""Which pages come first when there are too many, and which links lead on for ever. Pure."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from itertools import chain, zip_longest

from bridge.sites import addresses

MOST_ALIKE = 3
_DATE = re.compile(r"(?<!\d)(19|20)\d\d([-/]\d\d?){1,2}/?($|\?)")
_SCRIPT_PAGE = re.compile(r".*/index\.\w+\?\w+=[a-z][^&]*", re.IGNORECASE)  # index.php?inhalt=kontakt
# Parameters by which content management systems name a page, unlike those that sort, filter or pick a month.
_NAMING = {"p", "id", "page_id", "pageid", "page", "paged", "seite", "site", "cat", "post_type", "lang", "l"}
_NAMING |= {"article_id", "clang", "option", "view", "itemid", "product", "title"}


def in_order(urls: Iterable[str]) -> list[str]:
    """Pages near the top first. Among equals a hash decides, so a new page displaces at most one other."""

    def rank(url: str) -> tuple[bool, int, int, str]:
        key = addresses.page_key(addresses.path_of(url))
        return "?" in key, key.count("/"), zlib.crc32(key.encode()), url

    return sorted(urls, key=rank)


def in_turns(groups: Iterable[Iterable[str]]) -> list[str]:
    """One page from each sitemap in turn, so that 5,000 products do not crowd out the contact page."""
    return list(filter(None, chain.from_iterable(zip_longest(*sorted(map(in_order, groups))))))


class Variants:
    """Admits a few views of each calendar and filter, of which a site can make up any number."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def admit(self, url: str) -> bool:
        path, _, query = addresses.path_of(url).partition("?")
        names = {part.partition("=")[0].lower() for part in query.split("&") if part}
        if _DATE.search(path):
            family = _DATE.sub("*", path)
        elif names - _NAMING and not _SCRIPT_PAGE.fullmatch(f"{path}?{query}"):
            family = path
        else:
            return True
        self._seen[family] += 1
        return self._seen[family] <= MOST_ALIKE
