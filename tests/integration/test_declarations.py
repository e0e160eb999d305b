from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from bridge import clock
from tests.support.clients import barrier

LABEL = barrier("label", "4.1.2")


def causes(org):
    return [(e["data"]["outdated_reason"], e["data"]["outdated_criteria"]) for e in org.events("declaration.outdated")]


def test_versions_count_per_locale_and_the_same_text_is_no_new_one(org, site):
    first = site.declare(locale="de_DE_formal")
    assert site.declare(locale="de-DE", status=200) == first
    assert (site.declare(locale="en")["version"], site.declare(locale="de_DE", markdown="Neu")["version"]) == (1, 2)
    assert len(org.events("declaration.published")) == 3
    assert len(site.list("/sites/current/declarations?current=true")) == 2
    site.post(f"/declarations/{first['id']}/outdate", status=409)


def test_markup_is_stored_inert_and_keeps_its_meaning(site):
    html = '<!-- wp:paragraph --><p lang="en" onclick="x()">Hi<script>x()</script> <a href="javascript:x()">a</a></p>'
    assert site.declare(html=html)["html"] == '<p lang="en">Hi <a rel="noopener noreferrer">a</a></p>'
    assert site.declare(markdown="\ufeff# Titel\r\n\r\n*Text*")["html"] == "<h1>Titel</h1>\n<p><em>Text</em></p>"


def test_outdating_by_hand_fires_once_and_the_text_is_still_served(org, site):
    path = f"/declarations/{site.declare()['id']}"
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: site.post(f"{path}/outdate", status=200), range(4)))
    assert causes(org) == [("manual", [])]
    assert site.post(f"{path}/review", status=200)["outdated"] and site.get(path)["html"]


def test_it_knows_the_state_at_publication_and_the_criteria_that_it_names(org, site):
    site.scan(barrier())
    site.declare(markdown="Der Kontrast ist zu gering (WCAG 1.4.3).")
    site.scan(barrier(), barrier(), barrier("contrast", "1.4.3"), LABEL | {"advisory": True})
    assert causes(org) == []
    site.scan(LABEL, scanner="another")
    site.scan(barrier("lang", "3.1.2"))
    assert causes(org) == [("findings_changed", ["4.1.2"])]


@pytest.mark.parametrize(
    ("claims", "known"), [({}, True), ({"conformance_status": "full"}, False), ({"known_criteria": []}, False)]
)
def test_the_first_scan_sets_what_it_knows_unless_it_says_so_itself(org, site, claims, known):
    site.declare(**claims)
    site.post("/sites/current/scans", {"status": "failed"})
    site.scan(barrier())
    site.scan(barrier(), LABEL)
    assert causes(org) == [("findings_changed", ["4.1.2" if known else "1.1.1"])]


def test_only_a_scan_from_the_day_of_the_assessment_on_counts(org):
    site = org.site(timezone="Europe/Berlin")
    site.declare(assessed_at="2026-09-13", known_criteria=[])
    site.scan(LABEL, finished_at="2026-09-12T21:59:00Z")
    assert causes(org) == []
    site.scan(LABEL, finished_at="2026-09-12T22:00:00Z")
    assert causes(org) == [("findings_changed", ["4.1.2"])]


def test_a_late_report_outdates_nothing(org, site):
    site.scan(finished_at="2026-09-13T08:00:00Z")
    site.declare()
    site.scan(LABEL, finished_at="2026-09-12T08:00:00Z")
    assert causes(org) == []


def test_a_review_falls_due_once_even_with_several_workers(org, site, travel, chores):
    path = f"/declarations/{site.declare(assessed_at=str(clock.now().date() - timedelta(days=360)))['id']}"
    org.site(review_interval_days=None).declare(assessed_at="2020-01-01")
    chores()
    assert causes(org) == []
    travel(days=5)
    with ThreadPoolExecutor(3) as workers:
        list(workers.map(lambda _: chores(), range(3)))
    assert causes(org) == [("review_due", [])]
    site.post(f"{path}/review", status=200)
    travel(days=20)
    chores()
    assert not site.get(path)["outdated"]
    org.patch(site.path, review_interval_days=20)
    chores()
    assert site.get(path)["outdated"]


def test_a_review_does_not_hide_a_barrier_that_came_meanwhile(org, site, chores):
    path = f"/declarations/{site.declare(assessed_at='2020-01-01', known_criteria=[])['id']}"
    chores()
    site.scan(LABEL)
    assert site.post(f"{path}/review", status=200)["outdated_reason"] == "findings_changed"
    assert len(causes(org)) == 1
