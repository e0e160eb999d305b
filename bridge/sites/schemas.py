"""Sites and tokens as JSON."""

import re
from typing import Any

from marshmallow import ValidationError, fields

from bridge.accounts.actor import MODES
from bridge.fields import Choice, Items, Text, Time, Timezone, Whole, about, kind
from bridge.language import Phrase
from bridge.schemas import Extended, In, Out
from bridge.sites import addresses
from bridge.sites.schedule import SCHEDULES
from bridge.sites.sites import Site

MOST_HOSTS = 1000
MOST_PATTERNS = 100
MOST_PAGES = 2000
SILENCE = about("After so many days without a scan, the site is silent. null means never.")


class WebAddress(Text):
    """Shown as a link, so no other scheme gets in. A bare host name means https."""

    def __init__(self, **options: Any) -> None:
        super().__init__(2000, **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        address = super()._deserialize(value)
        if re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?(/|$)", address):
            address = f"https://{address}"
        if not re.fullmatch(r"https?://(\[[\da-f:]+\]|\w[\w.-]*)(:\d{1,5})?([/?#]\S*)?", address, re.IGNORECASE):
            raise ValidationError(Phrase("Enter a web address, such as https://example.org/."))
        return address


class Host(Text):
    """`shop.example.org`, also with a port or pasted as an address."""

    def __init__(self, **options: Any) -> None:
        super().__init__(2000, **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        written = super()._deserialize(value)
        host = addresses.host_of(written if "://" in written else f"https://{written}")
        if not host or not re.fullmatch(r"(\[[\da-f:]+\]|\w[\w.-]*)(:\d+)?", host):
            raise ValidationError(Phrase("Enter a host name, such as shop.example.org."))
        return host


class PathPattern(Text):
    """`/shop/*`, also without its first slash or pasted as an address."""

    def __init__(self) -> None:
        super().__init__(500, required=True)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        pattern = re.sub(r"(?i)^https?://[^/?]*", "", super()._deserialize(value))
        if not pattern.strip("/*"):
            raise ValidationError(Phrase("This would exclude every page. Enter a path, such as /shop/."))
        return pattern if pattern.startswith(("/", "*")) else f"/{pattern}"


class SitePatch(In):
    name = Text(200, required=True)
    url = WebAddress(required=True)
    timezone = Timezone(
        64, allow_none=True, metadata=about("With null it is the organisation's, and times need their offset.")
    )
    review_interval_days = Whole(1, 3650, allow_none=True, metadata=about("null turns the review reminder off."))
    silence_days = Whole(1, 3650, allow_none=True, metadata=SILENCE)
    other_hosts = Items(Host(), MOST_HOSTS, metadata=about("Further hosts whose pages belong to the site."))
    scan_schedule = Choice(SCHEDULES, metadata=about("When the service's own scanner scans it; off by default."))
    max_pages = Whole(1, MOST_PAGES, metadata=about("The most pages in one such scan; 200 by default."))
    # marshmallow takes fields out of the class, so this one does not hide its option of the same name.
    exclude = Items(  # type: ignore[assignment]
        PathPattern(), MOST_PATTERNS, metadata=about("Paths that it leaves out; `*` stands for any text.")
    )


class SiteIn(SitePatch):
    silence_days = Whole(1, 3650, allow_none=True, load_default=14, metadata=SILENCE)
    review_interval_days = Whole(
        1, 3650, allow_none=True, load_default=365, metadata=about("null turns the review reminder off.")
    )


class SiteBrief(Out):
    id = fields.String()
    name = fields.String()
    url = fields.String()


class SiteOut(SiteBrief):
    object = kind("site")
    timezone = fields.String(allow_none=True)
    review_interval_days = fields.Integer(allow_none=True)
    silence_days = fields.Integer(allow_none=True)
    other_hosts = fields.List(fields.String())
    scan_schedule = Choice(SCHEDULES)
    max_pages = fields.Integer()
    exclude = fields.List(fields.String())  # type: ignore[assignment]
    next_scan_at = Time(allow_none=True)
    last_contact_at = Time(allow_none=True, metadata=about("The last scan or declaration in the caller's mode."))
    created_at = Time()


def as_seen_in(mode: str, site: Site) -> Extended:
    return Extended(site, last_contact_at=site.last_contact_at(mode))


class TokenIn(In):
    name = Text(200, load_default="Token")
    mode = Choice(MODES, metadata=about("The key's mode, unless a live key asks for TEST."))


class TokenOut(Out):
    object = kind("token")
    id = fields.String()
    site_id = fields.String()
    name = fields.String()
    mode = Choice(MODES)
    last_four = fields.String()
    created_at = Time()


class NewTokenOut(TokenOut):
    token = fields.String(metadata=about("Shown this once."))
