"""Which of a page's earlier findings a new result neither repeats nor clears. Pure."""

import re
from collections.abc import Callable, Sequence

from bridge.scans.report import FRAME_STEP, Finding, Untested


def is_unknown(
    earlier: Sequence[Finding], found: Sequence[Finding], untested: Sequence[Untested]
) -> Callable[[Finding], bool]:
    crashed = {part.rule for part in untested if part.rule}
    frames = tuple(_without_numbers(part.frame) + FRAME_STEP for part in untested if part.frame)
    undecided = [finding for finding in found if finding.is_undecided]
    failing = {finding.rule for finding in found if not finding.advisory}
    repeated = {(finding.rule, finding.selector) for finding in found if not finding.is_advice}
    in_review = {(one.rule, part) for one in undecided for part in (one.selector, one.html_snippet) if part}
    # Where a rule fails nowhere any more and has more to review than before, the elements may have changed their names.
    more_to_review = {
        rule
        for rule in {finding.rule for finding in undecided} - failing
        if sum(one.rule == rule for one in undecided) > sum(one.rule == rule and one.is_undecided for one in earlier)
    }

    def is_out_of_sight(finding: Finding) -> bool:
        return (
            finding.rule in crashed
            or finding.rule in more_to_review
            or _without_numbers(finding.selector or "").startswith(frames)
            or not in_review.isdisjoint((finding.rule, part) for part in (finding.selector, finding.html_snippet))
        )

    return lambda one: not one.is_advice and (one.rule, one.selector) not in repeated and is_out_of_sight(one)


def _without_numbers(selector: str) -> str:
    """A frame's id is often generated."""
    return re.sub(r"\d[\da-f]*", "", selector)
