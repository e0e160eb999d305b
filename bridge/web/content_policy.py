"""The content security policy. A script is allowed by its hash, and only on the page that holds it."""

import base64
import hashlib

from flask import g
from markupsafe import Markup

_WITHOUT_SCRIPTS = (
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)


def inline_script(source: str) -> Markup:
    g.script_hash = base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
    return Markup(f"<script>{source}</script>")


def header() -> str:
    if "script_hash" not in g:
        return _WITHOUT_SCRIPTS
    return f"{_WITHOUT_SCRIPTS}; script-src 'sha256-{g.script_hash}'; connect-src 'self'"
