"""The commonest reasons why our scanner fails a page. They are stored in English, and translated when shown. Pure."""

import re

from bridge.language import Phrase

STATUS = Phrase("The page answered with status %(status)s.")
NEEDS_LOGIN = Phrase("%(site)s asks for a user name and password (status 401).")
OFF_THE_SITE = Phrase("The page redirects to %(url)s, which is not on the site.")
NOT_LOADED = Phrase("The page did not load: %(cause)s")
STAND_IN = Phrase("A bot check or a maintenance page was shown in its place.")
STALE = Phrase("A cache still serves the page as it was before its last change. Empty the cache, and scan it again.")

_PATTERNS = {
    one.template: re.compile(re.sub(r"%\\\((\w+)\\\)s", r"(?P<\1>.+)", re.escape(one)))
    for one in (STATUS, NEEDS_LOGIN, OFF_THE_SITE, NOT_LOADED, STAND_IN, STALE)
}


def recognised(error: str) -> str:
    """As a phrase that `say` can translate, if it is one of these."""
    matches = ((template, pattern.fullmatch(error)) for template, pattern in _PATTERNS.items())
    return next((Phrase(template, **match.groupdict()) for template, match in matches if match), error)
