"""The few scripts that improve a page. Each is allowed by its hash, and only on a page that holds it."""

import base64
import hashlib

from flask import g
from markupsafe import Markup
from werkzeug import Response


def inline(source: str) -> Markup:
    g.script_hash = base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
    return Markup(f"<script>{source}</script>")


def allow(response: Response) -> None:
    """Adds the page's script to the content security policy that the response has."""
    if "script_hash" in g:
        response.headers["Content-Security-Policy"] += f"; script-src 'sha256-{g.script_hash}'; connect-src 'self'"
