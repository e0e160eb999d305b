"""Input that would swell is refused before it does."""

import tracemalloc

import pytest
from flask import Flask

from bridge.api import body
from bridge.declarations import markup
from bridge.errors import Invalid, Problem, TooLarge
from bridge.scans import readers
from bridge.scans.report import MOST_PAGES
from bridge.scans.schemas import ScannerReportIn

LINK = "https://a.example/" + "x" * 20_000
LONG = " long" * 1000
AUDIT = {"score": 0, "title": LONG, "description": f"{LONG} [More]({LINK}).", "details": {"items": [{}] * 20_000}}
STATEMENTS = {
    "one link used often": (markup.from_markdown, f"[a]: {LINK}\n\n" + "[a] " * 5000),
    "tables of short rows": (markup.from_markdown, ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 50),
    "emphasis": (markup.from_markdown, "*" * 100_000 + "a" + "*" * 99_000),
    "an unclosed link": (markup.from_html, f'<p><a href="{LINK}">' + "<p>x" * 40_000),
    "unclosed formatting": (markup.from_html, "<p>" + "".join(f"<b id={n}>" for n in range(400)) + "<p>x" * 40_000),
    "deep nesting": (markup.from_html, "<div>" * 40_000),
}
REPORTS = {
    "axe's description": {"url": LINK, "violations": [{"id": "a", "description": LONG, "nodes": [{}] * 20_000}]},
    "Lighthouse's title": {
        "lighthouseVersion": "12",
        "finalUrl": "https://site.example/",
        "categories": {"accessibility": {"auditRefs": [{"id": "a"}] * 20_000}},
        "audits": {"a": AUDIT},
    },
    "axe's pages": [{"url": "/", "violations": []}] * 1_000_000,
    "pa11y-ci's pages": {"total": 1, "results": {f"/{number}": [] for number in range(MOST_PAGES + 1)}},
}


def refusal(step, *arguments):
    tracemalloc.start()
    try:
        with pytest.raises(Problem) as refused:
            step(*arguments)
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
    return refused.value


@pytest.mark.parametrize("name", STATEMENTS)
def test_a_statement_that_swells_is_refused(name):
    assert "too large" in refusal(*STATEMENTS[name]).detail


def test_a_long_ordinary_statement_passes():
    section = "## Bilder\n\n- **Fotos** haben [keinen Text](https://site.example/hilfe).\n\n|A|B|\n|-|-|\n|1|2|\n\n"
    assert markup.from_markdown(section * 1000).count("<table>") == 1000


@pytest.mark.parametrize("name", REPORTS)
def test_a_report_that_swells_is_refused(name):
    refused = refusal(readers.read, REPORTS[name])
    assert isinstance(refused, Invalid) and "in parts" in refused.detail


@pytest.mark.parametrize(
    ("value", "count"), [(b"{}", 900_000), (b"[]", 8_000_000), (b'"ab"', 6_000_000), (b'"#":1', 600_000)]
)
def test_too_many_values_are_refused_unparsed(value, count):
    numbered = (value.replace(b"#", b"%d" % number) for number in range(count))
    content = b"{" + b",".join(numbered) + b"}" if b"#" in value else b"[" + (value + b",") * count + b"0]"
    with Flask(__name__).test_request_context():
        assert isinstance(refusal(body.parse, content, ScannerReportIn()), TooLarge)
