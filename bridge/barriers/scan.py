"""What a scan does to a site's pages: it removes some, and gives others a new result."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from bridge.barriers import pages, scanners, untested
from bridge.barriers.alarm import Look
from bridge.barriers.matching import Assessment, Matcher, Sighting, sightings_of
from bridge.barriers.observation import Observation
from bridge.barriers.pages import NO_PAGE, Result
from bridge.barriers.state import State
from bridge.scans.report import Finding, judged


@dataclass
class Seen:
    """What a scan has seen, on the pages where its result counts."""

    looks: dict[str, Look] = field(default_factory=dict)  # by page
    barrier_ids: dict[int, str] = field(default_factory=dict)  # by position in the scan
    came: list[int] = field(default_factory=list)  # positions of the findings that their pages did not have
    mended: list[Sighting] = field(default_factory=list)  # earlier findings that it looked for, and did not find
    merged: dict[str, str] = field(default_factory=dict)  # see `Matcher.merged`
    takes_stock: bool = False
    is_late: bool = False  # some of its pages had newer results
    keeps_missing_pages: bool = False


def apply(state: State, observation: Observation, dismissed: Collection[str]) -> Seen:
    """For a completed scan."""
    name, matcher = observation.scanner, Matcher(state, dismissed, observation.as_of)
    state.pages.load(observation.named)
    known = (
        state.all_pages()
        if pages.needs_all_pages(observation)
        else {one: state.pages[one] for one in observation.named}
    )
    missing = pages.without_missing(known, observation)
    for page_id, page in sorted(missing.items()):
        for scanner, result in known[page_id].results.items():
            if page.results.get(scanner) != result:
                matcher.leaving += sightings_of(result, page_id, scanner)
        state.pages[page_id] = page

    clean = pages.left_out(known, observation) if observation.content.omits_clean_pages else {}
    paths = {
        one: path for one, path in sorted((observation.assessed | clean).items()) if _counts(state, one, observation)
    }
    seen = Seen(merged=matcher.merged, is_late=not observation.assessed.keys() <= paths.keys())
    seen.keeps_missing_pages = any(one.missed for page in missing.values() if (one := page.results.get(name)))
    sees_page_again = any(_is_seen_by_this_version(state, page_id, observation) for page_id in paths)
    scanner_after, takes_stock = scanners.after(
        state.survey.scanners.get(name), observation, sees_page_again=sees_page_again
    )
    state.survey = state.survey._replace(scanners={**state.survey.scanners, name: scanner_after})
    seen.takes_stock = takes_stock and not observation.is_preview

    found = {
        one: [judged(observation.content.findings[at]) for at in observation.positions.get(one, ())] for one in paths
    }
    assessments = {one: made for one in paths if (made := _assessment(state, one, name, found[one]))}
    matcher.match(list(assessments.values()))
    for page_id, path in paths.items():
        _take_result(state, observation, seen, page_id, path, assessments.get(page_id))
    return seen


def note_failures(state: State, observation: Observation) -> None:
    """A page that failed keeps its findings."""
    state.pages.load(observation.named)
    for path, error in observation.content.failed.items():
        page = state.pages[page_id := state.page_id(path)]
        earlier = page.results.get(observation.scanner) or Result(path, 0, None)
        if earlier.as_of <= observation.as_of and _counts(state, page_id, observation):
            failure = earlier._replace(as_of=observation.as_of, scan_id=observation.scan_id, failed=True, error=error)
            state.pages[page_id] = page.with_result(observation.scanner, failure)


def _counts(state: State, page_id: str, observation: Observation) -> bool:
    scanner = state.survey.scanners.get(observation.scanner)
    return not state.pages[page_id].outranks(observation, scanner.whole_site_at if scanner else 0)


def _is_seen_by_this_version(state: State, page_id: str, observation: Observation) -> bool:
    earlier, scanner = (
        state.pages[page_id].assessed_by(observation.scanner),
        state.survey.scanners.get(observation.scanner),
    )
    return bool(earlier and scanner and earlier.generation >= scanner.generation(observation.version))


def _assessment(state: State, page_id: str, name: str, found: Sequence[Finding]) -> Assessment | None:
    """None if the page has just the findings that it had. A stand-in's result, which is dropped by now, still helps."""
    page = state.pages[page_id]
    standing = page.assessed_by(name)
    if standing and standing.findings == found:
        return None
    earlier = standing or state.pages.before.get(page_id, NO_PAGE).assessed_by(name)
    return Assessment(
        found=[Sighting(finding, page_id, scanner=name) for finding in found],
        went=sightings_of(earlier, page_id, name) if earlier else [],
        others={
            other: sightings_of(one, page_id, other) for other, one in sorted(page.results.items()) if other != name
        },
        is_new_page=not standing,
    )


def _take_result(
    state: State, observation: Observation, seen: Seen, page_id: str, path: str, assessment: Assessment | None
) -> None:
    name, at, page = observation.scanner, observation.as_of, state.pages[page_id]
    earlier, positions = page.assessed_by(name), observation.positions.get(page_id, [])
    result = Result(path, at, observation.scan_id, at)
    if earlier:
        result = result._replace(
            findings=earlier.findings, barrier_ids=earlier.barrier_ids, generation=earlier.generation
        )
    if not observation.is_preview:
        generation = state.survey.scanners[name].generation(observation.version)
        result = result._replace(generation=max(result.generation, generation))
    if (last := page.results.get(name)) and last.as_of > at:  # it has failed since
        result = result._replace(as_of=last.as_of, scan_id=last.scan_id, failed=True, error=last.error)
    if assessment:
        found = [one.finding for one in assessment.found]
        is_unknown = untested.is_unknown(result.findings, found, observation.untested.get(page_id, ()))
        went = assessment.went if earlier else []
        sightings = [*assessment.found, *(one for one in went if is_unknown(one.finding))]
        result = result._replace(
            findings=[one.finding for one in sightings], barrier_ids=[one.barrier_id for one in sightings]
        )
        if earlier and set(earlier.binding).isdisjoint(result.binding):
            result = result._replace(lost=sorted(set(earlier.binding)))
        came = set(assessment.came)
        seen.came += [position for position, one in zip(positions, assessment.found, strict=True) if one in came]
        seen.mended += [one for one in went if not is_unknown(one.finding)]
        for other, theirs in assessment.others.items():
            page = page.with_result(other, page.results[other]._replace(barrier_ids=[one.barrier_id for one in theirs]))
    state.pages[page_id] = page.with_result(name, result)
    seen.looks[page_id] = Look(result, earlier)
    seen.barrier_ids.update(zip(positions, result.barrier_ids, strict=False))  # those that were only kept come last
