"""The kinds of schema that every subject's own are made from: bodies, queries and answers."""

from collections.abc import Mapping
from typing import Any

from marshmallow import EXCLUDE, RAISE, Schema, ValidationError, fields, pre_load

from bridge.errors import Invalid
from bridge.fields import Flag


def load(schema: Schema, data: Any) -> Any:
    try:
        return schema.load(data)
    except ValidationError as error:
        raise Invalid(error.messages_dict) from None


class Out(Schema):
    """An answer. It always has its members, but for the `optional` ones, and may gain more."""

    optional: tuple[str, ...] = ()

    class Meta:
        unknown = EXCLUDE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = field_name not in self.optional


class Extended:
    """An object with further members, for one answer."""

    def __init__(self, subject: object, **members: object) -> None:
        self._subject = subject
        vars(self).update(members)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._subject, name)


class In(Schema):
    """A body that manages something. Unknown fields are refused, as a misspelt filter would widen it."""

    error_messages = {"type": "Expected a JSON object."}

    @pre_load
    def _empty_array_is_empty_object(self, data: Any, **_: Any) -> Any:
        return {} if data == [] else data


class Update(In):
    """A body that a site reports. Database rows are sent as they are, with spare columns and empty cells."""

    class Meta:
        unknown = EXCLUDE

    @pre_load
    def _drop_empty_cells(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        # WordPress functions answer `false` for "there is none"; only a flag can mean it.
        return {
            name: value
            for name, value in data.items()
            if value not in (None, "") and (value is not False or isinstance(self.fields.get(name), Flag))
        }


class Query(Update):
    """A query string. An empty value is none, and an unknown name is refused: it may be a misspelt filter."""

    class Meta:
        unknown = RAISE


class Verbatim(Schema):
    """JSON in another program's format, which passes unchanged."""

    def slim(self, members: dict[str, Any]) -> dict[str, Any]:
        """What to keep of each object during parsing. Dropping the rest at once saves its memory."""
        return members

    def dump(self, obj: Any, **_: Any) -> Any:
        return obj

    def load(self, data: Any, **_: Any) -> Any:
        return data
