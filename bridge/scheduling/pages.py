"""Which of a site's pages a person means. Pure."""

import re
from collections.abc import Iterable

from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.sites import addresses
from bridge.sites.sites import Site


def paths_on(site: Site, pages: Iterable[str], field: str = "pages") -> list[str]:
    """Each page once, in a fixed order. Raises if one is not on the site."""
    paths: dict[str, str] = {}
    for page in pages:
        if not (path := path_of_page(site, page)):
            refusal = Phrase("Name only pages of this site, by their address or by a path such as /contact/.")
            raise Invalid.field(field, refusal)
        paths.setdefault(addresses.page_key(path), path)
    if not paths:
        raise Invalid.field("pages", "Name at least one page, or leave `pages` out for the whole site.")
    return [paths[key] for key in sorted(paths)]


def path_of_page(site: Site, page: str) -> str | None:
    """None if it is not on the site."""
    own = addresses.host_of(site.url)
    url = addresses.canonical_url(_absolute(site, page), site.url)
    if not (host := addresses.host_of(url)) or not url.startswith(("http://", "https://")):
        return None
    if host != own:
        return addresses.path_of(url, with_host=True) if host in site.other_hosts else None
    path = addresses.path_of(url)
    return path if addresses.is_below(path, addresses.folder_of(site.url)) else None


def _absolute(site: Site, page: str) -> str:
    """People leave out the scheme, or the first slash."""
    if page.startswith("/") or re.match(r"[a-z]+:(?!\d)", page, re.IGNORECASE):
        return page
    first = re.split("[/?#]", page)[0]
    is_host = re.search("[.:]", first) and not re.search(r"\.(html?|php|aspx?)$", first)
    return f"//{page}" if is_host else f"{addresses.folder_of(site.url)}/{page}"
