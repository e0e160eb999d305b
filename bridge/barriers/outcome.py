"""Tells a scan what it did to its site's barriers."""

from collections.abc import Iterable, Set

from bridge.barriers import alarm
from bridge.barriers.apply import Effect
from bridge.barriers.history import Answers
from bridge.barriers.state import State
from bridge.scans.outcome import Diff, NewBarrier, Totals
from bridge.scans.record import Content
from bridge.scans.report import in_order

MOST_NAMED = 5


class Outcome:
    """Advice and dismissed barriers are in none of its figures, and open questions only in their own."""

    def __init__(self, state: State, effect: Effect, content: Content, answers: Answers) -> None:
        self._state, self._effect, self._content, self._answers = state, effect, content, answers
        self._opened = {one: effect.opened[one] for one in self._counted(effect.opened)}
        self._first_positions = {one: at for at, one in sorted(effect.seen.barrier_ids.items(), reverse=True)}
        self._new = sorted((one for one, reason in self._opened.items() if not reason), key=self._urgency)

    @property
    def has_first_sights(self) -> bool:
        return any(reason in alarm.FIRST_SIGHTS for reason in self._opened.values())

    def mark_answered(self) -> None:
        def positions(barrier_ids: Set[str]) -> list[int]:
            return sorted(at for at, one in self._effect.seen.barrier_ids.items() if one in barrier_ids)

        self._content.dismissed, self._content.confirmed = map(positions, self._answers)

    def diff(self, before: Totals, after: Totals) -> Diff:
        """Also marks what is new in the scan's content."""
        effect, content, barrier_ids = self._effect, self._content, self._effect.seen.barrier_ids
        content.new = sorted(at for at in effect.seen.came if self._counted([barrier_ids[at]]))
        content.new_barriers = [self._first_positions[one] for one in self._new]
        return Diff(
            new=len(content.new),
            fixed=len(self._counted(one.barrier_id for one in effect.seen.mended)),
            new_criteria=in_order(set(after.failed_criteria) - set(before.failed_criteria)),
            new_barriers=len(self._new),
            fixed_barriers=len(self._counted(effect.fixed)),
            found_barriers=len(self._opened) - len(self._new),
            removed_barriers=len(self._counted(effect.removed)),
            new_questions=sum(
                self._answers.awaits(one, self._state.barriers[one]) and reason in (None, *alarm.FIRST_SIGHTS)
                for one, reason in effect.opened.items()
            ),
        )

    def most_urgent(self) -> list[NewBarrier]:
        named = []
        for barrier_id in self._new[:MOST_NAMED]:
            barrier, finding = (
                self._state.barriers[barrier_id],
                self._content.findings[self._first_positions[barrier_id]],
            )
            element = finding.html_snippet or finding.selector
            named.append(
                NewBarrier(barrier_id, barrier.rule, finding.title, barrier.severity, finding.page_url, element)
            )
        return named

    def _counted(self, barrier_ids: Iterable[str]) -> list[str]:
        return [one for one in barrier_ids if self._answers.counts(one, self._state.barriers[one])]

    def _urgency(self, barrier_id: str) -> tuple[int, int, int]:
        barrier = self._state.barriers[barrier_id]
        return barrier.severity_rank, -barrier.pages, self._first_positions[barrier_id]
