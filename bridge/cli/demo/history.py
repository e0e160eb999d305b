"""Sample sites with ten weeks of scans, so that the demo's pages have something to show."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from bridge import clock
from bridge.cli.demo import faults

# Name, host, and week by week how many of `faults.ALL` the site has.
SITES = (
    ("Stadtwerke (demo)", "stadtwerke", (6, 6, 5, 5, 5, 5, 6, 7, 7, 10)),
    ("Musikschule (demo)", "musikschule", (9, 8, 8, 7, 7, 7, 6, 5, 5, 4)),
    ("Heimatmuseum (demo)", "museum", (2, 2, 3, 2, 2, 2, 2, 2, 2, 2)),
    ("Apotheke (demo)", "apotheke", (5, 5, 4, 3, 3, 1, 1, 0, 0, 0)),
)


def fill(post: Callable[..., Any]) -> None:
    for name, host, counts in SITES:
        url = f"https://{host}.example/"
        site = "/sites/" + post("/sites", name=name, url=url, timezone="Europe/Berlin")["id"]
        for week, count in enumerate(counts):
            finished_at = clock.now() - timedelta(weeks=len(counts) - 1 - week, hours=3)
            post(f"{site}/scans", **faults.scan(url, *faults.ALL[:count]), finished_at=clock.iso(finished_at))
            if week == 0 and count > 2:
                statement = f"# Erklärung zur Barrierefreiheit\n\nDie Website {url} ist teilweise barrierefrei."
                claims = {"conformance_status": "partial", "assessed_at": str(finished_at.date())}
                post(f"{site}/declarations", markdown=statement, **claims)
