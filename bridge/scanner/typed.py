"""An address as people type it on a command line. Pure."""

import re
from urllib.parse import unquote

from bridge.scanner.browser import Credentials
from bridge.scanner.links import origin_of
from bridge.sites import addresses

_PARTS = re.compile(r"(?:(?P<scheme>[a-z]+)://)?(?:(?P<login>[^/?#]*)@)?(?P<host>[^/?#\s]+)(?P<rest>.*)", re.IGNORECASE)
# Development servers seldom have a certificate.
_PLAIN = re.compile(r"(localhost|.*\.localhost|[\d.]+|\[.*\]|.*(?=:\d))(:(?!8?443$)\d+)?", re.IGNORECASE)


def address(typed: str) -> tuple[str, Credentials | None]:
    """The URL without its user name and password, and those. Raises ValueError, which never quotes them."""
    if parts := _PARTS.fullmatch(typed.strip()):
        scheme = parts["scheme"] or ("http" if _PLAIN.fullmatch(parts["host"]) else "https")
        url = addresses.canonical_url(f"{scheme}://{parts['host']}{parts['rest']}", "")
        if re.match("https?://", url) and addresses.host_of(url) and not parts["host"].endswith(":"):
            user, _, password = (parts["login"] or "").partition(":")
            return url, Credentials(origin_of(url), unquote(user), unquote(password)) if user else None
    raise ValueError(
        "This is no web address like https://site.example/. In a password, write / as %2F, ? as %3F and # as %23."
    )
