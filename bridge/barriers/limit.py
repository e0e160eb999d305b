"""Refuses a scan with more barriers than a small web process has memory for."""

from itertools import groupby
from operator import attrgetter

from bridge.barriers import matching
from bridge.errors import Invalid
from bridge.scans.record import Content
from bridge.scans.report import judged
from bridge.sites.addresses import page_key

MOST_BARRIERS = 20_000  # each takes about 8 kB while its scan is taken in

_page_url = attrgetter("page_url")


def check(content: Content) -> None:
    if len(content.findings) <= MOST_BARRIERS:
        return
    barriers: set[tuple[str, str]] = set()
    for url, findings in groupby(sorted(content.findings, key=_page_url), _page_url):
        causes = matching.causes_of([judged(one) for one in findings], page_key(content.assessed.get(url, url)))
        barriers.update((cause.rule, cause.key) for cause in causes)
        if len(barriers) > MOST_BARRIERS:
            raise Invalid.field(
                "findings", f"At most {MOST_BARRIERS:,} different barriers are accepted. Send the pages in parts."
            )
