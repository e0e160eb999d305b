"""`a11y-bridge scan --html`: a report in one file, which runs no script and loads nothing."""

from importlib.resources import files

from babel import dates

from bridge import clock, rendering
from bridge.barriers import gists
from bridge.cli import scan_findings
from bridge.scanner.plan import Outcome
from bridge.scans import notes
from bridge.scans.outcome import SEVERITY_NAMES
from bridge.wcag import contrast, criteria, rules


def render(url: str, outcome: Outcome, language: str) -> str:
    findings = scan_findings.of(outcome)
    template = rendering.environment("cli", language).get_template("scan_page.html")
    return template.render(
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
