"""Requests for scans, and what a scanner and the service tell each other, as JSON."""

from marshmallow import fields

from bridge.fields import Flag, Items, Text, Time, Whole, about
from bridge.scans.notes import MOST as MOST_NOTES
from bridge.scans.report import LONGEST_URL
from bridge.schemas import In, Out

MOST_PAGES = 200


class ScanRequestIn(In):
    pages = Items(
        Text(LONGEST_URL, required=True),
        MOST_PAGES,
        allow_none=True,
        metadata=about("Addresses or paths of the site's pages. Without it, the whole site is scanned."),
    )
    changed_only = Flag(metadata=about("Pages that have not changed keep their results, and are not opened."))
    changed_at = Time(metadata=about("When the pages changed. A cache's copy that says it is older will not do."))


class StartIn(In):
    scanner_version = Text(100, required=True)


class FingerprintIn(In):
    url = fields.String(required=True)
    digest = Text(100, required=True)
    sources = fields.List(fields.String(), required=True)


class CheckpointIn(In):
    key = fields.String(required=True, metadata=about("Equal for all spellings of the page's address."))
    entry = fields.Dict(required=True, metadata=about("As in axe's array, or `url` with `unchanged`."))
    trail = fields.Dict(load_default=dict, metadata=about("Given back to the attempt that goes on from here."))
    fingerprint = fields.Nested(FingerprintIn, load_default=None)


class ProgressIn(In):
    done = Whole(0, 10**6, required=True)
    total = Whole(0, 10**6, required=True)
    pages = fields.List(
        fields.Nested(CheckpointIn), load_default=list, metadata=about("Those done since the last call.")
    )


class FinishIn(In):
    whole_site = Flag(load_default=False)
    pages_left_out = Whole(0, 10**9, load_default=0)
    notes = Items(Text(500, cut=True), MOST_NOTES, load_default=list)


class AssignmentOut(Out):
    url = fields.String()
    pages = fields.List(fields.String(), allow_none=True)
    max_pages = fields.Integer()
    exclude = fields.List(fields.String())  # type: ignore[assignment]
    other_hosts = fields.List(fields.String())
    known_pages = fields.List(fields.String())
    pages_with_barriers = fields.List(fields.String())
    pictured = fields.List(fields.String(), metadata=about("Keys of the barriers that need no picture."))
    changed_at = fields.Dict(metadata=about("By page: the Unix time of its last change, if the site has said it."))
    site_changed_at = fields.Integer(metadata=about("Likewise, of a change to all pages."))
    seconds = fields.Integer(metadata=about("After these, no further page is to be opened."))
    done = fields.List(fields.Dict(), attribute="memory.done")
    fingerprints = fields.List(fields.Dict(), attribute="memory.fingerprints")
    sources = fields.List(fields.String(), attribute="memory.sources")
