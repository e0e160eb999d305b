"""The sanitiser through which versions without a `text_digest` went. Only it can tell that one is posted again."""

import nh3

_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"address", "section", "tfoot"},
    attributes={**nh3.ALLOWED_ATTRIBUTES, "*": {"lang", "dir", "title"}},
    url_schemes={"http", "https", "mailto", "tel"},
)


def from_html(html: str) -> str:
    return _cleaner.clean(html).strip()
