"""What the templates can use."""

import json
import re
import secrets
import shlex
from datetime import date, datetime, tzinfo
from itertools import cycle
from typing import Any

from babel import dates, numbers
from flask import Flask, before_render_template, g, request
from markupsafe import Markup, escape

from bridge import clock, language
from bridge.accounts.organisations import DEFAULT_ZONE
from bridge.config import settings
from bridge.db.model import Model
from bridge.language import SHORT_DAYS
from bridge.scans import page_errors
from bridge.scans.outcome import title_of
from bridge.scans.report import SEVERITIES
from bridge.scheduling.model import ScanRequest
from bridge.sites import addresses
from bridge.sites.sites import Site
from bridge.wcag import criteria, rules, twins
from bridge.web import content_policy, edits, labels, progress, visitors
from bridge.web.visitors import chosen_language


def install(app: Flask) -> None:
    before_render_template.connect(_note_site, app)
    environment: Any = app.jinja_env
    environment.lstrip_blocks = True  # without trim_blocks, as a line break is often the only space between words
    environment.add_extension("jinja2.ext.i18n")
    environment.install_gettext_callables(
        lambda message: language.catalogue(_language()).gettext(message),
        lambda one, many, count: language.catalogue(_language()).ngettext(one, many, count),
        newstyle=True,
    )
    environment.filters.update(say=say, time=time, day=day, ago=ago, number=number, labelled=labelled, pretty=pretty)
    environment.filters.update(
        page_error=page_errors.recognised,
        month=lambda first: say(language.month_name(first)),
        readable=addresses.readable,
        shell_word=shlex.quote,
        decimal=lambda value: numbers.format_decimal(value, locale=_language()),
    )
    environment.globals.update(
        labels=labels,
        languages=language.LANGUAGES,
        language=_language,
        here=visitors.here,
        visitor=visitors.current,
        settings=settings,
        may=may,
        inline_script=content_policy.inline_script,
        progress=progress,
        unfinished=unfinished,
        typed=typed,
        shown_values=edits.shown,
        submission=secrets.token_urlsafe,
        errors=errors,
        severities=SEVERITIES,
        rule_title=rule_title,
        explanation=lambda rule: rules.explain(twins.canonical(rule)),
        criterion_label=lambda number: say(criteria.label(number)),
    )


def may(scope: str) -> bool:
    return "actor" in g and scope in g.actor.scopes


def unfinished(site: Site) -> list[ScanRequest]:
    return [one for one in g.get("unfinished", ()) if one.site_id == site.id]


def typed(name: str, stored: Any = None) -> Any:
    """What a field shows: after a refusal what was sent, or else the stored value."""
    if "errors" not in g or (name not in request.form and not isinstance(stored, list)):
        return "" if stored is None else stored
    return request.form.getlist(name) if isinstance(stored, list) else request.form[name]


def errors() -> dict[str, str]:
    """The first message for each field. The one for no field has an empty name."""
    found = {}
    for name, messages in g.get("errors", {}).items():
        while isinstance(messages, dict):
            messages = next(iter(messages.values()))
        found[name] = say(messages[0])
    return found


def say(text: object) -> str:
    return language.say(text, _language())


def zone() -> tzinfo:
    """That of the site which the page is about, or else the organisation's."""
    return clock.zone(g.site.zone_name if g.get("site") else g.organisation.timezone if "actor" in g else DEFAULT_ZONE)


def rule_title(rule: str, scanner_title: str | None) -> str:
    return say(title_of(twins.canonical(rule), scanner_title))


def time(moment: datetime) -> Markup:
    code = _language()
    zone_name = dates.format_datetime(moment, "zzz", zone(), "en_GB" if code == "en" else code)  # it knows Europe's
    return _time(moment, f"{dates.format_datetime(moment, f'{SHORT_DAYS[code]}, HH:mm', zone(), code)} {zone_name}")


def day(when: date, site: Site | None = None) -> str:
    return language.short_day(when, site.zone if site else zone(), _language())


def ago(moment: datetime) -> Markup:
    return _time(moment, dates.format_timedelta(moment - clock.now(), add_direction=True, locale=_language()))


def number(value: int) -> str:
    return str(value) if value < 1000 else numbers.format_decimal(value, locale=_language())


def pretty(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def labelled(rows: Markup, headings: list[str]) -> Markup:
    """Gives each cell its column's heading, which a narrow screen shows beside it."""
    columns = cycle(headings)
    return Markup(re.sub(r"<t[dh]\b", lambda cell: f'{cell[0]} data-label="{escape(next(columns))}"', rows))


def _note_site(_app: Flask, context: dict[str, Any], **_: object) -> None:
    rows = (one for one in context.values() if isinstance(one, Model))
    g.site = next(filter(None, (one if isinstance(one, Site) else getattr(one, "site", None) for one in rows)), None)


def _time(moment: datetime, shown: str) -> Markup:
    return Markup('<time datetime="{}">{}</time>').format(clock.iso(moment), shown)


def _language() -> str:
    if "language" not in g:
        g.language = chosen_language()
    return str(g.language)
