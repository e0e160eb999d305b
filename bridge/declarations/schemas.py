"""Declarations as JSON."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from marshmallow import Schema, ValidationError, fields, missing, post_load, pre_load

from bridge import clock
from bridge.accounts.actor import MODES
from bridge.declarations.details import ASSESSMENTS, KINDS, STANDARD
from bridge.declarations.model import CONFORMANCE, OUTDATED_REASONS, STATUSES
from bridge.fields import Choice, Day, Flag, Line, Text, Time, about, kind
from bridge.language import LANGUAGES, Phrase
from bridge.scans.schemas import Criteria
from bridge.schemas import In, Out, Update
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


class PastDay(Day):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> date:
        if (day := super()._deserialize(value)) > clock.now().date() + timedelta(days=1):
            raise ValidationError(Phrase("This date is in the future."))
        return day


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
    assessed_at = PastDay(metadata=about("The day of the assessment that the statement rests on."))
    public_url = WebAddress()
    known_criteria = Criteria(metadata=about("The failed criteria that the statement admits."))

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
    status = Choice(
        STATUSES, metadata=about("unconfirmed: it has `presumed_criteria`. unchecked: no scan has completed.")
    )
    withdrawn_at = Time(allow_none=True)
    html = fields.String(metadata=about("Sanitised."))
    conformance_status = Choice(CONFORMANCE, allow_none=True)
    assessed_at = fields.Date(allow_none=True)
    public_url = fields.String(allow_none=True)
    hosted_url = fields.String(allow_none=True, metadata=about("The public page for this locale's version in force."))
    known_criteria = fields.List(fields.String(), allow_none=True)
    confirmed_criteria = fields.List(fields.String(), metadata=about("By reviews of this and earlier versions."))
    published_at = Time(attribute="created_at")
    reviewed_at = Time(allow_none=True)
    outdated = fields.Boolean()
    outdated_at = Time(allow_none=True)
    outdated_reason = Choice(tuple(OUTDATED_REASONS), allow_none=True)
    outdated_criteria = fields.List(fields.String(), metadata=about("Failed criteria that this version does not know."))
    presumed_criteria = fields.Function(
        lambda declaration: declaration.presumed_criteria or [],
        metadata=about(
            "Failed criteria that it is not outdated for only because they were open when it came.",
            type="array",
            items={"type": "string"},
        ),
    )


def _optional(description: str) -> dict[str, Any]:
    return {"load_default": None, "allow_none": True, "metadata": about(description)}


class _Details(Schema):
    kind = Choice(KINDS, **_optional("It decides which parts the statement has."))
    hosted = Flag(load_default=False, metadata=about("Offers the version in force on a public page."))
    language = Choice(tuple(LANGUAGES), **_optional("Of these texts. A draft in the other language marks them."))
    name = Line(200, **_optional("Of the body or the business."))
    standard = Line(200, **_optional(f"Without one: {STANDARD}."))
    contact = Text(2000, **_optional("Where visitors report barriers."))
    enforcement_body = Text(2000, **_optional("For a business, the market surveillance authority."))
    legal_basis = Line(500, **_optional("For a public body."))
    assessment = Choice(ASSESSMENTS, **_optional("For a public body: who assessed the site."))
    assessor = Line(200, **_optional("For a public body: their name."))
    assessed_on = PastDay(**_optional("For a public body: the day of that assessment."))
    mostly_unmet = Flag(load_default=False, metadata=about("For a public body: says that the site is not compliant."))
    enforcement_procedure = Text(4000, **_optional("For a public body: replaces our words on the procedure."))
    easy_language_url = WebAddress(**_optional("For a public body."))
    sign_language_url = WebAddress(**_optional("For a public body."))
    service_description = Text(10_000, **_optional("For a business: what it offers."))
    service_use = Text(10_000, **_optional("For a business: how the service works."))
    measures = Text(10_000, **_optional("For a business: how it meets the requirements."))
    lists_barriers = Flag(load_default=False, metadata=about("For a business: adds the status and the barriers."))


class DetailsOut(_Details, Out):
    object = kind("declaration_details")
    missing = fields.List(fields.String(), metadata=about("The details that a whole statement still needs."))

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.load_default = missing
        super().on_bind_field(field_name, field_obj)


class DetailsIn(_Details, In):
    @pre_load
    def _without_blanks(self, data: Any, **_: Any) -> Any:
        """What was read can be sent back."""
        if not isinstance(data, dict):
            return data
        given = ((name, value) for name, value in data.items() if name not in ("object", "missing"))
        return {name: value for name, value in given if value is not None and str(value).strip()}
