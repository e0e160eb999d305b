"""Users' text, made fit for a database column or a single line."""

import re
import unicodedata

import email_validator
import idna

# PostgreSQL refuses NUL, and half a surrogate pair (an emoji cut by substr) cannot be encoded at all.
_HALF_PAIR = re.compile("[\ud800-\udfff]")
_MAIL_ADDRESS = re.compile(r"[\w&'+=-]+(\.[\w&'+=-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)*", re.ASCII)

email_validator.SPECIAL_USE_DOMAIN_NAMES.clear()  # an intranet's mail server knows .local and .test


def clean(text: str) -> str:
    return _HALF_PAIR.sub("\ufffd", text.replace("\0", ""))


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def one_line(text: str) -> str:
    return " ".join(text.split())


def folded(text: str) -> str:
    """Without case and accents, as German lists are sorted: Ärzte stands beside Arzt."""
    return "".join(one for one in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(one))


def ascii_host(host: str) -> str:
    """By IDNA 2008. Python's own codec, which sockets use, would turn straße.de into strasse.de."""
    return host if host.isascii() else idna.encode(host, uts46=True).decode()


def ascii_address(address: str) -> str:
    """An e-mail address in the spelling that SMTP carries."""
    local, _, domain = address.rpartition("@")
    return f"{local}@{ascii_host(domain)}"


def mail_address(written: str) -> str:
    """As people write it, from either spelling of its domain. Raises ValueError for all but one plain address."""
    local, _, domain = written.strip().rpartition("@")
    address = f"{local.lower()}@{domain.lower() if domain.isascii() else domain}"
    if not address.isascii() or "xn--" in address:
        address = _international(address)
    if not _MAIL_ADDRESS.fullmatch(ascii_address(address)) or "=?" in address:
        raise ValueError(written)
    return address


def _international(address: str) -> str:
    try:
        checked = email_validator.validate_email(address, check_deliverability=False, globally_deliverable=False)
    except email_validator.EmailNotValidError:
        if not address.isascii():
            raise
        return address  # punycode outside IDNA 2008, such as an emoji's, has only this spelling
    return checked.normalized
