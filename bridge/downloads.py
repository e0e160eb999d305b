"""The names of files that people download. Pure."""

import re
import unicodedata

from bridge.accounts.actor import LIVE

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def name(title: str, mode: str, suffix: object) -> str:
    """Without an extension. Test data does not pass for live data."""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFC", title).lower().translate(_UMLAUTS))
    words = "-".join(re.findall(r"[a-z0-9]+", plain.encode("ascii", "ignore").decode()))[:80].rstrip("-")
    return f"{words}-{suffix}" if mode == LIVE else f"test-{words}-{suffix}"


def headers(file_name: str, content_type: str) -> dict[str, str]:
    return {"Content-Type": content_type, "Content-Disposition": f'attachment; filename="{file_name}"'}
