"""marshmallow fields that read values the way PHP, shells and people really send them."""

import re
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from typing import Any

from marshmallow import ValidationError, fields, validate

from bridge import clock, ids, text
from bridge.language import Phrase

MOST_ERRORS = 20


def about(description: str, **more: Any) -> dict[str, Any]:
    return {"description": description, **more}


def kind(name: str) -> fields.String:
    """The `object` member of an answer."""
    return fields.String(dump_default=name, metadata={"enum": [name]})


class Text(fields.String):
    """Trimmed and storable. Past `limit` it is refused, or with `cut` shortened."""

    def __init__(self, limit: int, *, cut: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.limit, self.cut = limit, cut
        if not cut:
            self.metadata = {"maxLength": limit, **self.metadata}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if type(value) not in (str, int, float):
            raise ValidationError("Expected text.")
        cleaned = text.clean(str(value)).strip()
        if len(cleaned) > self.limit and not self.cut:
            raise ValidationError(Phrase("Use at most %(limit)d characters.", limit=self.limit))
        if self.required and not cleaned:
            raise ValidationError(Phrase("Fill in this field."))
        return text.shorten(cleaned, self.limit)


class Line(Text):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        return text.one_line(super()._deserialize(value))


class Email(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(254, **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        try:
            return text.mail_address(super()._deserialize(value))
        except ValueError:
            raise ValidationError(Phrase("Enter one e-mail address, such as name@example.org.")) from None


class Timezone(Text):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        name = super()._deserialize(value)
        try:
            return (name and clock.zone(name) and clock.zone_names().get(name.lower(), name)) or None
        except ValueError:
            raise ValidationError(Phrase("Enter a time zone, such as Europe/Berlin or +01:00.")) from None


class Choice(fields.String):
    """One of a few words, in any case."""

    def __init__(self, choices: tuple[str, ...], **options: Any) -> None:
        super().__init__(validate=validate.OneOf(choices), **options)
        self.spellings = {choice.lower(): choice for choice in choices}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        return self.spellings.get(str(value).strip().lower(), "")


class Flag(fields.Boolean):
    falsy = fields.Boolean.falsy | {""}  # PHP's (string) false


class Whole(fields.Integer):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        self.refusal = Phrase("Enter a whole number from %(least)d to %(most)d.", least=least, most=most)
        self.range = range(least, most + 1)
        super().__init__(**options)
        self.metadata = {"minimum": least, "maximum": most, **self.metadata}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        digits = re.fullmatch(r"(\d{1,12})(\.0+)?", str(value).strip(), re.ASCII)
        if not digits or int(digits[1]) not in self.range:
            raise ValidationError(self.refusal)
        return int(digits[1])


class Identifier(fields.String):
    def __init__(self, **options: Any) -> None:
        super().__init__(validate=validate.Regexp(ids.PATTERN, error="This is not one of our ids."), **options)


class Items(fields.List[Any]):
    """A list, also as the object with digit keys that PHP makes of an array with gaps."""

    def __init__(self, inner: fields.Field[Any], most: int, **options: Any) -> None:
        super().__init__(inner, **options)
        self.most = most
        self.metadata = {"maxItems": most, **self.metadata}

    @staticmethod
    def without_gaps(value: Any) -> Any:
        return list(value.values()) if isinstance(value, dict) and all(map(str.isdigit, value)) else value

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        value = self.without_gaps(value)
        if not isinstance(value, list):
            raise ValidationError("Expected a list.")
        if len(value) > self.most:
            counts = {"most": f"{self.most:,}", "count": f"{len(value):,}"}
            raise ValidationError(Phrase("At most %(most)s entries are accepted; this has %(count)s.", **counts))
        items, errors = [], {}
        for position, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                errors[position] = error.messages
                if len(errors) == MOST_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return items


class Time(fields.Field[datetime]):
    """Written as ISO 8601 in UTC. Only with `local` may a time that is read lack its zone."""

    def __init__(self, *, local: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.local = local

    def _serialize(self, value: datetime | None, *_: Any, **__: Any) -> str | None:
        return clock.iso(value) if value else None

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> datetime:
        moment = _read_time(value, "Expected a time such as 2026-09-13T08:14:00+00:00, or Unix time.")
        if not (moment.tzinfo or self.local):
            raise ValidationError("This time has no timezone. Add an offset, as in 2026-09-13T08:14:00Z.")
        return moment


class Day(fields.Date):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> date:
        # With dots the day comes first wherever they are used; with slashes it may not.
        if dotted := re.fullmatch(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4})", str(value).strip()):
            value = f"{dotted[3]}-{dotted[2]:0>2}-{dotted[1]:0>2}"
        return _read_time(value, Phrase("Expected a date such as 2026-09-13.")).date()


def _read_time(value: Any, expected: str) -> datetime:
    try:
        moment = _parse_time(value)
    except (ValueError, OverflowError, OSError, KeyError):
        raise ValidationError(expected) from None
    if not 1970 <= moment.year < 3000:
        raise ValidationError(expected)
    return moment


def _parse_time(value: Any) -> datetime:
    if isinstance(value, dict):  # json_encode(new DateTime)
        return datetime.fromisoformat(str(value["date"])).replace(tzinfo=clock.zone(str(value["timezone"])))
    written = str(value).strip()
    if re.fullmatch(r"0|\d{9,13}(\.\d+)?", written):
        number = float(written)
        return datetime.fromtimestamp(number / 1000 if number > 1e11 else number, UTC)  # JavaScript counts milliseconds
    if re.match(r"[A-Z][a-z]{2}, ", written):
        return parsedate_to_datetime(written)
    # In a query string, an offset's unescaped "+" arrives as a space.
    return datetime.fromisoformat(re.sub(r"(T[\d:.]+) (\d\d:?\d\d)$", r"\1+\2", written.upper()))
