"""The OpenAPI description, made from the schemas that read and write the JSON."""

import inspect
import re
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from bridge import VERSION
from bridge.api import example_requests
from bridge.api.examples import examples
from bridge.api.operation import Operation
from bridge.api.problems import ProblemOut
from bridge.api.routing import Routes
from bridge.config import settings
from bridge.events import catalogue
from bridge.events.schemas import EventOut
from bridge.fields import Time, about, kind
from bridge.schemas import Verbatim

INTRODUCTION = """\
Send a site token or an organisation key as `Authorization: Bearer …`. A token reaches its own site's scans and \
declarations, and may write `current` for its site's id. A key reaches what its scopes allow. Each is `LIVE` or \
`TEST`, and the modes share only the sites.

Lists come as `data` and `next_cursor`, newest first unless they say otherwise. A list refuses a parameter that it \
does not know. Errors are `application/problem+json`.

A member of an answer can be `null` only where its type says so. Answers may gain members.

Every `POST` takes the header `Idempotency-Key`, with any text of your choice. For 24 hours, the same request with the \
same key and credential gets the first answer again, with `Idempotent-Replayed: true`, and changes nothing. Another \
request with that key is refused.

The examples expect your credential in `$KEY`, and each id in a variable of its name, such as `$SITE_ID`."""

IDEMPOTENCY = "For 24 hours, the same request with this key gets the same answer and changes nothing."
_PLACEHOLDER = re.compile(r"<(?:\w+:)?(\w+)>")

PROBLEMS = {
    400: "The body is not JSON.",
    401: "The credential is missing, unknown or revoked.",
    403: "The credential may not do this; see `missing_scopes`.",
    404: "There is no such object for this credential's organisation, site and mode.",
    409: "The request contradicts what is stored; see `code`.",
    413: "The body is larger than 32 MB.",
    415: "The body is a form or an upload.",
    422: "A field or parameter is wrong or unknown; see `errors`.",
    429: "The credential's rate limit is used up; see `Retry-After`.",
    503: "The database is away; see `Retry-After`.",
}
# By the end of their path.
DOWNLOADS: dict[str, dict[str, Any]] = {
    "picture": {"image/webp": {}},
    "pdf": {"application/pdf": {}},
    "csv": {"text/csv": {"schema": {"type": "string"}}},
}
WEBHOOK_HEADERS = {
    "A11y-Signature": "`t=<Unix time>,v1=<hex HMAC-SHA256 of '<t>.<body>'>`, with a `v1` for each secret in force.",
    "A11y-Event": "The event's type.",
    "A11y-Delivery-Id": "The same on every attempt.",
    "webhook-id": "The event's id, as in Standard Webhooks.",
    "webhook-timestamp": "As in Standard Webhooks.",
    "webhook-signature": "As in Standard Webhooks.",
}


def describe(parts: Sequence[Routes]) -> dict[str, Any]:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        "a11y-bridge",
        VERSION,
        "3.1.0",
        [plugin],
        info={"description": INTRODUCTION},
        servers=[{"url": settings().base_url}],
        security=[{"bearer": []}],
    )
    plugin.map_to_openapi_type(Time, "string", "date-time")
    spec.components.security_scheme("bearer", {"type": "http", "scheme": "bearer"})
    for status, meaning in PROBLEMS.items():
        content = {"application/problem+json": {"schema": ProblemOut}}
        spec.components.response(f"Problem{status}", {"description": meaning, "content": content})
    for part in parts:
        spec.tag({"name": part.name, "description": part.description})
        for rule, operation in part.operations:
            path = _PLACEHOLDER.sub(r"{\1}", rule)
            spec.path(
                path,
                parameters=[_text("path", name, required=True) for name in _PLACEHOLDER.findall(rule)],
                operations={operation.method.lower(): {"tags": [part.name], **_operation(operation, path)}},
            )
    webhooks = {name: {"post": _webhook(plugin, name, *shape)} for name, shape in examples().items()}
    return spec.to_dict() | {"webhooks": webhooks}


def _operation(operation: Operation, path: str) -> dict[str, Any]:
    writes = operation.method != "GET"
    applies = {
        **dict.fromkeys((400, 415), operation.body),
        **dict.fromkeys((409, 413), writes),
        404: "{" in path,
        422: operation.body or operation.query,
    }
    responses: dict[int, Any] = {
        status: {"description": HTTPStatus(status).phrase, **(_json(operation.out) if operation.out else {})}
        for status in [operation.status, *[200] * operation.may_exist]
    }
    if download := DOWNLOADS.get(re.split("[/.]", path)[-1]):
        responses[operation.status]["content"] = download
    responses |= {status: f"Problem{status}" for status in PROBLEMS if applies.get(status, True)}
    parameters = [{"in": "query", "schema": operation.query}] if operation.query else []
    if operation.method == "POST":
        parameters.append(_text("header", "Idempotency-Key", required=False, description=IDEMPOTENCY))
    summary, _, more = (inspect.getdoc(operation.view) or "").partition("\n\n")
    described: dict[str, Any] = {
        "summary": summary,
        "description": more,
        "operationId": operation.view.__name__,
        "security": [{"bearer": [operation.scope] if operation.scope else []}],
        "parameters": parameters,
        "responses": responses,
    }
    if operation.callers != ("scanner",):
        described["x-codeSamples"] = [{"lang": "Shell", "source": example_requests.curl(operation, path)}]
    if isinstance(operation.body, Verbatim):
        described["requestBody"] = {"required": True, **_json({"type": ["object", "array"]})}
    elif operation.body:
        required = not operation.body.partial and any(field.required for field in operation.body.fields.values())
        described["requestBody"] = {"required": required, **_json(operation.body)}
    return described


def _webhook(plugin: MarshmallowPlugin, event_type: str, data: type[Schema], example: dict[str, Any]) -> dict[str, Any]:
    members: dict[str, fields.Field[Any]] = {
        "type": kind(event_type),
        "subscription_id": fields.String(),
        "data": fields.Nested(data, metadata=about("The object as it was at the event.")),
    }
    schema = EventOut.from_dict(members, name=event_type.title().replace(".", "") + "Event")
    assert plugin.converter, "the specification has started its plugin"
    reference = plugin.converter.resolve_nested_schema(schema)
    return {
        "summary": str(catalogue.TYPES[event_type]),
        "security": [],
        "parameters": [
            _text("header", name, required=True, description=meaning) for name, meaning in WEBHOOK_HEADERS.items()
        ],
        "requestBody": {"required": True, **_json(reference, example=example)},
        "responses": {"2XX": {"description": "Delivered."}, "410": {"description": "Disables the subscription."}},
    }


def _text(place: str, name: str, **more: Any) -> dict[str, Any]:
    return {"in": place, "name": name, "schema": {"type": "string"}, **more}


def _json(schema: object, **more: Any) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema, **more}}}
