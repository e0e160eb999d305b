"""The JSON API."""

from collections.abc import Callable
from functools import cache
from typing import Any

from flask import Flask

from bridge.api import (
    barriers,
    declaration_draft,
    declarations,
    deliveries,
    events,
    manual_checks,
    monitoring,
    openapi,
    problems,
    published_plugin,
    reports,
    scanner,
    scans,
    sites,
    spreadsheets,
    subscriptions,
)

__all__ = ["PATHS", "install", "problems"]

PATHS = ("/v1/", "/api/", "/healthz", "/metrics", "/openapi.json")


def install(app: Flask) -> Callable[[], dict[str, Any]]:
    """Registers every route, and gives the function that describes them all in OpenAPI."""
    parts = [
        module.routes
        for module in (
            sites,
            scans,
            scanner,
            barriers,
            manual_checks,
            spreadsheets,
            reports,
            declarations,
            declaration_draft,
            subscriptions,
            deliveries,
            events,
        )
    ]
    for routes in parts:
        app.register_blueprint(routes)
    description = cache(lambda: openapi.describe(parts))
    app.add_url_rule("/openapi.json", "openapi", description)
    app.register_blueprint(monitoring.routes)
    app.register_blueprint(published_plugin.routes)
    return description
