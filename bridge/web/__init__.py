"""The admin pages: rendered on the server, complete without JavaScript."""

from collections.abc import Callable
from typing import Any

from flask import Flask

from bridge.web import (
    account,
    audit,
    barriers,
    content_policy,
    declaration_details,
    declaration_publishing,
    declarations,
    deliveries,
    entered_barriers,
    entrance,
    errors,
    hosted,
    keys,
    manual_checks,
    overview,
    people,
    plugin,
    questions,
    reference,
    report_mails,
    reports,
    scan_requests,
    scans,
    site_list,
    site_pages,
    sites,
    spreadsheets,
    templating,
    tokens,
    visitors,
    webhooks,
)

__all__ = ["content_policy", "errors", "install"]


def install(app: Flask, api_description: Callable[[], dict[str, Any]]) -> None:
    visitors.install(app)
    templating.install(app)
    of_a_site = (sites, barriers, questions, site_pages, scans, scan_requests, reports, spreadsheets)
    of_an_audit = (entered_barriers, manual_checks, declarations, declaration_details, declaration_publishing, hosted)
    of_the_organisation = (webhooks, deliveries, keys, people, report_mails, audit)
    for module in (entrance, account, overview, site_list, *of_a_site, *of_an_audit, tokens, *of_the_organisation):
        app.register_blueprint(module.pages)
    app.add_url_rule(f"/{plugin.NAME}.zip", "plugin", plugin.download)
    app.add_url_rule("/docs", "reference", lambda: reference.page(api_description()))
