"""Barriers and pages as JSON."""

from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError, fields, post_load, pre_load, validate, validates, validates_schema

from bridge.accounts.actor import MODES
from bridge.barriers.assignments import MOST_AT_ONCE, NOBODY
from bridge.barriers.history import DISCARDED, STATUSES
from bridge.barriers.model import ACCEPTED, EXEMPTIONS, REASONS, Barrier
from bridge.config import settings
from bridge.fields import Choice, Day, Email, Flag, Identifier, Items, Line, Text, Time, Whole, about, kind
from bridge.language import LANGUAGES, Phrase, say
from bridge.scans.report import LONGEST_URL, REGIONS, SEVERITIES
from bridge.scans.schemas import Criteria, Criterion, FindingOut, SummaryOut
from bridge.schemas import Extended, In, Out, Query, Update
from bridge.sites.schemas import WebAddress
from bridge.wcag import criteria

MOST_CHANGES = 500
MOST_ENTERED_PAGES = 100
_EDIT_URL = about("Where the page is edited, if the site has said so.")
_REGION = about("Whether the theme or the page's author wrote the element, if the scanner could tell.")
_TEAM_ONLY = about("Left out for a site token, and in events.")


class AssigneeFilter(Email):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        # In a query string, an unescaped "+" arrives as a space.
        written = str(value).strip().replace(" ", "+")
        return NOBODY if written.lower() == NOBODY else super()._deserialize(written)


class LanguageQuery(Query):
    language = Choice(
        tuple(LANGUAGES), load_default="en", metadata=about("Of our own texts, such as `title` and `remedy`.")
    )


class BarrierFilter(Query):
    cursor: fields.Field[Any] = Whole(0, 10**9, metadata=about("The last page's `next_cursor`."))
    status = Choice(STATUSES, metadata=about("open by default."))
    advisory = Flag(metadata=about("Lists advice in place of barriers. Open questions are among it."))
    needs_review = Flag(metadata=about("Lists the open questions; with false, leaves them out."))
    severity = Choice(SEVERITIES)
    rule = Text(200)
    criterion = Criterion(200)
    page_url = Text(LONGEST_URL)
    assignee = AssigneeFilter(metadata=about("An e-mail address, or none. Not for a site token."))


class DismissalIn(In):
    reason = Choice(REASONS, required=True, metadata=about("An accepted barrier still counts against a declaration."))
    note = Text(2000, load_default="", metadata=about("For the team. It is in no statement."))
    exemption = Choice(EXEMPTIONS, allow_none=True, metadata=about("The statement's heading for it."))
    alternative = Text(2000, allow_none=True, metadata=about("For the statement: what visitors can do instead."))
    planned_for = Day(allow_none=True, metadata=about("For the statement: the day by which it is to be fixed."))

    @validates_schema
    def _only_if_accepted(self, values: dict[str, Any], **_: Any) -> None:
        given = next((name for name in ("exemption", "alternative", "planned_for") if values.get(name)), None)
        if given and values["reason"] != ACCEPTED:
            raise ValidationError(Phrase("Only an accepted barrier is in the statement. Leave this empty."), given)


class BarrierIn(In):
    title = Line(200, required=True, metadata=about("What is wrong. The statement quotes it."))
    description = Text(2000, allow_none=True, metadata=about("What happens, and to whom. The statement quotes it."))
    remedy = Text(2000, allow_none=True, metadata=about("How to fix it. It is in no statement."))
    success_criteria = Criteria(metadata=about("May be empty."))
    severity = Choice(SEVERITIES, metadata=about("moderate by default."))
    page_urls = Items(
        Text(LONGEST_URL, required=True), MOST_ENTERED_PAGES, required=True, metadata=about("Addresses or paths.")
    )

    @validates("success_criteria")
    def _exist(self, numbers: list[str], **_: Any) -> None:
        if unknown := next((number for number in numbers if not criteria.name(number)), None):
            raise ValidationError(Phrase("WCAG has no criterion %(number)s.", number=unknown))

    @validates("page_urls")
    def _not_empty(self, urls: list[str], **_: Any) -> None:
        if not urls:
            raise ValidationError(Phrase("Name at least one page."))


class AssignmentIn(In):
    assignee = Email(allow_none=True, metadata=about("Someone in the organisation who may read the site."))
    note = Text(2000, allow_none=True, metadata=about("For the team. Clients do not see it."))
    ticket_url = WebAddress(allow_none=True)

    @pre_load
    def _empty_clears(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, dict):
            return data
        texts = (name for name in AssignmentIn._declared_fields if isinstance(data.get(name), str))
        return data | {name: None for name in texts if not data[name].strip()}


class BarrierPatch(BarrierIn, AssignmentIn):
    pass


class AssignmentsIn(AssignmentIn):
    ids = Items(Identifier(), MOST_AT_ONCE, required=True, validate=validate.Length(min=1))


class PageQuery(Query):
    url = Text(LONGEST_URL, required=True)


@dataclass(frozen=True)
class ExistingPage:
    url: str
    edit_url: str | None = None


class ExistingPageIn(Update):
    url = Text(LONGEST_URL, required=True)
    edit_url = Text(
        LONGEST_URL, allow_none=True, metadata=about("On one of the site's hosts. Without it, the page loses its link.")
    )

    @post_load
    def _as_page(self, values: dict[str, Any], **_: Any) -> ExistingPage:
        return ExistingPage(**values)


class PageChangesIn(In):
    pages = Items(fields.Nested(ExistingPageIn), MOST_CHANGES, metadata=about("Pages that exist."))
    gone = Items(Text(LONGEST_URL, required=True), MOST_CHANGES, metadata=about("Addresses that no longer do."))


class PageChangesOut(Out):
    object = kind("page_changes")
    linked = fields.Integer(metadata=about("Pages whose `edit_url` is stored."))
    removed = fields.Integer(metadata=about("Known pages that left the site."))
    ignored = fields.List(fields.String(), metadata=about("Pages that are not the site's, or whose link was not kept."))
    related = fields.List(fields.String(), metadata=about("Other pages that show these pages' content, to scan too."))


class CurrentSummaryOut(SummaryOut):
    scanner_running = fields.Boolean(metadata=about("Whether scan requests are accepted."))


class BarrierFindingOut(FindingOut):
    edit_url = fields.String(allow_none=True, metadata=_EDIT_URL)


class DismissalOut(Out):
    reason = Choice(REASONS)
    note = fields.String()
    exemption = Choice(EXEMPTIONS, allow_none=True)
    alternative = fields.String(allow_none=True)
    planned_for = fields.Date(allow_none=True)
    created_at = Time()


class ContrastOut(Out):
    foreground = fields.String()
    background = fields.String()
    ratio = fields.Float()
    required_ratio = fields.Float()
    passing_foreground = fields.String(allow_none=True, metadata=about("The nearest colour for the text that passes."))


class BarrierOut(Out):
    optional = ("assignee", "note", "ticket_url")

    object = kind("barrier")
    id = fields.String()
    site_id = fields.String()
    mode = Choice(MODES)
    rule = fields.String(metadata=about("axe-core's name for it, if the scanner's rule has a twin there."))
    title = fields.String()
    remedy = fields.String(allow_none=True)
    affects = fields.String(allow_none=True, metadata=about("Whom it stops."))
    entered = fields.Boolean(attribute="is_entered", metadata=about("A person found it, and only a person closes it."))
    description = fields.String(allow_none=True, metadata=about("An entered one's own. `affects` repeats it."))
    page_urls = fields.List(fields.String(), allow_none=True, metadata=about("All pages of an entered one."))
    help_url = fields.String(allow_none=True)
    severity = Choice(SEVERITIES)
    success_criteria = fields.List(fields.String())
    advisory = fields.Boolean()
    needs_review = fields.Boolean(metadata=about("It is a question, and waits for a yes or a no."))
    question = fields.String(allow_none=True, metadata=about("It stays once it is answered."))
    picture_url = fields.Function(
        lambda barrier: f"{settings().base_url}/v1/barriers/{barrier.id}/picture" if barrier.has_picture else None,
        metadata=about("It takes the same credential.", type=["string", "null"]),
    )
    contrast = fields.Nested(ContrastOut, allow_none=True)
    page_url = fields.String(
        metadata=about("Where `selector` and `html_snippet` are from: its first page, or the one asked for.")
    )
    edit_url = fields.String(allow_none=True, metadata=_EDIT_URL)
    selector = fields.String(allow_none=True)
    html_snippet = fields.String(allow_none=True)
    region = Choice(REGIONS, allow_none=True, metadata=_REGION)
    status = Choice(
        (*STATUSES, DISCARDED), metadata=about("discarded only on reopening one that no scan has any more.")
    )
    scanners = fields.List(fields.String(), metadata=about("Those that hold it open."))
    occurrences = fields.Integer()
    pages = fields.Integer()
    first_seen_at = Time()
    last_seen_at = Time()
    open_since = Time(metadata=about("Later than first_seen_at if it was fixed and came back."))
    fixed_at = Time(allow_none=True)
    removed_at = Time(allow_none=True, metadata=about("When it left with its last page."))
    dismissal = fields.Nested(DismissalOut, allow_none=True)
    assignee = fields.String(allow_none=True, metadata=_TEAM_ONLY)
    note = fields.String(allow_none=True, metadata=_TEAM_ONLY)
    ticket_url = fields.String(allow_none=True, metadata=_TEAM_ONLY)


def in_language(barrier: Barrier | Extended, language: str) -> Extended:
    texts = {name: getattr(barrier, name) for name in ("title", "remedy", "affects", "question")}
    return Extended(barrier, **{name: text and say(text, language) for name, text in texts.items()})


class PageReportQuery(PageQuery, LanguageQuery):
    pass


class ElementOut(Out):
    selector = fields.String(allow_none=True)
    html_snippet = fields.String(allow_none=True)
    excerpt = fields.String(allow_none=True, metadata=about("How its text begins, if the snippet has no room for it."))
    gist = fields.String(metadata=about("Its text or its file's name, to show to an editor."))
    region = Choice(REGIONS, allow_none=True, metadata=_REGION)


class BarrierOnPageOut(BarrierOut):
    elements = fields.List(fields.Nested(ElementOut))


class PageReportOut(Out):
    object = kind("page_report")
    scanned_at = Time(allow_none=True, metadata=about("Of the last scan, be it a failure; null if there was none."))
    error = fields.String(allow_none=True, metadata=about("Why that failed. The barriers are then an earlier one's."))
    scanning = fields.Boolean(metadata=about("A scan of the page or of the whole site waits or runs."))
    scanner_running = fields.Boolean(metadata=about("Whether scan requests are accepted."))
    barriers = fields.List(fields.Nested(BarrierOnPageOut), metadata=about("The open ones, and then the questions."))
    has_more = fields.Boolean()


class PageOut(Out):
    object = kind("page")
    id = fields.String()
    url = fields.String()
    edit_url = fields.String(allow_none=True, metadata=_EDIT_URL)
    status = fields.Function(
        lambda page: "failed" if page.failed else "assessed",
        metadata=about("Of its last result.", type="string", enum=["assessed", "failed"]),
    )
    error = fields.String(allow_none=True, metadata=about("Why it failed. It keeps its earlier findings."))
    scanner = fields.String()
    scan_id = fields.String(allow_none=True)
    scanned_at = Time()
    assessed_at = Time(allow_none=True, metadata=about("When it was last assessed, by any scanner."))
    findings = fields.Integer(attribute="open_findings", metadata=about("With the dismissed, without advice."))


class ScannerOut(Out):
    object = kind("scanner")
    name = fields.String()
    last_scan_at = Time()
