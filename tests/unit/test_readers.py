import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.errors import Invalid
from bridge.scans import placement, readers
from bridge.scans.report import MOST_FINDINGS, Finding
from bridge.sites.addresses import canonical_url
from tests.support.clients import CONTACT, HOME
from tests.support.reports import SNIFFED, axe, axe_rule, lighthouse, lighthouse_audit, pa11y_ci, pa11y_issue
from tests.support.strategies import json_values


def verdicts(report):
    return [(finding.rule, finding.success_criteria, finding.advisory) for finding in report.findings]


def test_axe():
    in_shadow = axe_rule("reflow", ("wcag21aa", "wcag1410", "wcag143"), [["iframe", ["#host", "p"]]], impact=None)
    tidy = axe_rule("region", ("best-practice",))
    report = readers.read([axe(in_shadow, tidy, incomplete=[axe_rule()]), axe(url=CONTACT)])
    assert (report.scanner, report.pages) == ("axe-core", [HOME, CONTACT])
    assert verdicts(report) == [
        ("reflow", ("1.4.3", "1.4.10"), False),
        ("region", (), True),
        ("image-alt", ("1.1.1",), True),
    ]
    assert (report.findings[0].selector, report.findings[0].severity) == ("iframe >>> #host >>> p", "moderate")


def test_a_page_that_axe_saw_twice_counts_once():
    assert len(readers.read([axe(axe_rule(targets=[["#a"], ["#b"]]))] * 2).findings) == 2


def test_pa11y_with_both_runners():
    issues = [
        pa11y_issue(),
        pa11y_issue("WCAG2AA.Principle1.Guideline1_3.1_3_1_A.G141", "warning"),
        pa11y_issue(kind="notice"),
        pa11y_issue("link-name", impact="serious", needsFurtherReview=False),
        pa11y_issue("color-contrast", impact="serious", needsFurtherReview=True),
        pa11y_issue("empty-heading", impact="minor"),
    ]
    report = readers.read(issues, HOME)
    assert [verdict[1:] for verdict in verdicts(report)] == [
        (("1.4.10",), False),
        (("1.3.1",), True),
        (("2.4.4", "4.1.2"), False),
        (("1.4.3",), True),
        ((), True),
    ]
    assert report == readers.read({"pageUrl": HOME, "issues": issues})


def test_a_bare_array_of_violations():
    report = readers.read([axe_rule()], CONTACT)
    assert (report.scanner, report.pages) == ("axe-core", [CONTACT])
    assert report.findings == readers.read(axe(axe_rule(), url=CONTACT)).findings


@pytest.mark.parametrize(("last", "scanner"), [(None, "pa11y"), *((name, name) for name in readers.ARRAY_SCANNERS)])
def test_an_empty_array_is_a_clean_page(last, scanner):
    report = readers.read([], HOME, last)
    assert (report.status, report.scanner, report.pages, report.findings) == ("completed", scanner, [HOME], [])


@pytest.mark.parametrize("kind", ["error", "warning", "notice"])
@pytest.mark.parametrize("undecided", [False, True])
def test_the_type_plays_no_part_for_pa11ys_axe_runner(kind, undecided):
    issues = [pa11y_issue("meta-viewport", kind, impact="moderate", needsFurtherReview=undecided)]
    for report in readers.read(issues, HOME), readers.read(pa11y_ci({HOME: issues})):
        assert [(one.advisory, one.needs_review) for one in report.findings] == [(undecided, undecided)]


def test_a_warning_of_html_codesniffer_needs_review():
    report = readers.read([pa11y_issue(), pa11y_issue(kind="warning")], HOME)
    assert [one.needs_review for one in report.findings] == [False, True]


def test_a_hidden_audit_is_advice():
    document = lighthouse({"td-has-header": lighthouse_audit()})
    document["categories"]["accessibility"]["auditRefs"][0]["group"] = "hidden"
    assert [(one.advisory, one.needs_review) for one in readers.read(document).findings] == [(True, False)]


def test_lighthouse():
    audits = {
        "image-alt": lighthouse_audit(2, impact="critical"),
        "heading-order": lighthouse_audit(tags=["best-practice"]),
        "label": lighthouse_audit(0, score=1),
        "bypass": lighthouse_audit(1, "informative", None),
        "focus-traps": lighthouse_audit(0, "manual", None),
    }
    report = readers.read(lighthouse(audits))
    assert verdicts(report)[1:] == [
        ("image-alt", ("1.1.1",), False),
        ("heading-order", (), True),
        ("bypass", ("2.4.1",), True),
    ]
    assert report.findings[0] == Finding(
        "image-alt", HOME, "critical", ("1.1.1",), "Bilder ohne Text", "body > img", "<img>", "Add alt",
        "https://rules.example/image-alt",
    )  # fmt: skip
    assert report == readers.read({"lhr": lighthouse(audits)})


@pytest.mark.parametrize(
    "document",
    [
        axe(url="chrome-error://chromewebdata/"),
        axe(url="about:blank"),
        pa11y_ci({HOME: [{"message": "net::ERR_CONNECTION_REFUSED"}]}),
        pa11y_ci({HOME: [{}]}),
        pa11y_ci({}),
        lighthouse({}, runtimeError={"code": "NO_FCP", "message": "The page did not paint."}),
        lighthouse({"label": lighthouse_audit(0, "error", None)}),
    ],
)
def test_a_page_that_did_not_load_is_never_clean(document):
    report = readers.read(document)
    assert (report.status, report.pages, bool(report.error)) == ("failed", [], True)


def test_one_failed_page_does_not_fail_the_others():
    report = readers.read(pa11y_ci({HOME: [pa11y_issue()], CONTACT: [{"message": "Timeout"}]}))
    assert (report.status, report.pages, report.failed_pages) == ("completed", [HOME], {CONTACT: "Timeout"})
    assert verdicts(report) == [(SNIFFED, ("1.4.10",), False)]


@pytest.mark.parametrize(
    ("document", "says"),
    [
        ({"hello": 1}, "axe-core .*pa11y-ci and Lighthouse"),
        ([], "page_url"),
        ([axe_rule()], "page_url"),
        (lighthouse({}), "accessibility"),
        (axe() | {"violations": [None]}, "damaged"),
        (axe(axe_rule() | {"nodes": [{}] * (MOST_FINDINGS + 1)}), "100,000"),
    ],
)
def test_refusals_name_their_cause(document, says):
    with pytest.raises(Invalid, match=says):
        readers.read(document)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize(
    "document",
    [
        [axe(axe_rule(), incomplete=[axe_rule("frame-tested")]), {"url": CONTACT, "error": "Timeout", "gone": False}],
        [axe_rule()],
        [pa11y_issue("label", impact="minor")],
        pa11y_ci({HOME: [pa11y_issue()]}),
        lighthouse(
            {"label": lighthouse_audit(tags=["wcag412"])}, runtimeError={"code": "NO_NAVSTART"}, runWarnings=["Slow."]
        ),
    ],
)
@settings(max_examples=300)
@given(data=st.data())
def test_a_damaged_report_is_refused_or_can_be_stored(document, data):
    document = copy.deepcopy(document)
    spots = list(places(document))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = data.draw(json_values)
    try:
        report = readers.read(document, HOME)
        placement.place(report, HOME, [])
    except Invalid:
        return
    texts = [report.error, *report.pages, *(part for finding in report.findings for part in finding)]
    assert all(b"\0" not in text.encode() for text in texts if isinstance(text, str))


@pytest.mark.parametrize(
    "spelling", ["/über/#top", "HTTPS://Site.example:443/%c3%bcber/", "https://a:b@site.example/über/"]
)
def test_spellings_of_one_page(spelling):
    assert canonical_url(spelling, HOME) == HOME + "%C3%BCber/"
