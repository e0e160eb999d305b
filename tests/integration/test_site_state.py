import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.clients import CONTACT, HOME, barrier
from tests.support.reports import axe, axe_rule, pa11y_ci, pa11y_issue

LABEL = barrier("label", "4.1.2", CONTACT)


def change(scan):
    return scan["diff"]["new"], scan["diff"]["fixed"], scan["diff"]["new_criteria"]


def day(number):
    return f"2026-09-{number:02}T08:00:00Z"


def test_findings_without_an_element_are_compared_by_page_rule_and_count(site):
    assert site.scan(barrier(), LABEL, LABEL)["diff"] is None
    moved = site.scan(barrier(), LABEL, barrier("lang", "3.1.2"), barrier("x", "1.3.1", advisory=True))
    assert change(moved) == (1, 1, ["3.1.2"])


def test_a_page_left_out_stays_unless_the_whole_site_was_scanned(site):
    site.scan(barrier(), LABEL)
    assert change(site.scan(pages=["https://SITE.example"])) == (0, 1, [])
    assert change(site.scan(failed_pages=[CONTACT])) == (0, 0, [])
    assert change(site.scan(pages=[HOME], whole_site=True)) == (0, 0, []) and site.barriers() == []


def test_a_page_that_failed_is_not_fixed(site):
    site.report(pa11y_ci({HOME: [], CONTACT: [pa11y_issue()]}))
    assert change(site.report(pa11y_ci({HOME: [], CONTACT: [{"message": "Timeout"}]}), "whole_site=1")) == (0, 0, [])
    site.post("/sites/current/scans", {"status": "failed", "scanner": "pa11y-ci"})
    assert change(site.report(pa11y_ci({CONTACT: [pa11y_issue()]}))) == (0, 0, [])


def test_a_late_report_changes_nothing_and_brings_no_page_back(site):
    site.scan(barrier(), finished_at=day(10))
    late = site.scan(LABEL, finished_at=day(9))
    assert (change(late), late["open_findings"]) == ((0, 0, []), 1)
    assert change(site.scan(barrier(), barrier(), finished_at=day(10))) == (1, 0, [])


def test_each_scanner_is_compared_with_itself(site):
    site.scan(barrier(), scanner="plugin")
    assert site.report(axe())["diff"] is None
    assert change(site.report(axe(axe_rule()))) == (1, 0, [])
    assert change(site.scan(scanner="plugin")) == (0, 1, [])


def test_of_scans_that_arrive_at_once_one_reports_the_new_barrier(site):
    site.scan()
    with ThreadPoolExecutor(5) as pool:
        assert sorted(scan["diff"]["new"] for scan in pool.map(site.scan, [barrier()] * 5)) == [0, 0, 0, 0, 1]


def test_any_series_of_scans_agrees_with_a_recount_of_all_of_them(site):
    dice, history = random.Random(7), []
    pages, rules = [f"{HOME}{number}" for number in range(3)], {"a": "1.1.1", "b": "1.4.3", "c": "1.4.10"}

    def recount():
        newest = {}
        for scanner, _, covered, findings in sorted(history, key=lambda scan: scan[1]):
            newest |= {(scanner, page): [rule for rule, at in findings if at == page] for page in covered}
        return Counter((place, rule) for place, found in newest.items() for rule in found)

    def max_per_scanner(counts):
        most = Counter()
        for ((_, page), rule), count in counts.items():
            most[page, rule] = max(most[page, rule], count)
        return most.total()

    for step in range(80):
        scanner, when, whole = dice.choice("xy"), step // 5 + dice.randint(1, 3), dice.random() < 0.3
        assessed = dice.sample(pages, dice.randint(1, 3))
        findings = [(dice.choice("aabc"), dice.choice(assessed)) for _ in range(dice.randint(0, 2))]
        before, is_first = recount(), all(scan[0] != scanner for scan in history)
        history.append((scanner, when, pages if whole else assessed, findings))
        after = recount()
        sent = [barrier(rule, rules[rule], page) for rule, page in findings]
        scan = site.scan(*sent, scanner=scanner, finished_at=day(when), pages=assessed, whole_site=whole)
        assert site.summary()["open_findings"] == max_per_scanner(after)
        criteria = [rules[rule] for rule in sorted({rule for _, rule in after} - {rule for _, rule in before})]
        fixed = sum(count for ((_, page), _), count in (before - after).items() if page in assessed)
        assert scan["diff"] is None if is_first else change(scan) == ((after - before).total(), fixed, criteria)


def test_findings_are_listed_by_filter_and_show_which_are_new(site):
    old = [barrier(html_snippet=f"<img src={name}>", selector=f"#{name}") for name in "ab"]
    site.scan(*old)
    scan = site.scan(barrier(html_snippet="<img src=c>", selector="#a"), *old, LABEL | {"severity": "minor"})
    path = f"/scans/{scan['id']}/findings"
    assert [finding["new"] for finding in site.list(path)] == [True, False, False, True]
    for query in ("rule=label", "page_url=/kontakt/", "severity=minor&new=true"):
        assert [finding["rule"] for finding in site.list(f"{path}?{query}")] == ["label"]
    first = site.get(f"{path}?limit=3")
    rest = site.get(f"{path}?cursor={first['next_cursor']}")
    assert (first["data"] + rest["data"], rest["next_cursor"]) == (site.list(path), None)
