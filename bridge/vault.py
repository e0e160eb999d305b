"""Encryption at rest, for what must be read back: signing secrets, chat URLs, mails, remembered answers."""

import base64
import hmac
from contextlib import suppress
from functools import cache

from cryptography.fernet import Fernet, InvalidToken

from bridge.config import settings
from bridge.errors import Problem
from bridge.language import Phrase

WRONG_KEY = Phrase("A stored secret cannot be read, because SECRET_KEY is not the one that it was stored with.")


class WrongKey(Problem):
    status, code = 503, "wrong_secret_key"


def seal(text: str) -> str:
    return _cipher(settings().secret_key).encrypt(text.encode()).decode()


def unseal(sealed: str) -> str:
    return _open(sealed)[0]


def under_newest_key(sealed: str) -> str:
    text, key = _open(sealed)
    return sealed if key == settings().secret_key else seal(text)


def _open(sealed: str) -> tuple[str, str]:
    for key in filter(None, (settings().secret_key, settings().old_secret_key)):
        with suppress(InvalidToken):
            return _cipher(key).decrypt(sealed).decode(), key
    raise WrongKey(WRONG_KEY)


@cache
def _cipher(secret_key: str) -> Fernet:
    # Derived, so that cookies and stored secrets never share key material.
    return Fernet(base64.urlsafe_b64encode(hmac.digest(secret_key.encode(), b"a11y-bridge at rest", "sha256")))
