"""Scans and findings as JSON."""

import re
from typing import Any

from marshmallow import ValidationError, fields, post_load, validates_schema

from bridge.accounts.actor import MODES
from bridge.fields import Choice, Flag, Items, Text, Time, Whole, about, kind
from bridge.scans import notes, readers
from bridge.scans.report import (
    COMPLETED,
    LONGEST_TEXT,
    LONGEST_URL,
    MOST_FINDINGS,
    MOST_OWN_FINDINGS,
    MOST_PAGES,
    QUEUED,
    RUNNING,
    SEVERITIES,
    STATUSES,
    Finding,
    Report,
    check_size,
    in_order,
)
from bridge.schemas import Out, Query, Update, Verbatim
from bridge.sites.schemas import SiteBrief

_CRITERION = re.compile(r"(?:(?:WCAG|SC)(?: ?2\.\d)? ?|9\.)?([1-4]\.\d\.\d\d?)(?:\s.*)?", re.IGNORECASE | re.ASCII)

_VERSION = about("What a version finds at its first look at a page raises no alarm.")


class Criterion(Text):
    """`1.4.3`, also as `WCAG 1.4.3`, with its name after it, or as EN 301 549 and BITV number it: `9.1.4.3`."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if not (number := _CRITERION.fullmatch(super()._deserialize(value))):
            raise ValidationError("Expected a WCAG success criterion such as 1.4.3.")
        return number[1]


class Criteria(Items):
    """A list, or one database cell with commas."""

    def __init__(self, **options: Any) -> None:
        super().__init__(Criterion(200, metadata={"examples": ["1.4.3"]}), 200, **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        return in_order(super()._deserialize(re.split("[,;]", value) if isinstance(value, str) else value))


class Lines(Text):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return [line.strip() for line in super()._deserialize(value).splitlines() if line.strip()][: notes.MOST]


class FindingIn(Update):
    rule = Text(200, required=True)
    page_url = Text(LONGEST_URL, required=True)
    severity = Choice(SEVERITIES, metadata=about("moderate by default."))
    success_criteria = Criteria()
    title = Text(LONGEST_TEXT, cut=True)
    selector = Text(LONGEST_TEXT, cut=True)
    html_snippet = Text(LONGEST_TEXT, cut=True)
    help = Text(LONGEST_TEXT, cut=True, metadata=about("How to fix it."))
    help_url = Text(LONGEST_TEXT)
    advisory = Flag(metadata=about("An advisory finding counts toward neither open_findings nor diff."))
    needs_review = Flag(metadata=about("The scanner could not decide. It is advisory, and mends no earlier finding."))

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> Finding:
        if values.get("needs_review"):
            values["advisory"] = True
        return Finding(success_criteria=tuple(values.pop("success_criteria", ())), **values)


class ScanIn(Update):
    status = Choice(STATUSES, required=True)
    scanner = Text(100, metadata=about("Each scanner's results are compared with its own."))
    scanner_version = Text(100, metadata=_VERSION)
    external_id = Text(
        200, metadata=about("Your id. Sent again, it finishes a running scan or repeats a finished one.")
    )
    finished_at = Time(local=True, metadata=about("Now by default."))
    pages = Items(Text(LONGEST_URL, required=True), MOST_PAGES, metadata=about("The pages assessed, clean ones too."))
    failed_pages = Items(Text(LONGEST_URL, required=True), MOST_PAGES, metadata=about("Pages that did not load."))
    gone_pages = Items(Text(LONGEST_URL, required=True), MOST_PAGES, metadata=about("Pages that no longer exist."))
    findings = Items(fields.Nested(FindingIn), MOST_FINDINGS, metadata=about("A completed scan needs it, if empty."))
    whole_site = Flag(metadata=about("Pages left out leave the site's state. True by default if there is no `pages`."))
    error = Text(LONGEST_TEXT, cut=True, metadata=about("Why a scan failed."))

    @validates_schema
    def _completed_needs_findings(self, values: dict[str, Any], **_: Any) -> None:
        if values["status"] == COMPLETED and "findings" not in values:
            raise ValidationError("A completed scan needs findings. Send [] if there are none.", "findings")
        if values["status"] == RUNNING and "external_id" not in values:
            raise ValidationError("A running scan needs an external_id, by which its result finds it.", "external_id")

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> Report:
        values.setdefault("whole_site", "pages" not in values)
        values["omits_clean_pages"] = values["whole_site"] and "pages" not in values
        values["failed_pages"] = dict.fromkeys(values.get("failed_pages", ()))
        unused = ("error",) if values["status"] == COMPLETED else ("pages", "gone_pages", "findings", "whole_site")
        given = {name: value for name, value in values.items() if name not in unused and value != ""}
        return check_size(Report(**given))


class ScannerReportIn(Verbatim):
    def slim(self, members: dict[str, Any]) -> dict[str, Any]:
        return readers.slim(members)


class ScanQuery(Update):
    preview = Flag(metadata=about("Compares the scan with the site, changes nothing and sends no event."))


class ReportQuery(ScanQuery):
    page_url = Text(LONGEST_URL, metadata=about("The page, for a report that names none (pa11y)."))
    external_id = Text(200)
    whole_site = Flag(metadata=about("Pages left out leave the site's state. False by default."))
    scanner = Text(100, metadata=about("Keeps two set-ups of one scanner apart, such as mobile and desktop."))
    scanner_version = Text(100, metadata=_VERSION)
    pages_left_out = Whole(0, 10**9, metadata=about("How many pages a scan of the whole site skipped at its limit."))
    notes = Lines(LONGEST_TEXT, metadata=about("Why pages may be missing, one reason a line."))


class FindingFilter(Query):
    cursor: fields.Field[Any] = Whole(0, MOST_OWN_FINDINGS, metadata=about("The last page's `next_cursor`."))
    rule = Text(200)
    page_url = Text(LONGEST_URL)
    severity = Choice(SEVERITIES)
    new = Flag()
    advisory = Flag()


class SeveritiesOut(Out):
    critical = fields.Integer()
    serious = fields.Integer()
    moderate = fields.Integer()
    minor = fields.Integer()


class DiffOut(Out):
    new = fields.Integer()
    fixed = fields.Integer()
    new_criteria = fields.List(fields.String())
    new_barriers = fields.Integer(allow_none=True, metadata=about("null in a scan that version 0.1 compared."))
    fixed_barriers = fields.Integer(allow_none=True)
    found_barriers = fields.Integer(
        allow_none=True, metadata=about("Opened without an alarm. null in a scan that version 0.2 or earlier compared.")
    )
    removed_barriers = fields.Integer(allow_none=True, metadata=about("Left with their last page, and are not fixed."))
    new_questions = fields.Integer()


class NewBarrierOut(Out):
    id = fields.String()
    rule = fields.String()
    title = fields.String()
    severity = Choice(SEVERITIES)
    page_url = fields.String()
    edit_url = fields.String(allow_none=True, metadata=about("Where that page was edited when the scan finished."))
    element = fields.String(allow_none=True, metadata=about("Its snippet, or else its selector."))


class FailedPageOut(Out):
    url = fields.String(allow_none=True, metadata=about("null if the report does not say which page it was."))
    error = fields.String(allow_none=True)


class ProgressOut(Out):
    done = fields.Integer(metadata=about("Pages."))
    total = fields.Integer(metadata=about("It grows while links are followed."))


class SummaryOut(Out):
    object = kind("site_summary")
    open_barriers = fields.Integer()
    open_findings = fields.Integer(metadata=about("An element counts once, however many scanners see it."))
    by_severity = fields.Nested(SeveritiesOut, metadata=about("Of the open findings."))
    barriers_by_severity = fields.Nested(SeveritiesOut)
    failed_criteria = fields.List(fields.String())
    open_questions = fields.Integer(metadata=about("They wait for a person, and are in no other figure."))
    last_scan_at = Time(allow_none=True, metadata=about("Of the newest completed scan that counts."))
    silent = fields.Boolean(metadata=about("Whether that is more than the site's silence_days ago."))


class ScanOut(Out):
    object = kind("scan")
    id = fields.String()
    mode = Choice(MODES)
    site = fields.Nested(SiteBrief)
    status = Choice((QUEUED, *STATUSES))
    progress = fields.Nested(ProgressOut, allow_none=True, metadata=about("While our own scanner runs it."))
    scanner = fields.String()
    external_id = fields.String(allow_none=True)
    created_at = Time()
    finished_at = Time(allow_none=True)
    pages_assessed = fields.Integer()
    pages_unchanged = fields.Integer(metadata=about("Those of the assessed that kept their results unopened."))
    pages_failed = fields.Integer()
    open_findings = fields.Integer(metadata=about("Occurrences, without the advisory and the dismissed ones."))
    advisory_findings = fields.Integer()
    by_severity = fields.Nested(SeveritiesOut)
    failed_criteria = fields.List(fields.String())
    diff = fields.Nested(DiffOut, allow_none=True, metadata=about("What it changed; null for a scanner's first scan."))
    new_barriers = fields.List(fields.Nested(NewBarrierOut), metadata=about("The five most urgent."))
    failed_pages = fields.List(fields.Nested(FailedPageOut), metadata=about("The first 20."))
    site_summary = fields.Nested(SummaryOut, allow_none=True, metadata=about("The whole site afterwards."))
    preview = fields.Boolean(metadata=about("It was compared with the site, and changed nothing."))
    late = fields.Boolean(metadata=about("Some of its pages had newer results, which stay."))
    notice = fields.String(
        attribute="notice.text", dump_default=None, allow_none=True, metadata=about("Why it did not count as usual.")
    )
    notes = fields.Function(
        lambda scan: list(map(notes.text, scan.notes or ())),
        metadata=about("Why pages may be missing or were not assessed.", type="array", items={"type": "string"}),
    )
    error = fields.String(allow_none=True)
    report_url = fields.String()


class FindingOut(Out):
    object = kind("finding")
    id = fields.String()
    rule = fields.String()
    page_url = fields.String()
    severity = Choice(SEVERITIES)
    success_criteria = fields.List(fields.String())
    title = fields.String(allow_none=True)
    selector = fields.String(allow_none=True)
    html_snippet = fields.String(allow_none=True)
    help = fields.String(allow_none=True)
    help_url = fields.String(allow_none=True)
    advisory = fields.Boolean()
    needs_review = fields.Boolean()
    new = fields.Boolean(metadata=about("One of those that the scan's diff counts as new."))
    dismissed = fields.Boolean(metadata=about("Its barrier was dismissed."))
