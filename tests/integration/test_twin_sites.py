"""Two sites that should end up alike: one got scans that were discarded, or got them in another order."""

import json
import random

import pytest

from bridge import clock
from tests.support.clients import HOME
from tests.support.life import PAGES, PLAIN, STATUSES, Calendar, some_scan

pytestmark = pytest.mark.one_database

IDS = {"id", "site_id", "scan_id", "site", "report_url", "dismissal"}
KNOWLEDGE = ("version", "outdated", "outdated_reason", "outdated_criteria", "presumed_criteria")


def without_ids(value):
    if isinstance(value, dict):
        return {name: without_ids(one) for name, one in value.items() if name not in IDS}
    return list(map(without_ids, value)) if isinstance(value, list) else value


def barriers(site):
    listed = (site.barriers(f"status={status}&advisory={advice}") for status in STATUSES for advice in (0, 1))
    return [one for part in listed for one in part]


def everything(site):
    scans = site.list("/sites/current/scans?limit=100")
    declarations = site.list("/sites/current/declarations?limit=100")
    return {
        "barriers": sorted(json.dumps(without_ids(one)) for one in barriers(site)),
        "pages": without_ids(site.list("/sites/current/pages")),
        "scans": without_ids(scans),
        "findings": [without_ids(site.list(f"/scans/{scan['id']}/findings")) for scan in scans[:3]],
        "summary": site.summary(),
        "declarations": [[one[name] for name in KNOWLEDGE] for one in declarations],
    }


def live(org, dice, calendar, site, twin, steps):
    """Only `site` gets the wrong scans, whose ids are returned."""
    wrong = []
    for _ in range(steps):
        calendar.advance(hours=dice.choice([1, 1, 20, 20, 400]))
        chance, scan = dice.random(), some_scan(dice, clock.now())
        if dice.random() < 0.1:
            scan = json.loads(json.dumps(scan).replace(HOME, "http://localhost:8080/"))
        if dice.random() < 0.15:
            check = dice.choice(["alternative-texts", "keyboard"]), dice.choice(["failed", "failed", "passed"])
            site.check(*check), twin.check(*check)
        if chance < 0.2:
            wrong.append(site.post("/sites/current/scans", scan)["id"])
        elif chance < 0.75:
            route = "/sites/current/scans" + "?preview=true" * (chance > 0.7)
            site.post(route, scan), twin.post(route, scan)
        elif chance < 0.85:
            facts = {
                "markdown": f"Fassung {dice.random()}",
                "assessed_at": dice.choice([None, clock.now().date().isoformat()]),
            }
            site.declare(**facts), twin.declare(**facts)
        elif chance < 0.92:
            if (page := dice.choice(PAGES)) in set(site.page_urls()) & set(twin.page_urls()):
                site.delete(f"/sites/current/pages?url={page}"), twin.delete(f"/sites/current/pages?url={page}")
        elif all(links := [one.barriers("rule=link-name") for one in (site, twin)]):
            reason = dice.choice(["accepted", "false_positive"])
            for (link,) in links:
                org.post(f"/barriers/{link['id']}/dismiss", {"reason": reason}, 200)
    return wrong


@pytest.mark.parametrize("seed", range(5))
def test_after_discards_a_site_equals_its_twin_that_never_got_those_scans(org, monkeypatch, seed):
    dice, calendar, site, twin = random.Random(seed), Calendar(monkeypatch), org.site(), org.site()
    for steps in (12, 10):  # they also go on alike
        wrong = live(org, dice, calendar, site, twin, steps)
        for scan_id in dice.sample(wrong, len(wrong)):
            org.delete(f"/scans/{scan_id}")
        assert everything(site) == everything(twin)


@pytest.mark.parametrize("seed", range(3))
def test_discarding_the_newest_scans_brings_back_all_that_was_before_with_its_ids(org, site, monkeypatch, seed):
    dice, calendar, before = random.Random(seed), Calendar(monkeypatch), []
    for _ in range(10):
        calendar.advance(hours=20)
        state = barriers(site), site.list("/sites/current/pages")
        before.append((state, site.post("/sites/current/scans", some_scan(dice, clock.now()))["id"]))
    for state, scan_id in reversed(before):
        org.delete(f"/scans/{scan_id}")
        assert (barriers(site), site.list("/sites/current/pages")) == state


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_the_same_scans_leaves_the_same_barriers_open(org, monkeypatch, seed):
    def open_barriers(site):
        names = ("rule", "html_snippet", "page_url", "pages", "occurrences", "scanners")
        return sorted(str([one[name] for name in names]) for one in site.barriers())

    dice, calendar, scans = random.Random(seed), Calendar(monkeypatch), []
    for _ in range(12):
        calendar.advance(days=7)
        scan = some_scan(dice, clock.now(), PLAIN)
        # What a scan leaves undecided, and whether it lacks too many pages, depends on what came before it.
        scan["findings"] = [one | {"needs_review": False} for one in scan["findings"]]
        scans.append(scan | {"whole_site": scan["whole_site"] and len(scan["pages"]) > 3})
    in_order, shuffled = org.site(), org.site()
    for first, second in zip(scans, dice.sample(scans, len(scans)), strict=True):
        in_order.post("/sites/current/scans", first), shuffled.post("/sites/current/scans", second)
    assert open_barriers(shuffled) == open_barriers(in_order)
