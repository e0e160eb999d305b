"""What an address gives away before it is opened. Pure."""

import re
from urllib.parse import unquote, urljoin

from bridge.sites import addresses

_FILE = re.compile(
    r"\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|txt|xml|json|rss|ics|vcf|epub|kml|gpx|zip|gz|tar|rar|7z|exe|msi|dmg|apk|iso"
    r"|jpe?g|png|gif|webp|avif|svg|ico|tiff?|eps|mp[34]|m4[av]|wav|og[gv]|webm|mov|avi|css|woff2?)$|/(feed|wp-json)(/|$)",
    re.IGNORECASE,
)
# A name that says so, or one that may, with a value that is too long to be a page's number or a word.
_SESSION = re.compile(
    r"((?<=[?&])|;)((php|j)sess(ion)?id=[^?&#/]*"
    r"|(\w*(sid|sess|session|sess(ion)?[-_]?id)|s|zenid|fe_typo_user)=(?=[a-z]*\d)[0-9a-z]{16,}(?=[?&#]|$))"
    r"|/\(S\(\w+\)\)",
    re.IGNORECASE,
)
_ACTING_PATH = re.compile(
    r"/(wp-admin|wp-login|wp-cron|xmlrpc|cdn-cgi|(\w+-)?log[-_]?(out|off)|sign[-_]?out|abmelden|ausloggen|unsubscribe"
    r"|add[-_]?to[-_]?(cart|basket|wishlist)|(cart|basket|warenkorb|wishlist)/(add|remove|clear|empty)|delete|remove"
    r"|loeschen)(/|\.\w+$|$)",
    re.IGNORECASE,
)
_ACTING_QUERY = re.compile(
    r"(^|&)([^=&]*(nonce|token|csrf|log[-_]?out|abmelden|unsubscribe|add[-_]?to|remove|delete|download)[^=&]*"
    r"|action|do|cmd|replytocom|undo_item|empty[-_]cart|vote|like|share|ical|feed|rest_route|wc-ajax)(=|&|$)"
    r"|=(log[-_]?out|delete|remove)(&|$)",
    re.IGNORECASE,
)


def absolute(link: str, base: str) -> str:
    """Empty for what is no address."""
    try:
        return urljoin(base, link)
    except ValueError:
        return ""


def origin_of(url: str) -> str:
    return addresses.url_of("/", url).removesuffix("/")


def is_same_site(url: str, page: str) -> bool:
    """On the page's host, or on one below it."""
    return f".{addresses.host_of(url)}".endswith(f".{addresses.host_of(page)}")


def is_file(url: str) -> bool:
    return bool(_FILE.search(unquote(addresses.path_of(url)).partition("?")[0]))


def is_action(url: str) -> bool:
    """Such as logging out, or filling a cart."""
    path, _, query = unquote(addresses.path_of(url)).partition("?")
    return bool(_ACTING_PATH.search(path) or _ACTING_QUERY.search(query))


def without_session(url: str) -> str:
    """A site that gets no cookies may write a new session's id into each link."""
    return re.sub("#[!/]$", "", _SESSION.sub("", url))
