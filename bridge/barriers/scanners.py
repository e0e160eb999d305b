"""What a site remembers of each scanner, and when that scanner takes stock. Pure. Times are Unix times."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.barriers.observation import Observation

STOCKTAKING = 24 * 3600
WHOLE, WITH_GAPS, CUT_SHORT = "whole", "with_gaps", "cut_short"


class Scanner(NamedTuple):
    first_at: int
    latest_at: int
    whole_site_at: int = 0
    stock_since: int | None = None  # while it goes on taking stock, page by page
    versions: Sequence[str] = []  # in the order of their first scans; a version's place is its generation
    # Of its last scan that aimed at the whole site.
    scope: str | None = None
    coverage: str = WHOLE

    def generation(self, version: str | None) -> int:
        """A scan that names no version is taken for one of the newest."""
        return [*self.versions, version].index(version) if version else len(self.versions[1:])

    def is_taking_stock(self, at: int) -> bool:
        return self.stock_since is not None and at < self.stock_since + STOCKTAKING


def after(scanner: Scanner | None, observation: Observation, *, sees_page_again: bool) -> tuple[Scanner, bool]:
    """The scanner after a completed scan, and whether that scan takes stock of the pages that are new to it."""
    at, content, version = observation.as_of, observation.content, observation.version
    scanner = scanner or Scanner(at, at, stock_since=at)
    if version and version not in scanner.versions:
        stock_since = at if scanner.versions else scanner.stock_since
        scanner = scanner._replace(versions=[*scanner.versions, version], stock_since=stock_since)
    takes_stock = scanner.is_taking_stock(at) and (observation.is_site_wide or not sees_page_again)
    stock_since = scanner.stock_since if takes_stock and not observation.is_site_wide else None
    scanner = scanner._replace(latest_at=max(scanner.latest_at, at), stock_since=stock_since)
    if not observation.is_site_wide:
        return scanner, takes_stock
    surveyed = scanner._replace(
        whole_site_at=max(scanner.whole_site_at, at if content.whole_site else 0),
        scope=content.scope and f"{content.scope} {scanner.generation(None)}",
        coverage=CUT_SHORT if content.pages_left_out else WHOLE if content.whole_site else WITH_GAPS,
    )
    # Without an earlier scope, only a scan that finds its own pages is known to reach further.
    has_new_scope = surveyed.scope != scanner.scope and (scanner.scope is not None or content.ends_stocktaking)
    fills_gaps = scanner.coverage == CUT_SHORT or (scanner.coverage, surveyed.coverage) == (WITH_GAPS, WHOLE)
    return surveyed, takes_stock or has_new_scope or fills_gaps
