"""Gets past a page cache that still holds a page from before its last change. The page must say when it was made."""

import re
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from urllib.parse import urldefrag

from bridge.scanner.browser import Response
from bridge.scans import page_errors

# A minifier may take the quotes off, or sort the attributes.
RENDERED = re.compile(rb"<meta(?=[^<>]{0,40}a11y-bridge-rendered)[^<>]{1,40}content=[\"']?(\d{1,12})[^<>]{0,40}>")
_PARAMETER = "a11y-bridge-fresh"


async def since(changed_at: int, document: Response, fetch: Callable[[str], Awaitable[Response]]) -> Response:
    """The document, or a fresh one under its address, or an error. Both times are whole seconds of the site's clock."""
    if (made := _rendered_at(document)) is None or made > changed_at:
        return document
    url = urldefrag(document.url).url
    fresh = await fetch(f"{url}{'&' if '?' in url else '?'}{_PARAMETER}={secrets.token_hex(4)}")
    if (_rendered_at(fresh) or 0) < changed_at:
        return Response(document.url, error=page_errors.STALE)
    return replace(fresh, url=document.url)


def _rendered_at(document: Response) -> int | None:
    found = RENDERED.search(document.body)
    return int(found[1]) if found else None
