"""What was there all along, but not counted before the upgrade to barriers. Pure.

Of pa11y's axe runner, results of moderate impact were then stored as advice, and those of minor impact were dropped.
"""

from bridge.barriers.comparison import NO_PAGE, Comparison
from bridge.barriers.matching import Identity
from bridge.barriers.results import Scanner
from bridge.scans.report import Finding


def excuse(comparison: Comparison, name: str, scanner: Scanner) -> set[Identity]:
    """Takes such findings out of those that came, and returns the barriers that have no others among them."""
    came, excused = [], set()
    for key, sighting in comparison.came:
        result = comparison.before.get(key, NO_PAGE).results.get(name)
        # The addresses of clean pages were not stored, so in the first scan an unknown page may be one of them.
        read_at = (result and result.assessed_at) or scanner.latest_at
        if read_at <= scanner.undercounted_at and _was_uncounted(sighting.finding, result.findings if result else []):
            excused.add(sighting.barrier)
        else:
            came.append((key, sighting))
    comparison.came = came
    return excused - {sighting.barrier for _, sighting in came}


def _was_uncounted(finding: Finding, earlier: list[Finding]) -> bool:
    return finding.severity == "minor" or any(
        one.advisory
        and (one.rule, one.severity) == (finding.rule, "moderate")
        and (one.selector == finding.selector or one.html_snippet == finding.html_snippet)
        for one in earlier
    )
