"""What axe-core, Lighthouse (in German) and pa11y's two runners reported of `tests.support.shop`."""

import json
from collections import Counter
from pathlib import Path

import pytest

from bridge.barriers.keys import identify, within_scan
from bridge.scans.report import Finding

RECORD = json.loads((Path(__file__).parents[1] / "support/shop_findings.json").read_text(encoding="utf-8"))


def barriers(scanner):
    findings = [
        Finding(rule, RECORD["url"], selector=selector, html_snippet=snippet, help=advice)
        for rule, selector, snippet, advice in RECORD["scanners"][scanner]
    ]
    causes = dict(zip(within_scan(findings, str), map(identify, findings), strict=True))
    return [cause for cause in causes.values() if not cause.rule.startswith("WCAG2")]


def elements(causes):
    return Counter((cause.rule, cause.element) for cause in causes)


@pytest.mark.parametrize(("scanner", "count"), [("axe", 17), ("pa11y-axe", 17), ("pa11y-htmlcs", 16)])
def test_a_barrier_has_the_key_that_lighthouse_gives_it_or_else_its_element(scanner, count):
    found, whole = barriers(scanner), barriers("lighthouse")
    assert (len(found), len(whole)) == (count, 17)
    assert {cause.key("/") for cause in found if cause.exact} <= {cause.key("/") for cause in whole}
    assert elements(found) <= elements(whole)
