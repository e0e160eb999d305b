"""What scans have said of a barrier, and when it opened and closed. Pure. Times are Unix times."""

import json
from collections.abc import Sequence, Set
from typing import NamedTuple

from bridge.scans.report import SEVERITIES, Finding

OPEN, FIXED, REMOVED, DISMISSED = STATUSES = ("open", "fixed", "removed", "dismissed")
DISCARDED = "discarded"  # no scan that counts has seen it as a barrier of its own, so it is in no list

# A barrier opens as NEW with an alarm, as FOUND without one, or as BACK with its page. It closes as FIXED or REMOVED.
NEW, FOUND, BACK = OPENINGS = ("new", "found", "back")
GONE = "gone"  # like REMOVED, in a barrier that was stored with the status FIXED


class Turn(NamedTuple):
    """An opening or a closing."""

    kind: str
    at: int
    scan_id: str | None


class BarrierState(NamedTuple):
    """The columns of `model.Barrier` that the record decides."""

    rule: str = ""
    advisory: bool = False  # also if a person has confirmed it
    asks: bool = False  # it is a question, answered or not
    exact: bool = False
    merged_into: str | None = None
    occurrences: int = 0
    severity_rank: int = 0
    criteria: str = ""
    held_by: str = "[]"
    pages: int = 0
    page_id: str = ""
    path: str = ""
    scanner_title: str | None = None
    selector: str | None = None
    html_snippet: str | None = None
    help: str | None = None
    help_url: str | None = None
    region: str | None = None
    platform: str | None = None
    description: str | None = None
    entered_pages: str | None = None
    first_seen_at: int = 0
    last_seen_at: int = 0
    open_since: int = 0
    was_new: bool = False
    fixed_at: int | None = None
    removed_at: int | None = None

    @property
    def status(self) -> str:
        return status_of(self.pages, self.fixed_at, self.removed_at)

    @property
    def severity(self) -> str:
        return SEVERITIES[self.severity_rank]

    def example(self, page_url: str) -> Finding:
        return Finding(
            self.rule,
            page_url,
            selector=self.selector,
            html_snippet=self.html_snippet,
            help=self.help,
            advisory=self.advisory,
            region=self.region,
        )

    def with_example(self, path: str, finding: Finding) -> "BarrierState":
        texts = {
            name: getattr(finding, name)
            for name in ("selector", "html_snippet", "help", "help_url", "region", "platform")
        }
        return self._replace(path=path, scanner_title=finding.title, asks=self.asks or finding.is_question, **texts)

    def with_history(self, history: Sequence[Turn]) -> "BarrierState":
        if not history:
            return self._replace(pages=0, occurrences=0, held_by="[]", fixed_at=None, removed_at=None)
        opening, last = next(turn for turn in reversed(history) if turn.kind in (NEW, FOUND)), history[-1]
        return self._replace(
            first_seen_at=history[0].at,
            open_since=opening.at,
            was_new=opening.kind == NEW,
            fixed_at=last.at if last.kind in (FIXED, GONE) else None,
            removed_at=last.at if last.kind == REMOVED else None,
        )


NO_BARRIER = BarrierState()


class Answers(NamedTuple):
    """What people have said of a site's barriers, by their ids."""

    dismissed: Set[str]
    confirmed: Set[str]  # questions

    def counts(self, barrier_id: str, barrier: BarrierState) -> bool:
        return barrier_id not in self.dismissed and (not barrier.advisory or barrier_id in self.confirmed)

    def awaits(self, barrier_id: str, barrier: BarrierState) -> bool:
        return barrier.asks and barrier_id not in self.dismissed and barrier_id not in self.confirmed


def entered_paths(entered_pages: str | None) -> list[str]:
    return list(json.loads(entered_pages).values()) if entered_pages else []


def status_of(pages: int, fixed_at: object, removed_at: object) -> str:
    """As it is without a dismissal."""
    return OPEN if pages else FIXED if fixed_at else REMOVED if removed_at else DISCARDED


def extended(history: Sequence[Turn], kind: str, at: int, scan_id: str | None) -> list[Turn]:
    """A late scan's turn is dated no earlier than the one before it."""
    return [*history, Turn(kind, max(at, history[-1].at) if history else at, scan_id)]
