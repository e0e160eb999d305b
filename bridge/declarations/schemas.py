"""Declarations as JSON."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from marshmallow import ValidationError, fields, post_load, validates

from bridge import clock
from bridge.accounts.actor import MODES
from bridge.declarations.model import CONFORMANCE, OUTDATED_REASONS
from bridge.fields import Choice, Day, Text, Time, about, kind
from bridge.scans.schemas import Criteria
from bridge.schemas import Out, Update
from bridge.sites.schemas import SiteBrief, WebAddress

LONGEST = 200_000  # characters; every event carries the whole text


class Locale(Text):
    """`de_DE_formal` and `de-de` become `de-DE`: how readers are addressed makes no second declaration."""

    def __init__(self, **options: Any) -> None:
        super().__init__(40, **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        written = super()._deserialize(value).lower().replace("_", "-").removesuffix(".utf-8")
        if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{1,8})*", written):
            raise ValidationError("Expected a locale such as de, de_DE or en-GB.")
        language, *rest = (part for part in written.split("-") if part not in ("formal", "informal"))
        return "-".join([language, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])


@dataclass(frozen=True)
class Posted:
    """A declaration as it was sent, before sanitising."""

    locale: str
    markdown: str | None = None
    html: str | None = None
    conformance_status: str | None = None
    assessed_at: date | None = None
    public_url: str | None = None
    known_criteria: list[str] | None = None


class DeclarationIn(Update):
    markdown = Text(LONGEST, metadata=about("The statement. Send this or `html`."))
    html = Text(LONGEST)
    locale = Locale(load_default="de")
    conformance_status = Choice(CONFORMANCE)
    assessed_at = Day(metadata=about("The day of the assessment that the statement rests on."))
    public_url = WebAddress()
    known_criteria = Criteria(metadata=about("The failed criteria that the statement admits."))

    @validates("assessed_at")
    def _not_in_the_future(self, value: Any, **_: Any) -> None:
        if value > clock.now().date() + timedelta(days=1):
            raise ValidationError("This date is in the future.")

    @post_load
    def _one_text(self, values: dict[str, Any], **_: Any) -> Posted:
        if ("markdown" in values) == ("html" in values):
            raise ValidationError("Send either markdown or html.", "markdown")
        return Posted(**values)


class ReviewIn(Update):
    confirmed_criteria = Criteria(
        metadata=about("Failed criteria that the text covers. With this list, even empty, a manual mark ends too.")
    )


class DeclarationOut(Out):
    object = kind("declaration")
    id = fields.String()
    mode = Choice(MODES)
    site = fields.Nested(SiteBrief)
    locale = fields.String()
    version = fields.Integer()
    revision = fields.Integer(metadata=about("Rises with each event of a site's locale. The highest is the latest."))
    current = fields.Boolean()
    withdrawn_at = Time(allow_none=True)
    html = fields.String(metadata=about("Sanitised."))
    conformance_status = Choice(CONFORMANCE, allow_none=True)
    assessed_at = fields.Date(allow_none=True)
    public_url = fields.String(allow_none=True)
    known_criteria = fields.List(fields.String(), allow_none=True)
    confirmed_criteria = fields.List(fields.String(), metadata=about("By reviews of this and earlier versions."))
    published_at = Time(attribute="created_at")
    reviewed_at = Time(allow_none=True)
    outdated = fields.Boolean()
    outdated_at = Time(allow_none=True)
    outdated_reason = Choice(tuple(OUTDATED_REASONS), allow_none=True)
    outdated_criteria = fields.List(fields.String(), metadata=about("Failed criteria that this version does not know."))
