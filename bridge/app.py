"""The web process's wiring."""

from urllib.parse import quote

from flask import Flask, Response, redirect, request
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue
from psycopg.errors import UndefinedColumn, UndefinedTable
from sqlalchemy.exc import ProgrammingError
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix

from bridge import api, db, logs, queue, web
from bridge.config import settings
from bridge.errors import HttpsRequired, Problem

# Keys of the WSGI environment.
REFUSAL = "bridge.refusal"  # a Problem for which the server did not admit the request
ROUTE = "bridge.route"  # for the access log, in place of the address

HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class _Json(DefaultJSONProvider):
    sort_keys = False


def create_app() -> Flask:
    logs.start()
    # Made before any thread runs, since racing threads would each make their own. Neither connects yet.
    db.engine()
    queue.pool()
    app = Flask(__name__, static_folder="web/static", template_folder="web/templates")
    app.secret_key = settings().secret_key
    app.config["SECRET_KEY_FALLBACKS"] = list(filter(None, [settings().old_secret_key]))
    app.json = _Json(app)
    app.url_map.merge_slashes = False  # it would redirect, and WordPress turns a redirected POST into a GET
    if settings().behind_tls_proxy:
        # Only the last X-Forwarded-For entry is the proxy's own word. Links never use a forwarded host.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1)  # type: ignore[method-assign]
    app.before_request(_require_https)
    app.before_request(_require_admission)
    web.install(app, api_description=api.install(app))
    for kind in (Problem, HTTPException, *db.UNAVAILABLE):
        app.register_error_handler(kind, _refuse)
    app.register_error_handler(ProgrammingError, _refuse_if_outdated)
    app.after_request(_harden)
    app.after_request(_name_route)
    return app


def _require_https() -> ResponseReturnValue | None:
    """Only a proxy's word counts. Behind one that gives none, every request looks plain, and a redirect would loop."""
    is_plain = settings().behind_tls_proxy and "X-Forwarded-Proto" in request.headers and not request.is_secure
    if not is_plain or request.path == "/healthz":
        return None
    # A program would follow a redirect, and go on sending its credential in clear.
    if request.path.startswith(api.PATHS):
        raise HttpsRequired(settings().base_url)
    query = quote(request.query_string, safe="%&=+/:,")
    address = f"{settings().base_url}{quote(request.path)}?{query}".removesuffix("?")
    return redirect(address, 301 if request.method in ("GET", "HEAD") else 303)


def _require_admission() -> None:
    if refusal := request.environ.get(REFUSAL):
        raise refusal


def _refuse(error: Exception) -> Response:
    response = api.problems.respond(error)
    # Whoever posts to a wrong address without being a browser is told so in JSON too.
    if not request.path.startswith(api.PATHS) and (request.url_rule or "text/html" in str(request.accept_mimetypes)):
        response.set_data(web.errors.page(error, response.status_code))
        response.mimetype = "text/html"
    return response


def _refuse_if_outdated(error: ProgrammingError) -> Response:
    """During a deploy, this process may meet the schema of another version."""
    if not isinstance(error.orig, UndefinedColumn | UndefinedTable):
        raise error
    return _refuse(error)


def _name_route(response: Response) -> Response:
    request.environ[ROUTE] = request.url_rule or "-"
    return response


def _harden(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers["Content-Security-Policy"] = web.content_policy.header()
    if settings().behind_tls_proxy:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
