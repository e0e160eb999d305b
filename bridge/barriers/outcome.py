"""Tells a scan what it did to its site's barriers."""

from bridge.barriers.matching import Identity
from bridge.barriers.state import Effect
from bridge.scans.model import Scan
from bridge.scans.outcome import PAGES_KEPT, Diff, NewBarrier, Notice
from bridge.scans.record import Content
from bridge.scans.report import in_order

MOST_NAMED = 5


def describe(scan: Scan, content: Content, effect: Effect) -> None:
    pages, observation = effect.comparison.after, effect.observation
    results = {key: page.results.get(scan.scanner) for key, page in pages.items()}
    scan.late = any(not (result := results.get(key)) or result.scan_id != scan.id for key in observation.assessed)
    if any(result and result.missed for result in results.values()) and (content.whole_site or content.gone):
        scan.notice = Notice(PAGES_KEPT)
    positions = _positions(effect)
    _mark_dismissed(content, effect, positions)
    if not effect.is_first:
        scan.diff, scan.new_barriers = _diff(content, effect, positions)


def of_preview(content: Content, effect: Effect) -> tuple[Diff, list[NewBarrier]]:
    positions = _positions(effect)
    _mark_dismissed(content, effect, positions)
    return _diff(content, effect, positions)


def _positions(effect: Effect) -> dict[Identity, list[int]]:
    """Of the scan's findings that are in the state, by barrier."""
    observation = effect.observation
    positions: dict[Identity, list[int]] = {}
    for key, of_page in observation.positions.items():
        page = effect.comparison.after.get(key)
        if (
            page
            and observation.scanner in page.results
            and page.results[observation.scanner].scan_id == observation.scan_id
        ):
            own = (one for one in page.sightings if one.scanner == observation.scanner)
            for sighting, position in zip(own, of_page, strict=False):  # those that were only kept come last
                positions.setdefault(sighting.barrier, []).append(position)
    return positions


def _mark_dismissed(content: Content, effect: Effect, positions: dict[Identity, list[int]]) -> None:
    dismissed = (identity for identity in positions if effect.tracked.barriers[identity].dismissal_id)
    content.dismissed = sorted(position for identity in dismissed for position in positions[identity])


def _diff(content: Content, effect: Effect, positions: dict[Identity, list[int]]) -> tuple[Diff, list[NewBarrier]]:
    barriers, of_pages = effect.tracked.barriers, effect.observation.positions

    def counts(identity: Identity) -> bool:
        return not (identity in barriers and barriers[identity].dismissal_id)

    came = [(key, one) for key, one in effect.comparison.came if counts(one.barrier)]
    content.new = sorted(of_pages[key][one.number] for key, one in came if one.number < len(of_pages.get(key, ())))
    new = sorted(
        (identity for identity in effect.tracked.new if identity in positions),
        key=lambda one: (barriers[one].severity_rank, -barriers[one].pages, positions[one][0]),
    )
    content.new_barriers = [positions[identity][0] for identity in new]
    diff = Diff(
        new=len(came),
        fixed=sum(counts(one.barrier) for one in effect.comparison.went),
        new_criteria=in_order(set(effect.totals.failed_criteria) - set(effect.totals_before.failed_criteria)),
        new_barriers=len(new),
        fixed_barriers=len(effect.tracked.fixed),
    )
    named = []
    for identity in new[:MOST_NAMED]:
        barrier, finding = barriers[identity], content.findings[positions[identity][0]]
        element = finding.html_snippet or finding.selector
        named.append(NewBarrier(barrier.id, barrier.rule, finding.title, barrier.severity, finding.page_url, element))
    return diff, named
