"""The allowlists. `inert` has the last word, so safety never rests on the rewriting before it."""

import nh3

_TAGS = (nh3.ALLOWED_TAGS - {"map", "area"}) | {"address", "section", "tfoot", "video", "audio", "source", "track"}
_UNREAD = {"script", "style", "noscript", "template", "noembed", "noframes", "xml", "select", "textarea", "datalist"}
_ATTRIBUTES = {
    **nh3.ALLOWED_ATTRIBUTES,
    "*": {"id", "lang", "dir", "title", "hidden", "aria-label", "aria-labelledby", "aria-describedby", "aria-hidden"},
    "ol": {"start", "type", "reversed"},
    "li": {"value"},
    "th": nh3.ALLOWED_ATTRIBUTES["th"] | {"abbr"},
    "time": {"datetime"},
    "details": {"open"},
    "video": {"src", "poster", "controls", "preload", "width", "height"},
    "audio": {"src", "controls", "preload"},
    "source": {"src", "type"},
    "track": {"src", "kind", "srclang", "label", "default"},
}
_REWRITTEN_TAGS = {"main", "title", "svg", "iframe", "object", "embed", "form", "label", "button", "dialog"}
_REWRITTEN_ATTRIBUTES = {"name", "role", "style", "aria-controls", "aria-expanded", "src", "data"}

well_formed = nh3.Cleaner(
    tags=_TAGS | _REWRITTEN_TAGS,
    clean_content_tags=_UNREAD,
    attributes={**_ATTRIBUTES, "*": _ATTRIBUTES["*"] | _REWRITTEN_ATTRIBUTES},
    generic_attribute_prefixes={"data-"},
    link_rel=None,
).clean
inert = nh3.Cleaner(tags=_TAGS, attributes=_ATTRIBUTES, url_schemes={"http", "https", "mailto", "tel"}).clean
