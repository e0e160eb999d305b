"""The request's JSON, whatever content type it claims."""

import json
import re
from typing import Any, NoReturn

from flask import request
from marshmallow import Schema

from bridge.errors import Problem, TooLarge, UnsupportedBody
from bridge.schemas import Verbatim

LIMIT = 32 * 1024 * 1024
# Once parsed, a value takes 60 bytes or more however short it is written, and an object or a new name 200.
MOST_VALUES = 2_000_000
MOST_OBJECTS = 750_000
MOST_NAMES = 250_000
_SLICE = 1024 * 1024
_NAME = re.compile(rb'"[^"]*+"(?=\s*+:)')
_FORM = re.compile(rb"[\w%.\[\]-]+=")


def raw() -> bytes:
    # One byte more, to tell a chunked body that is too long from one that just fits.
    request.max_content_length = LIMIT + 1
    if (request.content_length or 0) > LIMIT or len(content := request.get_data(cache=False)) > LIMIT:
        raise TooLarge("The body is larger than 32 MB. Send the pages in several requests.")
    return content


def parse(content: bytes, schema: Schema) -> Any:
    """A blank body is an empty object."""
    if request.mimetype.startswith("multipart/"):
        raise UnsupportedBody("Send the JSON itself as the body, not as an upload. With curl: --data-binary @file.")
    if request.content_encoding not in (None, "", "identity"):
        raise UnsupportedBody("Send the body without compression.")
    if _FORM.match(content):
        raise UnsupportedBody(
            "The body is form-encoded, which loses empty lists. Send JSON; in WordPress, use wp_json_encode."
        )
    if _has_too_many_values(content):
        raise TooLarge("The body holds too many values. Send the pages in several requests.")
    slim = schema.slim if isinstance(schema, Verbatim) else None
    try:
        return json.loads(content, parse_constant=_refuse, object_hook=slim)
    except UnicodeDecodeError as error:
        raise Problem(
            f"The body is not UTF-8 (at byte {error.start}). Save it as UTF-8.", code="invalid_json"
        ) from None
    except RecursionError:
        raise Problem("The body is nested too deeply.", code="invalid_json") from None
    except ValueError as error:
        if isinstance(error, json.JSONDecodeError) and not error.doc.strip():
            return {}
        raise Problem(f"The body is not valid JSON: {error}.", code="invalid_json") from None


def _has_too_many_values(content: bytes) -> bool:
    """Counts without parsing, so a comma or bracket counts inside a text too."""
    objects = content.count(b"{")
    values = objects + content.count(b"[") + content.count(b",")
    if objects > MOST_OBJECTS or values > MOST_VALUES:
        return True
    names: set[bytes] = set()
    for start in range(0, len(content), _SLICE) if values > MOST_VALUES // 4 else ():
        names.update(_NAME.findall(content, start, start + _SLICE))
        if len(names) > MOST_NAMES:
            return True
    return False


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON value")
