"""While a site's record is applied again, its declarations learn anew what they learnt from it. It sends no event."""

from collections import deque
from datetime import datetime

from bridge.barriers.state import State
from bridge.declarations import baselines, model, validity
from bridge.declarations.model import Declaration


class Relearning:
    """For what was published or withdrawn since a time, or else ever."""

    def __init__(self, state: State, since: datetime | None) -> None:
        self._state, self._session = state, state.session
        versions = model.of(state.site, state.mode).order_by(Declaration.id)
        if since:
            versions = versions.where((Declaration.created_at >= since) | (Declaration.withdrawn_at >= since))
        moments = ((at, one) for one in self._session.scalars(versions) for at in (one.created_at, one.withdrawn_at))
        due = [(at, one) for at, one in moments if at and (not since or at >= since)]
        self._due = deque(sorted(due, key=lambda one: one[0]))
        self.in_force: dict[str, Declaration] = {}  # by locale, of those that have come up so far

    def catch_up(self, until: datetime | None = None) -> None:
        """Goes through what happened to them before that time, against the state as it is now."""
        while self._due and (not until or self._due[0][0] < until):
            at, version = self._due.popleft()
            failures = validity.failing_in(self._state, at)
            if at == version.created_at:
                predecessor = self._session.scalar(model.versions_before(version).limit(1))
                baselines.at_publication(
                    self._session,
                    version,
                    predecessor,
                    validity.criteria_of(failures),
                    bool(self._state.survey.scanners),
                )
                ended = None if not predecessor or predecessor.withdrawn_at else predecessor
                self.in_force[version.locale] = version
            else:
                ended = version
                self.in_force.pop(version.locale, None)
            if ended and not ended.is_sample:  # it keeps the state that it has now
                validity.compare(ended, failures)
                validity.settle(ended, at)
