"""A scan's barriers and questions as the command shows them, with no service and no earlier scan."""

from dataclasses import dataclass, field

from bridge.barriers import keys
from bridge.scanner.plan import Outcome
from bridge.scans import notes
from bridge.scans.readers import axe
from bridge.scans.report import SEVERITIES, Finding, judged
from bridge.sites import addresses


@dataclass
class Barrier:
    example: Finding
    pages: set[str] = field(default_factory=set)
    picture: str | None = None  # a data URL, of the example


@dataclass(frozen=True)
class Findings:
    """The worst and most widespread come first."""

    barriers: list[Barrier]
    questions: list[Barrier]
    undecided: int  # elements that nobody has judged
    notes: list[str]


def of(outcome: Outcome) -> Findings:
    """Findings that one change would mend are one barrier."""
    pages = [page for entry in outcome.assessed for page in axe.read(entry, None)]
    pictures = {(one.page_url, one.rule, one.selector): one.data_url for page in pages for one in page.pictures}
    everything = [judged(one) for page in pages for one in page.findings]
    findings = [one for one in everything if not one.is_advice]
    found: dict[object, Barrier] = {}
    for finding, key in zip(findings, keys.within_scan(findings, addresses.path_of), strict=True):
        barrier = found.setdefault(key, Barrier(finding))
        barrier.pages.add(finding.page_url)
        if not barrier.picture and (picture := pictures.get((finding.page_url, finding.rule, finding.selector))):
            barrier.example, barrier.picture = finding, picture
    ranked = sorted(found.values(), key=lambda one: (SEVERITIES.index(one.example.severity), -len(one.pages)))
    return Findings(
        barriers=[one for one in ranked if not one.example.is_question],
        questions=[one for one in ranked if one.example.is_question],
        undecided=sum(one.is_undecided for one in everything),
        notes=outcome.notes + notes.on_untested(part for page in pages for part in page.untested),
    )


def by_rule(barriers: list[Barrier]) -> dict[str, list[Barrier]]:
    groups: dict[str, list[Barrier]] = {}
    for barrier in barriers:
        groups.setdefault(barrier.example.rule, []).append(barrier)
    return groups
