"""Says which findings one change would mend."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.scans.report import Finding
from bridge.wcag.twins import canonical


class Cause(NamedTuple):
    rule: str
    key: str
    element: str | None
    exact: bool


def identify(findings: Sequence[Finding], page: str) -> list[Cause]:
    causes = []
    for number, finding in enumerate(findings):
        element = finding.html_snippet or finding.selector
        causes.append(Cause(canonical(finding.rule), element or f"{page} {number}", element, bool(element)))
    return causes
