"""The state follows from the record alone: not from the order of arrival, and not from what was discarded."""

import random

import pytest

from bridge import db
from bridge.barriers import state
from tests.support.clients import HOME, barrier, icon_link, image

PAGES = [f"{HOME}{number}/" for number in range(6)]
MAKERS = [
    icon_link,
    lambda page: image("brot", page),
    lambda page: image("torte", page),
    lambda page: barrier(page=page),
]


def some_scans(dice, count=12):
    for day in range(1, count + 1):
        pages = dice.sample(PAGES, dice.choice([1, 2, 6, 6]))
        assessed, rest = pages[: dice.randint(1, len(pages))], [page for page in PAGES if page not in pages]
        findings = [dice.choice(MAKERS)(dice.choice(assessed)) for _ in range(dice.randint(0, 8))]
        yield {
            "scanner": dice.choice("xy"),
            "finished_at": f"2026-09-{day:02}T08:00:00Z",
            "pages": assessed,
            "failed_pages": pages[len(assessed) :],
            "gone_pages": rest[:1] if dice.random() < 0.2 else [],
            "whole_site": dice.random() < 0.4,
            "findings": [one | {"needs_review": dice.random() < 0.2} for one in findings],
        }


def post(site, scan):
    return site.post("/sites/current/scans", {"status": "completed", **scan})


def present(site):
    names = ("rule", "html_snippet", "page_url", "severity", "success_criteria", "pages", "occurrences")
    barriers = sorted(str([one[name] for name in names]) for one in site.barriers() + site.barriers("advisory=1"))
    names = ("url", "status", "findings", "scanned_at", "assessed_at")
    return barriers, [[page[name] for name in names] for page in site.list("/sites/current/pages")], site.summary()


@pytest.mark.parametrize("seed", range(4))
def test_any_order_of_the_same_scans_ends_in_the_same_state(org, seed):
    dice = random.Random(seed)
    scans, in_order, shuffled = list(some_scans(dice)), org.site(), org.site()
    for scan in scans:
        post(in_order, scan)
    for scan in dice.sample(scans, len(scans)):
        post(shuffled, scan)
    assert present(shuffled) == present(in_order)


@pytest.mark.parametrize("seed", range(4))
def test_a_rebuild_equals_the_state_with_its_ids_and_times(site, seed):
    def everything():
        return present(site), [site.barriers(f"status={status}") for status in ("open", "fixed", "dismissed")]

    dice = random.Random(seed)
    for scan in dice.sample(list(some_scans(dice)), 12):
        post(site, scan)
    site.post(f"/barriers/{site.barriers()[0]['id']}/dismiss", {"reason": "accepted"}, 200)
    site.delete(f"/sites/current/pages?url={site.page_urls()[0]}")
    before = everything()
    with db.transaction() as session:
        state.rebuild(session, site.id, "LIVE")
    assert everything() == before


@pytest.mark.parametrize("seed", range(4))
def test_discarding_scans_is_like_never_having_sent_them(org, seed):
    dice = random.Random(seed)
    scans, corrected, spared = list(some_scans(dice)), org.site(), org.site()
    wrong = dice.sample(range(len(scans)), 4)
    posted = [post(corrected, scan)["id"] for scan in scans]
    for number in wrong:
        org.delete(f"/scans/{posted[number]}")
    for number, scan in enumerate(scans):
        if number not in wrong:
            post(spared, scan)
    assert present(corrected) == present(spared)
    assert all(one["fixed_at"] for one in corrected.barriers("status=fixed"))
    assert not any(one["fixed_at"] for one in corrected.barriers())
