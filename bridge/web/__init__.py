"""The admin pages: rendered on the server, complete without JavaScript."""

from typing import Any

from flask import Flask

from bridge.web import (
    account,
    audit,
    barriers,
    content_policy,
    declarations,
    deliveries,
    entrance,
    errors,
    keys,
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


def install(app: Flask, api_description: dict[str, Any]) -> None:
    visitors.install(app)
    templating.install(app)
    of_a_site = (sites, barriers, questions, site_pages, scans, scan_requests, declarations, reports, spreadsheets)
    of_the_organisation = (webhooks, deliveries, keys, people, report_mails, audit)
    for module in (entrance, account, overview, site_list, *of_a_site, tokens, *of_the_organisation):
        app.register_blueprint(module.pages)
    app.add_url_rule(f"/{plugin.NAME}.zip", "plugin", plugin.download)
    app.add_url_rule("/docs", "reference", lambda: reference.page(api_description))
