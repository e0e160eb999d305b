"""Declares API routes. One declaration both serves a route and describes it."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from flask import Blueprint, Response
from marshmallow import Schema, fields

from bridge.api.operation import Operation, View
from bridge.fields import Identifier, Whole, about
from bridge.schemas import Out, Query


class Paging(Query):
    limit = Whole(1, 100, load_default=25, metadata=about("Entries in one answer."))
    cursor: fields.Field[Any] = Identifier(metadata=about("The last page's `next_cursor`."))

    @staticmethod
    def take(query: dict[str, Any]) -> dict[str, Any]:
        """Takes the paging out of a query, which leaves its filters."""
        return {name: query.pop(name, None) for name in ("limit", "cursor")}


class OffsetPaging(Paging):
    """For a list in another order than by age."""

    cursor: fields.Field[Any] = Whole(0, 10**9, metadata=about("The last page's `next_cursor`."))


class NoPaging(Query):
    """For a short list that comes whole. A program that pages through every list may send these all the same."""

    limit = Whole(1, 100, metadata=about("Ignored: this list comes whole."))
    cursor = Identifier(metadata=about("Ignored."))


@cache
def list_of(item: type[Schema]) -> type[Schema]:
    members: dict[str, fields.Field[Any]] = {
        "data": fields.List(fields.Nested(item)),
        "next_cursor": fields.String(allow_none=True, metadata=about("Send it as `cursor` for more; null at the end.")),
    }
    return Out.from_dict(members, name=item.__name__.removesuffix("Out") + "ListOut")


class Routes(Blueprint):
    """One part of the API, and of its reference."""

    def __init__(self, name: str, import_name: str, *, description: str = "", url_prefix: str = "/v1") -> None:
        super().__init__(name, import_name, url_prefix=url_prefix)
        self.description = description
        self.operations: list[tuple[str, Operation]] = []  # each with its path

    def operation(
        self,
        method_and_path: str,
        scope: str | None,
        *,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        out: type[Schema] | None = None,
        status: int = 200,
        may_exist: bool = False,
        callers: tuple[str, ...] = ("key", "token"),
    ) -> Callable[[View], View]:
        """The view gets the session, the actor, the path's values and, as declared, `values` and `query`.

        The session connects at its first statement, so slow work before that holds no connection and no lock.
        With `may_exist` the view returns its object and whether it is new; if not, the status is 200.
        """
        method, path = method_and_path.split()
        schemas = body(partial=method == "PATCH") if body else None, query() if query else None, out() if out else None

        def register(view: View) -> View:
            operation = Operation(view, method, scope, *schemas, status, may_exist, callers)
            self.operations.append((f"{self.url_prefix}{path}", operation))

            @wraps(view)
            def serve(**path_values: str) -> Response:
                return operation.serve(path_values)

            self.add_url_rule(path, view_func=serve, methods=[method], strict_slashes=False)
            return view

        return register
