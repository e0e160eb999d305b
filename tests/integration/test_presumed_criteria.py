"""A declaration is shown as up to date only for what somebody has examined."""

from datetime import timedelta

import pytest

from bridge import clock, db
from bridge.accounts import organisations
from bridge.watching import digest, summary_mail
from tests.support.clients import icon_link, image
from tests.support.visitor import words

on_one_database = pytest.mark.one_database

pytestmark = pytest.mark.one_database


def standing(site):
    (current,) = site.list("/sites/current/declarations?current=true")
    return current["status"], current["presumed_criteria"]


@pytest.fixture
def hello(site):
    site.scan(image("torte"), icon_link())
    return site.declare(markdown="Hallo")


@on_one_database
@pytest.mark.parametrize(
    "settle",
    [
        lambda site, _: site.declare(markdown="Bilder: WCAG 1.1.1"),
        lambda site, one: site.post(f"/declarations/{one['id']}/review", {"confirmed_criteria": ["1.1.1"]}, 200),
        lambda site, _: site.scan(icon_link()),
    ],
    ids=["named", "confirmed", "fixed"],
)
def test_a_criterion_is_presumed_until_it_is(org, site, hello, settle):
    assert (hello["outdated"], hello["presumed_criteria"]) == (False, ["1.1.1", "2.4.4"])
    settle(site, hello)
    assert standing(site) == ("unconfirmed", ["2.4.4"])
    assert {one["type"] for one in org.events("declaration.*")} == {"declaration.published"}


@on_one_database
def test_a_plain_review_or_an_edit_confirms_nothing(site, hello):
    site.post(f"/declarations/{hello['id']}/review", status=200)
    site.declare(markdown="Hallo!")
    assert standing(site) == ("unconfirmed", ["1.1.1", "2.4.4"])


@on_one_database
def test_what_only_an_earlier_text_named_is_presumed(site):
    site.scan(image("torte"))
    assert site.declare(markdown="WCAG 1.1.1")["status"] == "up_to_date"
    assert site.declare(markdown="Hallo")["presumed_criteria"] == ["1.1.1"]


@on_one_database
def test_before_the_first_scan_it_is_unchecked_and_then_presumes_the_stock(site):
    assert site.declare()["status"] == "unchecked"
    site.scan(image("torte"))
    assert standing(site) == ("unconfirmed", ["1.1.1"])


@on_one_database
def test_a_later_date_of_assessment_makes_no_open_barrier_green(site, travel):
    site.scan(image("torte"))
    site.enter()
    travel(days=3)
    claim = site.declare(conformance_status="full", assessed_at=str(clock.now().date()))
    assert (claim["presumed_criteria"], claim["outdated_criteria"]) == (["1.1.1"], ["2.1.2"])


@on_one_database
@pytest.mark.parametrize(("claim", "status"), [("full", "outdated"), ("partial", "up_to_date")])
def test_an_entered_barrier_without_a_criterion_refutes_only_a_full_claim(site, claim, status):
    site.scan()
    site.declare(conformance_status=claim)
    entered = site.enter(success_criteria=[])
    assert standing(site) == (status, [])
    site.post(f"/barriers/{entered['id']}/resolve", status=200)
    assert standing(site) == ("up_to_date", [])


def test_every_view_asks_for_the_confirmation(org, site, owner, hello):
    with db.reading() as session:
        mail = digest.write(session, organisations.get(session, org.org_id), clock.now() - timedelta(7), clock.now())
    pages = ("", f"sites/{site.id}", f"sites/{site.id}/declarations", f"sites/{site.id}/report")
    views = [*(words(owner.get(path)) for path in pages), owner.send("GET", "sites.csv").text]
    views.append(summary_mail.as_text(mail, "en"))
    assert [("o be confirmed" in view, "Up to date" in view) for view in views] == [(True, False)] * 6


@on_one_database
def test_a_past_month_stays_unconfirmed_after_the_fix(org, site, join, hello, travel):
    month = f"{clock.now():%Y-%m}"
    travel(days=32)
    site.scan(pages=["/"])
    assert "To be confirmed" in join(org, "member").get(f"sites/{site.id}/report?month={month}")
