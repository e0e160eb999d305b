"""Every error as application/problem+json."""

import logging
from http import HTTPStatus

from flask import Response, jsonify
from marshmallow import fields
from werkzeug.exceptions import HTTPException

from bridge import db, logs
from bridge.errors import Problem
from bridge.fields import about
from bridge.schemas import Out

log = logging.getLogger(__name__)


class ProblemOut(Out):
    optional = ("errors", "missing_scopes", "retry_after")

    status = fields.Integer()
    title = fields.String()
    detail = fields.String(metadata=about("What is wrong, for a person to read."))
    code = fields.String(metadata=about("What is wrong, for a program to read."))
    errors = fields.Dict(metadata=about("With 422: messages by field; a list's entries by position."))
    missing_scopes = fields.List(fields.String(), metadata=about("With the code missing_scopes."))
    retry_after = fields.Integer(metadata=about("With 429, and the code busy: seconds to wait, as in the header."))


def respond(error: Exception) -> Response:
    headers: dict[str, str] = {}
    if isinstance(error, Problem):
        status, code, detail, members = error.status, error.code, error.detail, error.members
    elif isinstance(error, HTTPException):
        status, code, detail, members = (
            error.code or 500,
            error.name.lower().replace(" ", "_"),
            str(error.description),
            {},
        )
        headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    else:
        log.warning(logs.line("database_unavailable", error=db.cause(error)))
        status, code, detail, members = 503, "unavailable", "The database is not available. Try again shortly.", {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers["Retry-After"] = str(members.get("retry_after", 5))
    response = jsonify(status=status, title=HTTPStatus(status).phrase, detail=detail, code=code, **members)
    response.status_code, response.content_type = status, "application/problem+json"
    response.headers.update(headers)
    return response
