"""The rules for an endpoint's URL, as checked when it is saved. The transport judges the address again."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor

from urllib3.util import Url, parse_url

from bridge.config import settings
from bridge.language import Phrase
from bridge.outbound import addresses

LOOKUP_TIMEOUT = 3.0
_HOST = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?|\[[0-9a-f:.]+\]")
_PORT_RULE = Phrase("The address must use port 443 or 8443.")


class Refused(Exception):
    """Its one argument is the reason, as a Phrase."""


def parse(url: str) -> Url:
    """Parses with urllib3, which will dial it, and refuses the spellings on which parsers disagree."""
    if not url.lower().startswith("https://"):
        raise Refused(Phrase("The address must begin with https://."))
    if re.search(r"[\s\\]", url) or not url.isprintable():
        raise Refused(Phrase("The address must not contain spaces or backslashes."))
    if re.match(r"[^/?#]*@", url[len("https://") :]):
        raise Refused(Phrase("The address must not contain a user name or password."))
    try:
        parsed = parse_url(url)
    except ValueError:
        parsed = Url()
    if not parsed.host or len(parsed.host) > 254 or not _HOST.fullmatch(parsed.host):
        raise Refused(Phrase("The address has no valid host name or port."))
    if parsed.port == 0:
        raise Refused(_PORT_RULE)
    return parsed


def check(url: str) -> None:
    parsed, allowed = parse(url), settings().allowed_networks
    port = parsed.port or 443
    if port not in addresses.PORTS and not allowed:
        raise Refused(_PORT_RULE)
    found = _resolve_in_time(str(parsed.host), port)
    if addresses.permitted(found, port, allowed):
        return
    if port not in addresses.PORTS:
        raise Refused(_PORT_RULE)
    if found:
        raise Refused(Phrase("The address points to an internal network. Use one that the internet can reach."))


def resolve(host: str, port: int) -> list[str]:
    records = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(record[4][0]) for record in records))


def _resolve_in_time(host: str, port: int) -> list[str]:
    """A name that does not resolve yet, or only slowly, has no addresses for now."""
    lookups = ThreadPoolExecutor(1)
    try:
        return lookups.submit(resolve, host, port).result(LOOKUP_TIMEOUT)
    except OSError:
        return []
    finally:
        lookups.shutdown(wait=False)
