"""The JSON API."""

from typing import Any

from flask import Flask

from bridge.api import (
    barriers,
    declaration_draft,
    declarations,
    deliveries,
    events,
    monitoring,
    openapi,
    problems,
    published_plugin,
    scanner,
    scans,
    sites,
    subscriptions,
)

__all__ = ["PATHS", "install", "problems"]

PATHS = ("/v1/", "/api/", "/healthz", "/metrics", "/openapi.json")


def install(app: Flask) -> dict[str, Any]:
    """Returns the OpenAPI description."""
    api = openapi.start(app)
    for module in (sites, scans, scanner, barriers, declarations, declaration_draft, subscriptions, deliveries, events):
        api.register_blueprint(module.routes, url_prefix="/v1")
    description: dict[str, Any] = api.spec.to_dict()
    app.add_url_rule("/openapi.json", "openapi", lambda: description)
    app.register_blueprint(monitoring.routes)
    app.register_blueprint(published_plugin.routes)
    return description
