"""What one entry of the record says about each page. Pure."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from bridge.scans.record import Content
from bridge.scans.report import Untested
from bridge.sites.addresses import page_key


@dataclass
class Observation:
    content: Content
    scanner: str | None
    as_of: int
    scan_id: str | None = None
    completed: bool = True

    @cached_property
    def assessed(self) -> dict[str, str]:
        return {page_key(path): path for path in self.content.assessed.values()}

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        """Of each page's findings."""
        keys = {url: page_key(path) for url, path in self.content.assessed.items()}
        positions, repeats = defaultdict(list), set(self.content.repeats)
        for position, finding in enumerate(self.content.findings):
            if position not in repeats:
                positions[keys[finding.page_url]].append(position)
        return positions

    @cached_property
    def untested(self) -> dict[str, list[Untested]]:
        parts = defaultdict(list)
        for part in self.content.untested:
            parts[page_key(self.content.assessed[part.page_url])].append(part)
        return parts

    @property
    def ends_stocktaking(self) -> bool:
        return self.content.whole_site or self.content.ends_stocktaking

    @property
    def named(self) -> set[str]:
        return {*self.assessed, *map(page_key, self.content.failed)}

    @property
    def removes(self) -> bool:
        return bool(self.content.gone or self.content.moved)
