"""`a11y-bridge scan --html`: a report in one file, which runs no script and loads nothing."""

from functools import partial
from importlib.resources import files
from typing import Any

import jinja2
from babel import dates, numbers

from bridge import clock
from bridge import language as languages
from bridge.barriers import gists
from bridge.cli import scan_findings
from bridge.scanner.plan import Outcome
from bridge.scans import notes
from bridge.scans.outcome import SEVERITY_NAMES
from bridge.sites import addresses
from bridge.wcag import contrast, criteria, rules


def render(url: str, outcome: Outcome, language: str) -> str:
    loaders = [jinja2.PackageLoader("bridge", folder) for folder in ("cli", "web/templates")]
    environment: Any = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders), autoescape=True, extensions=["jinja2.ext.i18n"]
    )
    environment.install_gettext_translations(languages.catalogue(language), newstyle=True)
    environment.filters.update(
        say=partial(languages.say, language=language), decimal=partial(numbers.format_decimal, locale=language)
    )
    environment.filters["readable"] = addresses.readable
    findings = scan_findings.of(outcome)
    page: str = environment.get_template("scan_page.html").render(
        url=url,
        language=language,
        day=dates.format_date(clock.now().astimezone(), "long", language),
        style=(files("bridge") / "web/static/style.css").read_text(encoding="utf-8"),
        outcome=outcome,
        findings=findings,
        notes=list(map(notes.parts, findings.notes)),
        severities=SEVERITY_NAMES,
        by_rule=scan_findings.by_rule,
        explain=rules.explain,
        criterion_label=criteria.label,
        read_contrast=contrast.read,
        gist_of=gists.of,
    )
    return page
