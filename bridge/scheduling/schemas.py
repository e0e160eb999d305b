"""Requests for scans, and what a scanner and the service tell each other, as JSON."""

from marshmallow import fields

from bridge.fields import Items, Text, Whole, about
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


class ProgressIn(In):
    done = Whole(0, 10**6, required=True)
    total = Whole(0, 10**6, required=True)


class AssignmentOut(Out):
    url = fields.String()
    pages = fields.List(fields.String(), allow_none=True)
    max_pages = fields.Integer()
    exclude = fields.List(fields.String())  # type: ignore[assignment]
    other_hosts = fields.List(fields.String())
    known_pages = fields.List(fields.String())
