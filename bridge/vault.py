"""Encryption at rest, for what must be read back: signing secrets, chat URLs, mails, remembered answers."""

import base64
import hmac
from contextlib import suppress
from functools import cache

from cryptography.fernet import Fernet, InvalidToken, MultiFernet

from bridge.config import settings
from bridge.errors import Problem
from bridge.language import Phrase

WRONG_KEY = Phrase("A stored secret cannot be read, because SECRET_KEY is not the one that it was stored with.")


class WrongKey(Problem):
    status, code = 503, "wrong_secret_key"


def seal(text: str) -> str:
    return _keys().encrypt(text.encode()).decode()


def unseal(sealed: str) -> str:
    try:
        return _keys().decrypt(sealed).decode()
    except InvalidToken:
        raise WrongKey(WRONG_KEY) from None


def under_newest_key(sealed: str) -> str:
    """Seals a value again, unless it is under SECRET_KEY already."""
    with suppress(InvalidToken):
        _cipher(settings().secret_key).decrypt(sealed)
        return sealed
    return seal(unseal(sealed))


def _keys() -> MultiFernet:
    return MultiFernet([_cipher(key) for key in (settings().secret_key, settings().old_secret_key) if key])


@cache
def _cipher(secret_key: str) -> Fernet:
    # Derived, so that cookies and stored secrets never share key material.
    return Fernet(base64.urlsafe_b64encode(hmac.digest(secret_key.encode(), b"a11y-bridge at rest", "sha256")))
