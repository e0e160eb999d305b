"""Each check against the examples that stand beside it: in a page, in a frame and in shadow DOM."""

import asyncio
import html

import pytest

from bridge.scanner.browser import Tabs
from bridge.scanner.crawl import crawl
from bridge.scanner.plan import Plan
from bridge.scanner.visits import Listener
from bridge.scans.readers import axe
from bridge.wcag import rules
from tests.support.examples import EXAMPLES, german, named_files
from tests.support.visits import GUARD
from tests.support.website import Website

FIRST_FAULTS = list({one.rule: one for one in reversed(EXAMPLES) if one.expected != "fine"}.values())
NESTINGS = {
    "frame": lambda markup: (
        f'<iframe title="Laden" width="100%" height="600" srcdoc="{html.escape(german(markup))}"></iframe>'
    ),
    "shadow": lambda markup: f'<div><template shadowrootmode="open">{markup}</template></div>',
}


@pytest.fixture(scope="module")
def entries():
    pages = {f"/{one}": german(one.html) for one in EXAMPLES}
    pages |= {f"/{name}/{one}": german(nest(one.html)) for name, nest in NESTINGS.items() for one in FIRST_FAULTS}
    with Website(pages | named_files()) as website:
        plan = Plan(website.url, pages=[website.origin + path for path in pages])
        outcome = asyncio.run(crawl(plan, GUARD, Tabs(512), Listener()))
    return {entry["url"].removeprefix(website.url): entry for entry in outcome.entries}


def verdicts(entry):
    """Of all our checks, so that none cries wolf over another's example."""
    (page,) = axe.read(entry, None)
    assert not page.error
    assert set(entry["untested"]) <= {"keyboard-trap"} & {one.rule for one in page.findings}, entry["untested"]
    ours = [one for one in page.findings if one.rule in rules.checks()]
    return [
        (one.rule, "question" if one.is_question else "barrier")
        for one in ours
        if one.is_question or not one.needs_review
    ]


@pytest.mark.parametrize("example", EXAMPLES, ids=str)
def test_an_example_gets_its_verdict_once_and_no_other(entries, example):
    expected = [] if example.expected == "fine" else [(example.rule, example.expected)]
    assert verdicts(entries[str(example)]) == expected


@pytest.mark.parametrize("nesting", NESTINGS)
@pytest.mark.parametrize("example", FIRST_FAULTS, ids=str)
def test_a_fault_is_found_in_a_frame_and_in_shadow_dom(entries, example, nesting):
    assert (example.rule, example.expected) in verdicts(entries[f"{nesting}/{example}"])


def test_each_check_has_examples_that_fail_and_that_pass():
    for rule in rules.checks():
        kinds = {one.expected for one in EXAMPLES if one.rule == rule}
        assert {"fine"} < kinds
        assert ("question" in kinds) == bool(rules.explain(rule).question), rule
