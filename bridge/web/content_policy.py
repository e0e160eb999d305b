"""The content security policy. An inline script or style is allowed by its hash, and only on the page that holds it."""

import base64
import hashlib

from flask import g
from markupsafe import Markup

_NOTHING = "default-src 'none'; frame-ancestors 'none'; base-uri 'none'"
_WITHOUT_SCRIPTS = (
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)


def inline_script(source: str) -> Markup:
    g.script_hashes = [*g.get("script_hashes", ()), _hash(source)]
    g.content_policy = f"{_WITHOUT_SCRIPTS}; script-src {' '.join(g.script_hashes)}; connect-src 'self'"
    return Markup(f"<script>{source}</script>")


def allow_style(style: str) -> None:
    g.content_policy = _WITHOUT_SCRIPTS.replace("style-src 'self'", f"style-src {_hash(style)}")


def for_statement(style: str) -> None:
    """Its author's images and videos, such as one in sign language, stay where they are."""
    g.content_policy = f"{_NOTHING}; form-action 'none'; style-src {_hash(style)}; img-src https:; media-src https:"


def header() -> str:
    return str(g.get("content_policy", _WITHOUT_SCRIPTS))


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
