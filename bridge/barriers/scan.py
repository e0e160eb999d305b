"""What a scan does to a site's pages: it removes some, and gives others a new result."""

from collections.abc import Collection
from dataclasses import dataclass, field

from bridge.barriers import pages, scanners, untested
from bridge.barriers.alarm import Look
from bridge.barriers.matching import Assessment, Matcher
from bridge.barriers.observation import Observation
from bridge.barriers.pages import NO_PAGE, PageState, Result
from bridge.barriers.pairing import Sighting, sightings_of
from bridge.barriers.state import State
from bridge.scans.report import judged


@dataclass
class Seen:
    """What a scan has seen, on the pages where its result counts."""

    looks: dict[str, Look] = field(default_factory=dict)  # by page
    barrier_ids: dict[int, str] = field(default_factory=dict)  # by position in the scan
    came: list[int] = field(default_factory=list)  # positions of the findings that their pages did not have
    mended: list[Sighting] = field(default_factory=list)  # earlier findings that it looked for, and did not find
    merged: dict[str, str] = field(default_factory=dict)  # see `Matcher.merged`
    split_off: set[str] = field(default_factory=set)  # likewise
    takes_stock: bool = False
    is_late: bool = False  # some of its pages had newer results
    keeps_missing_pages: bool = False


class Intake:
    """Of one scan."""

    def __init__(self, state: State, observation: Observation, dismissed: Collection[str]) -> None:
        self._state, self._observation, self._name = state, observation, observation.scanner
        self._scanner = state.survey.scanners.get(self._name)  # as it was before
        self._matcher = Matcher(state, dismissed, observation.as_of)
        self.seen = Seen(merged=self._matcher.merged, split_off=self._matcher.split_off)
        state.pages.load(observation.named)

    def take_results(self) -> None:
        state, observation = self._state, self._observation
        known = state.all_pages() if pages.needs_all_pages(observation) else dict(state.pages.now)
        self._remove_missing(known)
        clean = pages.left_out(known, observation) if observation.content.omits_clean_pages else {}
        paths = {one: path for one, path in sorted((observation.assessed | clean).items()) if self._counts(one)}
        self.seen.is_late = not observation.assessed.keys() <= paths.keys()
        self._note_scanner(paths)
        assessments = {page_id: one for page_id in paths if (one := self._assessment(page_id))}
        self._matcher.match(list(assessments.values()))
        for page_id, path in paths.items():
            self._take_result(page_id, path, assessments.get(page_id))

    def take_failures(self) -> None:
        """A page that failed keeps its findings."""
        at, scan_id = self._observation.as_of, self._observation.scan_id
        for path, error in self._observation.content.failed.items():
            page = self._state.pages[page_id := self._state.page_id(path)]
            earlier = page.results.get(self._name) or Result(path, 0, None)
            if earlier.as_of <= at and self._counts(page_id):
                failure = earlier._replace(as_of=at, scan_id=scan_id, failed=True, error=error)
                self._state.pages[page_id] = page.with_result(self._name, failure)

    def _counts(self, page_id: str) -> bool:
        whole_site_at = self._scanner.whole_site_at if self._scanner else 0
        return not self._state.pages[page_id].outranks(self._observation, whole_site_at)

    def _remove_missing(self, known: dict[str, PageState]) -> None:
        for page_id, page in sorted(pages.without_missing(known, self._observation).items()):
            for scanner, result in sorted(known[page_id].results.items()):
                if page.results.get(scanner) != result:
                    self._matcher.leaving += sightings_of(result, page_id, scanner)
            self.seen.keeps_missing_pages |= self._name in page.results and page.results[self._name].missed
            self._state.pages[page_id] = page

    def _note_scanner(self, page_ids: Collection[str]) -> None:
        state, observation = self._state, self._observation
        generation = self._scanner.generation(observation.version) if self._scanner else 0
        earlier = (state.pages[page_id].assessed_by(self._name) for page_id in page_ids)
        sees_page_again = any(one and one.generation >= generation for one in earlier)
        scanner, takes_stock = scanners.after(self._scanner, observation, sees_page_again=sees_page_again)
        state.survey = state.survey._replace(scanners={**state.survey.scanners, self._name: scanner})
        self.seen.takes_stock = takes_stock and not observation.is_preview

    def _assessment(self, page_id: str) -> Assessment | None:
        """None if the page has just the findings that it had. A stand-in's result, dropped by now, still helps."""
        page, findings = self._state.pages[page_id], self._observation.content.findings
        found = [judged(findings[position]) for position in self._observation.positions.get(page_id, ())]
        if (standing := page.assessed_by(self._name)) and standing.findings == found:
            return None
        earlier = standing or self._state.pages.before.get(page_id, NO_PAGE).assessed_by(self._name)
        others = {name: result for name, result in sorted(page.results.items()) if name != self._name}
        return Assessment(
            found=[Sighting(finding, page_id, scanner=self._name) for finding in found],
            went=sightings_of(earlier, page_id, self._name) if earlier else [],
            others={name: sightings_of(result, page_id, name) for name, result in others.items()},
            is_new_page=not standing,
        )

    def _take_result(self, page_id: str, path: str, assessment: Assessment | None) -> None:
        observation, page = self._observation, self._state.pages[page_id]
        earlier, at = page.assessed_by(self._name), observation.as_of
        result = (page.results.get(self._name) or Result(path, 0, None))._replace(assessed_at=at, missed=False, lost=[])
        if result.as_of <= at:  # else it has failed since
            result = result._replace(path=path, as_of=at, scan_id=observation.scan_id, failed=False, error=None)
        if not observation.is_preview:
            generation = self._state.survey.scanners[self._name].generation(observation.version)
            result = result._replace(generation=max(result.generation, generation))
        if assessment:
            result = self._with_findings(result, page_id, assessment)
            for name, theirs in assessment.others.items():  # a merge changes their barriers too
                page = page.with_result(
                    name, page.results[name]._replace(barrier_ids=[one.barrier_id for one in theirs])
                )
        self._state.pages[page_id] = page.with_result(self._name, result)
        self.seen.looks[page_id] = Look(result, earlier)
        positions = observation.positions.get(page_id, ())
        self.seen.barrier_ids.update(zip(positions, result.barrier_ids, strict=False))  # kept findings come last

    def _with_findings(self, earlier: Result, page_id: str, assessment: Assessment) -> Result:
        """Earlier findings whose fate is unknown are kept."""
        found, went = [one.finding for one in assessment.found], [] if assessment.is_new_page else assessment.went
        is_unknown = untested.is_unknown(earlier.findings, found, self._observation.untested.get(page_id, ()))
        kept = [one for one in went if is_unknown(one.finding)]
        self.seen.mended += set(went).difference(kept)
        positions = dict(zip(assessment.found, self._observation.positions.get(page_id, ()), strict=True))
        self.seen.came += [positions[one] for one in assessment.came]
        result = earlier._replace(
            findings=found + [one.finding for one in kept],
            barrier_ids=[one.barrier_id for one in (*assessment.found, *kept)],
        )
        had = set(earlier.binding)
        return result._replace(lost=sorted(had)) if had.isdisjoint(result.binding) else result
