"""What a report leaves unknown must not read as clean."""

import json

import pytest
from flask import Flask

from bridge.api import body
from bridge.scans import readers
from bridge.scans.readers.wordpress import ERROR_PAGE, NOT_FOUND
from bridge.scans.report import Untested
from bridge.scans.schemas import ScannerReportIn
from tests.support.clients import CONTACT, HOME
from tests.support.reports import axe, axe_node, axe_rule, lighthouse, lighthouse_audit, pa11y_ci, pa11y_issue

BROKEN_AUDIT = lighthouse_audit(0, "error", None)


def parsed(content):
    with Flask(__name__).test_request_context():
        return body.parse(content, ScannerReportIn())


def sent(document):
    return readers.read(parsed(json.dumps(document).encode()), HOME)


def pa11y_at(selector, context, kind="error"):
    return [pa11y_issue(kind=kind) | {"selector": selector, "context": context}]


def lighthouse_at(selector):
    return lighthouse({"label": lighthouse_audit() | {"details": {"items": [{"node": {"selector": selector}}]}}})


@pytest.mark.parametrize("content", [b"", b" \r\n", b"\xef\xbb\xbf\n", "\r\n".encode("utf-16"), b"{}", b"null"])
def test_an_empty_report_is_a_failed_scan(content):
    report = readers.read(parsed(content), CONTACT, external_id="7")
    assert (report.status, report.external_id, report.failed_pages) == ("failed", "7", {CONTACT: report.error})
    assert "empty" in report.error
    assert readers.read(parsed(content)).failed_pages == {}


def test_parsing_keeps_only_the_body_of_what_passed():
    rule = axe_rule() | {"nodes": [{"any": [{}], "all": [], "none": [], "html": "<img>"}]}
    page = parsed(json.dumps(axe(rule) | {"inapplicable": [axe_rule()]}).encode())
    assert [rule["id"] for rule in page["passes"]] == ["aria-hidden-body"]
    assert page["violations"][0]["nodes"] == [{"html": "<img>"}]
    assert "inapplicable" not in page


@pytest.mark.parametrize(
    ("document", "error"),
    [
        (axe(body='<body id="error-page">'), ERROR_PAGE),
        (axe(body='<body class="rtl error404 wp-emb..." data-theme="hell">'), NOT_FOUND),
        ([axe_node("region", '<div class="wp-die-message">Gleich wieder da.</div>', "div")], ERROR_PAGE),
        ([axe_node("html-has-lang", '<html><head></head><body id="error-page">…</body></html>', "html")], ERROR_PAGE),
        (pa11y_at("#error-page > p", "<p>Oh</p>"), ERROR_PAGE),
        (pa11y_at("html > head > title", "<title>Page not found \u2013 Bakery</title>", "notice"), NOT_FOUND),
        (pa11y_ci({HOME: pa11y_at("html > body", '<body class="error404">…</body>')}), NOT_FOUND),
        ({"pageUrl": HOME, "documentTitle": "WordPress \u203a Fehler", "issues": []}, ERROR_PAGE),
        (lighthouse_at("body#error-page > div"), ERROR_PAGE),
        (lighthouse_at("body.error404 > a"), NOT_FOUND),
    ],
)
def test_wordpress_in_place_of_the_page(document, error):
    report = sent(document)
    assert (report.status, list(report.failed_pages.values()), report.findings) == ("failed", [error], [])


@pytest.mark.parametrize(
    "document",
    [
        axe(body='<body class="single tag-error404 error404-tips" data-id="error-page">'),
        axe(axe_node("region", '<body class="error404">', "iframe", "body")),
        axe(axe_node("region", '<div id="error-page" class="error404">', "#error-page")),
        pa11y_at("html > body > svg > title", "<title>Wartung</title>"),
        {"pageUrl": HOME, "documentTitle": "Wartung \u2013 Heizungsbau", "issues": []},
        lighthouse_at("body.error404-tips > a"),
    ],
)
def test_a_page_that_only_resembles_an_error_page_counts(document):
    assert sent(document).pages == [HOME]


def test_a_crashed_rule_is_untested_and_the_rest_counts():
    crashed = axe_rule("color-contrast", targets=[["html"]]) | {"error": {"message": "Unknown colour space"}}
    report = sent(axe(axe_rule(), incomplete=[crashed, axe_rule("video-caption")]))
    assert report.untested == [Untested(HOME, rule="color-contrast")]
    verdicts = [(one.rule, one.advisory, one.needs_review) for one in report.findings]
    assert verdicts == [("image-alt", False, False), ("video-caption", True, True)]


@pytest.mark.parametrize(
    "document",
    [
        axe(incomplete=[axe_rule("frame-tested", targets=[["#map"]])]),
        [pa11y_issue("frame-tested", needsFurtherReview=True) | {"selector": "#map"}],
    ],
)
def test_a_frame_that_axe_did_not_enter(document):
    assert sent(document).untested == [Untested(HOME, frame="#map")]


def test_a_failure_is_not_hidden_by_an_undecided_visit_to_the_same_page():
    report = sent([axe(incomplete=[axe_rule()]), axe(axe_rule())])
    assert (report.pages, [one.advisory for one in report.findings]) == ([HOME], [True, False])


def test_entries_for_failed_and_gone_pages():
    gone = {"url": HOME + "fest/", "gone": True}
    report = readers.read([axe(), {"url": CONTACT, "error": "Timeout"}, gone], whole_site=True)
    assert (report.pages, report.failed_pages, report.gone_pages) == ([HOME], {CONTACT: "Timeout"}, [gone["url"]])
    assert readers.read([{"url": CONTACT, "error": {"message": "Timeout"}}]).error == "Timeout"
    assert readers.read([axe(), {"url": HOME, "gone": True}]).gone_pages == []


@pytest.mark.parametrize(("whole_site", "status", "gone"), [(False, "completed", [HOME]), (True, "failed", [])])
def test_a_report_of_only_gone_pages(whole_site, status, gone):
    report = readers.read([{"url": HOME, "gone": True}], whole_site=whole_site)
    assert (report.status, report.gone_pages) == (status, gone)


def test_an_audit_with_an_error_is_untested_and_the_rest_counts():
    report = sent(lighthouse({"label": BROKEN_AUDIT, "image-alt": lighthouse_audit()}))
    assert (report.untested, [one.rule for one in report.findings]) == ([Untested(HOME, rule="label")], ["image-alt"])
    assert sent(lighthouse({"label": BROKEN_AUDIT, "focus-traps": lighthouse_audit(0, "manual", None)})).pages == []


@pytest.mark.parametrize(
    ("warning", "status"),
    [
        ("Nicht geladen. (Statuscode: 503)", "failed"),
        ("Non chargée. (Code d'état\xa0: 404)", "failed"),
        ("Не загружено. Код статуса: 500.", "failed"),
        ("\uff08状态代码\uff1a403\uff09", "failed"),
        ("Your URL (http://site.example/404) was redirected to https://site.example:443.", "completed"),
        ("The page loaded too slowly.", "completed"),
    ],
)
def test_an_error_status_in_lighthouses_warnings(warning, status):
    assert sent(lighthouse({"label": lighthouse_audit()}, runWarnings=[warning])).status == status


@pytest.mark.parametrize(
    ("code", "more", "status"),
    [
        ("NO_NAVSTART", {}, "completed"),
        ("PROTOCOL_TIMEOUT", {"image-alt": BROKEN_AUDIT}, "failed"),
        ("ERRORED_DOCUMENT_REQUEST", {}, "failed"),
    ],
)
def test_lighthouses_runtime_errors(code, more, status):
    assert sent(lighthouse({"label": lighthouse_audit(), **more}, runtimeError={"code": code})).status == status


def test_lighthouse_shows_a_redirect():
    audits, login = {"label": lighthouse_audit()}, "https://login.example/"
    assert sent(lighthouse(audits, requestedUrl=HOME, finalDisplayedUrl=login)).requested == {login: HOME}
    assert sent(lighthouse(audits, requestedUrl=HOME)).requested == {}
