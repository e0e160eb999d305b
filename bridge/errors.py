"""Refusals. The API shows them as problem+json, the pages as an error summary, the commands as one line."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Self

from bridge.language import Phrase


class Problem(Exception):
    status = 400
    code = "bad_request"

    def __init__(self, detail: str, *, code: str | None = None, **members: Any) -> None:
        super().__init__(detail)
        self.detail, self.members = detail, members
        self.code = code or self.code


class Unauthorized(Problem):
    status, code = 401, "unauthorized"


class Forbidden(Problem):
    status, code = 403, "forbidden"


class MissingScopes(Forbidden):
    code = "missing_scopes"

    def __init__(self, scopes: Iterable[str], detail: str | None = None) -> None:
        missing = sorted(scopes)
        super().__init__(detail or f"This credential lacks the scope {', '.join(missing)}.", missing_scopes=missing)


class NotFound(Problem):
    status, code = 404, "not_found"

    def __init__(self, noun: str) -> None:
        super().__init__(f"There is no such {noun}.")


class HttpsRequired(Forbidden):
    code = "https_required"

    def __init__(self, base_url: str) -> None:
        super().__init__(f"Use {base_url}. This request came over plain HTTP, so replace any token or key in it.")


class IncompleteBody(Problem):
    status, code = 408, "incomplete_body"

    def __init__(self) -> None:
        super().__init__("The body broke off, or arrived too slowly. Nothing was stored; send it again.")


class Conflict(Problem):
    status, code = 409, "conflict"


class Gone(Problem):
    status, code = 410, "gone"


class TooLarge(Problem):
    status, code = 413, "too_large"


class UnsupportedBody(Problem):
    status, code = 415, "unsupported_media_type"


class TooManyRequests(Problem):
    status, code = 429, "rate_limited"

    def __init__(self, seconds: int) -> None:
        detail = Phrase("There were too many attempts. Try again in %(seconds)d seconds.", seconds=seconds)
        super().__init__(detail, retry_after=seconds)


class Busy(Problem):
    status, code = 503, "busy"

    def __init__(self) -> None:
        super().__init__("The service is busy. Nothing was stored; send the request again shortly.", retry_after=10)


class OutdatedProcess(Problem):
    status, code = 503, "upgrading"

    def __init__(self) -> None:
        super().__init__("The service is being upgraded. Nothing was stored; send the request again shortly.")


class Invalid(Problem):
    """`errors` maps a field to its messages, or to the errors of its parts."""

    status, code = 422, "invalid"

    def __init__(self, errors: dict[Any, Any]) -> None:
        self.errors = errors
        super().__init__(" ".join(islice(_sentences(errors, ""), 3)), errors=errors)

    @classmethod
    def field(cls, name: str, message: str | Phrase) -> Self:
        return cls({name: [message]})


def _sentences(errors: Any, path: str) -> Iterator[str]:
    if isinstance(errors, dict):
        for name, inner in errors.items():
            yield from _sentences(inner, path if name == "_schema" else f"{path}.{name}".lstrip("."))
    else:
        for message in errors:
            yield f"{path or 'body'}: {message}"
