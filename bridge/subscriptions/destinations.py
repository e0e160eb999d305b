"""Where a subscription sends to, and how much of that may be shown. A chat's URL is the key to its channel."""

import re
from urllib.parse import unquote, urlsplit

from bridge import vault
from bridge.config import settings
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.outbound import outcome
from bridge.subscriptions.model import CHATS, EMAIL, MAILTO, Subscription

MASK = "…"
_SECRET_PARAMETER = re.compile(r"(?i)([?&][^=&]{0,40}?(?:pass|pw|secret|token|key|sig|auth|code)[^=&]{0,40}=)[^&]+")


def set_up(subscription: Subscription, url: str | None, format: str) -> None:
    """Without a `url` only the format changes. What was masked then stays so."""
    shown = url or subscription.url
    if format == EMAIL and not settings().smtp:
        raise Invalid.field("format", outcome.SMTP_UNSET)
    if format == EMAIL and not shown.startswith(MAILTO):
        raise Invalid.field("url", Phrase("Enter one e-mail address, such as name@example.org."))
    if format != EMAIL and shown.startswith(MAILTO):
        raise Invalid.field("url", Phrase("An e-mail address needs the format email. Others begin with https://."))
    if url and _is_masked(url):
        raise Invalid.field("url", Phrase("This address is masked. Enter the whole one."))
    subscription.format = format
    if url:
        subscription.url, subscription.sealed_url = url, None
    if format in CHATS and not subscription.sealed_url:
        subscription.url, subscription.sealed_url = host_only(shown), vault.seal(shown)


def host_only(url: str) -> str:
    if url.startswith(MAILTO):
        return f"{MAILTO}{MASK}@{url.rpartition('@')[2]}"
    return f"https://{urlsplit(url).netloc}/{MASK}"


def without_secrets(url: str) -> str:
    """Masks the query's values whose names suggest a credential."""
    return _SECRET_PARAMETER.sub(rf"\1{MASK}", url)


def _is_masked(url: str) -> bool:
    """Also with text added, and as a browser or an editor may have rewritten it."""
    return MASK in url or unquote(urlsplit(url).path).startswith((f"/{MASK}", "/..."))


def without_url(answer: str, url: str) -> str:
    """Error pages often quote the address that was asked for."""
    rest = url.split(urlsplit(url).netloc, 1)[1]
    for part in sorted(re.findall(r"[\w%-]{6,}", f"{rest} {unquote(rest)}"), key=len, reverse=True):
        answer = answer.replace(part, MASK)
    return answer
