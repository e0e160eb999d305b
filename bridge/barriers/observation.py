"""What a scan says about each page, by the pages' ids. Pure."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from bridge.scans.record import Content
from bridge.scans.report import Untested


@dataclass
class Observation:
    content: Content
    page_id: Callable[[str], str]  # of a path
    scanner: str
    version: str | None
    as_of: int
    scan_id: str | None
    is_preview: bool = False

    @cached_property
    def assessed(self) -> dict[str, str]:
        """With their paths."""
        return {self.page_id(path): path for path in self.content.assessed.values()}

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        """Of each page's findings."""
        page_ids = {url: self.page_id(path) for url, path in self.content.assessed.items()}
        positions, repeats = defaultdict(list), set(self.content.repeats)
        for position, finding in enumerate(self.content.findings):
            if position not in repeats:
                positions[page_ids[finding.page_url]].append(position)
        return positions

    @cached_property
    def untested(self) -> dict[str, list[Untested]]:
        parts = defaultdict(list)
        for part in self.content.untested:
            parts[self.page_id(self.content.assessed[part.page_url])].append(part)
        return parts

    @cached_property
    def named(self) -> set[str]:
        content = self.content
        return {*self.assessed, *map(self.page_id, (*content.failed, *content.gone, *content.skipped))}

    @property
    def is_site_wide(self) -> bool:
        return self.content.whole_site or self.content.ends_stocktaking
