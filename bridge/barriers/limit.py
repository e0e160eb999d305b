"""Refuses a scan with more barriers than a small web process has memory for."""

from bridge.barriers import keys
from bridge.errors import Invalid
from bridge.scans.record import Content

MOST_BARRIERS = 20_000  # each takes about 8 kB while its scan is taken in


def check(content: Content) -> None:
    if len(content.findings) <= MOST_BARRIERS:
        return
    barriers = set()
    for barrier in keys.within_scan(content.findings, content.assessed.__getitem__):
        barriers.add(barrier)
        if len(barriers) > MOST_BARRIERS:
            raise Invalid.field(
                "findings", f"At most {MOST_BARRIERS:,} different barriers are accepted. Send the pages in parts."
            )
