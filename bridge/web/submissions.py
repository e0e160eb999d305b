"""A form has one effect, however often a double click or a reload sends it. Each copy gets the first one's answer."""

import json
from collections.abc import Callable

import flask
from flask import Response, make_response, request
from flask.json.tag import TaggedJSONSerializer
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session

from bridge import ids
from bridge.accounts import idempotency

_serializer = TaggedJSONSerializer()  # the session cookie's own, which keeps tuples


def once(session: Session, act: Callable[[], ResponseReturnValue]) -> Response:
    """Every page puts a random `submission` into its forms, so equal fields mean the same click.

    That also salts the digest, which may cover a password.
    """
    digest = ids.digest(json.dumps([request.full_path, list(request.form.items(multi=True))]))
    attempt = idempotency.Attempt(digest, digest)
    if earlier := idempotency.claim(session, attempt):
        return _replay(*earlier)
    before = dict(flask.session)
    response = make_response(act())
    # A browser drops the answer to the first click, and with it the cookie: a sign-in, or the message to show.
    cookie = {name: value for name, value in flask.session.items() if before.get(name) != value}
    answer = [
        response.get_data(as_text=True),
        list(response.headers),
        cookie,
        list(before.keys() - flask.session.keys()),
    ]
    idempotency.complete(session, attempt, response.status_code, _serializer.dumps(answer))
    return response


def _replay(status: int, answer: str) -> Response:
    body, headers, cookie, removed = _serializer.loads(answer)
    flask.session.update(cookie)
    for name in removed:
        flask.session.pop(name, None)
    return Response(body, status, headers)
