"""Writes the table in docs/criteria.md: which rules fail each A and AA criterion, and which ask about it."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from bridge.scans.readers import axe_rules
from bridge.wcag import criteria, rules

PAGE = Path(__file__).parents[1] / "docs/criteria.md"
NEVER_DECIDE = ("form-field-multiple-labels", "server-side-image-map")  # though their settings do not say so
HEAD = "| Criterion | We | Fails it | Asks about it |\n| --- | --- | --- | --- |\n"


def _failing_rules_of_axe() -> Iterator[str]:
    """Those that the scanner runs, without the ones that never decide."""
    source = (files("axe_playwright_python") / "axe.min.js").read_text()
    switched_on = (files("bridge.scanner.browser") / "scripts/assess.js").read_text()
    for rule, settings in re.findall(r"""\{id:["`]([\w-]+)["`],(impact:(?:(?!\{id:).)*?tags:.*?)all:\[""", source):
        is_off = re.search(r"enabled:!1|experimental|deprecated", settings) and f'"{rule}"' not in switched_on
        if not is_off and "reviewOnFail" not in settings and rule not in (*rules.checks(), *NEVER_DECIDE):
            yield rule


def table() -> str:
    failing = {rule: axe_rules.meaning(rule).criteria for rule in _failing_rules_of_axe()}
    asking = {}
    for rule, check in rules.checks().items():
        examples = tomllib.loads((files("bridge.checks") / f"{rule}.toml").read_text())["examples"]
        failing |= {rule: check.criteria} if "barrier" in examples else {}
        asking |= {rule: check.criteria} if "question" in examples else {}
    rows = []
    for number in criteria.binding():
        fails, asks = (", ".join(f"`{one}`" for one in sorted(of) if number in of[one]) for of in (failing, asking))
        verb = "check" if fails else "ask" if asks else "leave it to people"
        rows.append(f"| {criteria.label(number)} | {verb} | {fails} | {asks} |\n")
    return HEAD + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text().partition(HEAD)[0] + table())
