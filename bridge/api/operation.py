"""The steps that every API route shares: authenticate, read, run in one transaction, answer."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import Response, current_app, request
from marshmallow import Schema

from bridge import db, ids, text
from bridge.accounts import idempotency
from bridge.accounts.actor import Actor
from bridge.api import authentication, body
from bridge.errors import Forbidden, Problem
from bridge.schemas import load

View = Callable[..., Any]


@dataclass(frozen=True)
class Operation:
    view: View
    method: str
    scope: str | None
    body: Schema | None
    query: Schema | None
    out: Schema | None
    status: int
    may_exist: bool
    callers: tuple[str, ...]  # kinds of Actor

    def serve(self, path_values: dict[str, str]) -> Response:
        actor = authentication.caller()
        if actor.kind not in self.callers:
            raise Forbidden("This kind of credential cannot use this route.")
        if self.scope:
            actor.require(self.scope)
        arguments: dict[str, Any] = {name: text.clean(value) for name, value in path_values.items()}
        content = b"" if self.method == "GET" else body.raw()
        attempt = _attempt(actor, content) if self.method == "POST" else None
        if earlier := _earlier_answer(attempt):
            return earlier
        if self.query:
            arguments["query"] = load(self.query, request.args.to_dict())
        try:
            if self.body:
                arguments["values"] = load(self.body, body.parse(content, self.body))
            del content  # up to 32 MB
            return self._run(actor, arguments, attempt)
        except Problem:
            # A twin of this request may have won the race. Then its answer is ours too.
            if earlier := _earlier_answer(attempt):
                return earlier
            raise

    def _run(self, actor: Actor, arguments: dict[str, Any], attempt: idempotency.Attempt | None) -> Response:
        with db.reading() if self.method == "GET" else db.transaction() as session:
            result = self.view(session, actor, **arguments)
            if isinstance(result, Response):  # a download
                return result
            result, is_new = result if self.may_exist else (result, True)
            status = self.status if is_new else 200
            answer = current_app.json.dumps(self.out.dump(result)) + "\n" if self.out else ""
            if attempt:
                idempotency.remember(session, attempt, status, answer)
        return _respond(status, answer)


def _attempt(actor: Actor, content: bytes) -> idempotency.Attempt | None:
    if not (key := request.headers.get("Idempotency-Key", "").strip()):
        return None
    fingerprint = ids.digest(request.full_path + hashlib.sha256(content).hexdigest())
    return idempotency.Attempt(ids.digest(actor.id + key), fingerprint)


def _earlier_answer(attempt: idempotency.Attempt | None) -> Response | None:
    if not attempt:
        return None
    with db.reading() as session:
        earlier = idempotency.recall(session, attempt)
    return _respond(*earlier, {"Idempotent-Replayed": "true"}) if earlier else None


def _respond(status: int, answer: str, headers: dict[str, str] | None = None) -> Response:
    return current_app.response_class(answer, status, headers, mimetype="application/json")
