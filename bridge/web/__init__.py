"""The admin pages: rendered on the server, complete without JavaScript."""

from collections.abc import Callable
from typing import Any

from flask import Flask

from bridge.web import (
    account,
    assignments,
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
    follows,
    hosted,
    keys,
    manual_checks,
    my_barriers,
    organisation,
    overview,
    people,
    plugin,
    questions,
    reference,
    report_archive,
    report_mails,
    reports,
    scan_requests,
    scans,
    second_factor,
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
    of_the_organisation = (webhooks, deliveries, keys, people, report_mails, audit, organisation, report_archive)
    of_a_person = (entrance, account, second_factor, assignments, my_barriers, follows)
    for module in (*of_a_person, overview, site_list, *of_a_site, *of_an_audit, tokens, *of_the_organisation):
        app.register_blueprint(module.pages)
    app.register_blueprint(follows.by_link)
    app.add_url_rule(f"/{plugin.NAME}.zip", "plugin", plugin.download)
    app.add_url_rule("/docs", "reference", lambda: reference.page(api_description()))
