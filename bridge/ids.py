"""Ids are ULIDs, so ordering by id is ordering by age. Credentials are random text, stored as hashes."""

import hashlib
import secrets
from datetime import datetime

from ulid import ULID

PATTERN = r"^[0-9A-HJKMNP-TV-Z]{26}$"


def new() -> str:
    return str(ULID())


def after(last: str | None) -> str:
    """A new id that sorts after `last`."""
    made = new()
    return made if not last or made > last else str(ULID.from_int(int(ULID.from_str(last)) + 1))


def derived(*parts: str) -> str:
    """An id that is the same for the same parts."""
    return str(ULID.from_int(int(digest("\0".join(parts))[:31], 16)))


def first_at(moment: datetime) -> str:
    """The lowest id that can be made at `moment`; lets a primary key serve as the index on time."""
    milliseconds = max(0, int(moment.timestamp() * 1000))
    return str(ULID.from_int(milliseconds << 80))


def new_credential(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(24)}"


def digest(text: str) -> str:
    """A fast hash is enough for credentials, which hold 192 random bits."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
