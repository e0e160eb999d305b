"""Settings, read once from the environment."""

import math
import os
import re
import ssl
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from email.utils import formataddr, parseaddr
from functools import cache
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from bridge.text import ascii_address, mail_address

Networks = tuple[IPv4Network | IPv6Network, ...]
_REQUIRED = object()
_YEAR = 365 * 86400
_LEAST_MEMORY = 256  # MB


class SettingError(Exception):
    """Names the setting and never shows its value, which may hold a password."""


@dataclass(frozen=True)
class Smtp:
    host: str
    port: int
    security: str  # "tls", "starttls" or, on loopback, "none"
    user: str
    password: str = field(repr=False)
    sender: str


@dataclass(frozen=True)
class ScannerSettings:
    """The part that the scanner process needs. It opens strangers' pages, so it does without database and key."""

    redis_url: str = field(repr=False)
    redis_self_signed: bool
    base_url: str
    allowed_networks: Networks
    ca_bundle: str | None


@dataclass(frozen=True)
class Settings(ScannerSettings):
    database_url: str = field(repr=False)
    secret_key: str = field(repr=False)
    old_secret_key: str | None = field(repr=False)
    metrics_token: str | None = field(repr=False)
    retry_schedule: tuple[float, ...]
    retry_window: float
    disable_after: float
    rate_limit: int
    smtp: Smtp | None

    @property
    def behind_tls_proxy(self) -> bool:
        """The web process speaks plain HTTP, so an https address means that a proxy stands in front of it."""
        return self.base_url.startswith("https:")


@cache
def settings() -> Settings:
    return Settings(
        database_url=_read("DATABASE_URL", _database_url, "a postgres://, postgresql:// or sqlite:///<file> URL"),
        **vars(scanner_settings()),
        secret_key=_read("SECRET_KEY", _long_text, "random text of 32 characters or more (openssl rand -hex 32)"),
        old_secret_key=_read("OLD_SECRET_KEY", _long_text, "the SECRET_KEY that was in use before", None),
        metrics_token=_read("BRIDGE_METRICS_TOKEN", _long_text, "random text of 32 characters or more", None),
        retry_schedule=_read(
            "BRIDGE_RETRY_SCHEDULE",
            _each(_positive),
            "seconds above 0, separated by commas",
            (60, 300, 900, 3600, 7200),
        ),
        retry_window=_read("BRIDGE_RETRY_WINDOW", _positive, "a number of seconds above 0", 259200),
        disable_after=_read("BRIDGE_DISABLE_AFTER", _seconds, "a number of seconds", 86400),
        rate_limit=_read("BRIDGE_RATE_LIMIT", _count, "a whole number of requests a minute, or 0 for no limit", 600),
        smtp=_read("SMTP_URL", _smtp, "smtp:// or smtps://user:password@host:port, the password percent-encoded", None),
    )


def scanner_settings() -> ScannerSettings:
    return ScannerSettings(
        redis_url=_read("REDIS_URL", _redis_url, "a redis:// or rediss:// URL"),
        redis_self_signed=_read("BRIDGE_REDIS_SELF_SIGNED", _flag, "true or false", False),
        base_url=_read("BASE_URL", _base_url, "the public address without a path, such as https://a11y.example.org"),
        allowed_networks=_read("BRIDGE_ALLOWED_NETWORKS", _each(ip_network), "CIDRs separated by commas", ()),
        ca_bundle=ca_bundle(),
    )


# The command `scan` reads these two alone.
def ca_bundle() -> str | None:
    path: str | None = _read("BRIDGE_CA_BUNDLE", _pem_file, "the path of a PEM file with CA certificates", None)
    return path


def scanner_memory() -> int:
    return int(_read("BRIDGE_SCANNER_MEMORY", _megabytes, f"a number of MB, at least {_LEAST_MEMORY}", 512))


def settings_or_exit() -> Settings:
    try:
        return settings()
    except SettingError as error:
        sys.exit(f"a11y-bridge cannot start: {error}")


def _read(name: str, parse: Callable[[str], Any], expected: str, default: object = _REQUIRED) -> Any:
    text = os.environ.get(name, "").strip()
    if not text and default is _REQUIRED:
        raise SettingError(f"{name} is not set. It must be {expected}.")
    try:
        return parse(text) if text else default
    except (ValueError, OSError):
        raise SettingError(f"{name} must be {expected}.") from None


def _expect(condition: object) -> None:
    if not condition:
        raise ValueError


def _url(text: str, *schemes: str) -> SplitResult:
    url = urlsplit(text)
    _expect(url.scheme in schemes and url.port != 0)
    return url


def _database_url(text: str) -> str:
    if text.startswith("sqlite:///"):
        _expect(text.removeprefix("sqlite:///") not in ("", ":memory:"))
        return text
    _url(text, "postgres", "postgresql")
    _, rest = text.split("://", 1)
    return f"postgresql+psycopg://{rest}"


def _redis_url(text: str) -> str:
    _url(text, "redis", "rediss", "unix")
    _expect("://" in text)
    return text


def _base_url(text: str) -> str:
    url = _url(text, "http", "https")
    _expect(url.hostname and url.path in ("", "/") and not (url.query or url.fragment or url.username))
    return f"{url.scheme}://{url.netloc}"


def _smtp(text: str) -> Smtp:
    url = _url(text, "smtp", "smtps")
    host, user, password = url.hostname or "", unquote(url.username or ""), unquote(url.password or "")
    _expect(host and (user + password).isascii())
    on_loopback = re.fullmatch(r"localhost|::1|127(\.\d+){3}", host)
    security, port = ("tls", 465) if url.scheme == "smtps" else ("none", 25) if on_loopback else ("starttls", 587)
    sender = _read("MAIL_FROM", _sender, "the sender of e-mails, such as a11y@example.org")
    return Smtp(host, url.port or port, security, user, password, sender)


def _sender(text: str) -> str:
    name, address = parseaddr(text)
    return formataddr((name, ascii_address(mail_address(address))))


def _long_text(text: str) -> str:
    _expect(len(text) >= 32)
    return text


def _pem_file(path: str) -> str:
    ssl.create_default_context(cafile=path)
    return path


def _flag(text: str) -> bool:
    _expect(text.lower() in ("true", "1", "false", "0"))
    return text.lower() in ("true", "1")


def _count(text: str) -> int:
    _expect(int(text) >= 0)
    return int(text)


def _megabytes(text: str) -> int:
    """Also as `1024 MB` or `2G`."""
    number, unit = re.findall(r"^(\d{1,7}) ?(?:([mg])i?b?)?$|$", text.lower())[0]
    _expect((megabytes := int(number) * (1024 if unit == "g" else 1)) >= _LEAST_MEMORY)
    return megabytes


def _seconds(text: str) -> float:
    _expect(math.isfinite(seconds := float(text)) and 0 <= seconds <= 100 * _YEAR)
    return seconds


def _positive(text: str) -> float:
    _expect(seconds := _seconds(text))
    return seconds


def _each(parse: Callable[[str], Any]) -> Callable[[str], tuple[Any, ...]]:
    return lambda text: tuple(parse(part.strip()) for part in text.rstrip(",").split(","))
