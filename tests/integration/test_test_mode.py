"""Both modes share the sites, and test mode must not reach live data through them."""

import pytest

from tests.support.clients import HOME, this_month

pytestmark = pytest.mark.one_database


@pytest.fixture
def test_key(org, new_key):
    return new_key(org, mode="TEST")


def test_a_site_with_a_live_token_that_never_reported_is_left_alone(site, test_key):
    test_key.patch(site.path, 403, review_interval_days=1)
    test_key.delete(site.path, 403)
    assert site.get("/sites/current")["review_interval_days"] == 365


def test_a_site_with_live_data_and_no_token_is_left_alone(org, site, test_key):
    site.declare()
    org.delete(f"/tokens/{site.token_id}")
    test_key.patch(site.path, 403, url="https://other.example/")
    test_key.delete(site.path, 403)


def test_the_pages_refuse_it_too(org, site, owner):
    home = f"{owner.home.replace('live', 'test')}/sites/{site.id}"
    assert "in live mode" in owner.post(f"{home}/settings", 403, name="x", url=HOME, review_interval_days=1)
    owner.post(f"{home}/hosts", 403, host="staging.example")
    owner.post(f"{home}/delete", 403)
    assert org.get(site.path)["other_hosts"] == []


def test_a_site_that_only_test_mode_knows_can_be_changed_and_deleted(test_key):
    site = test_key.site("TEST")
    site.scan()
    assert test_key.patch(site.path, name="Probe")["name"] == "Probe"
    test_key.delete(site.path)


def test_the_pages_say_so_in_place_of_the_form(site, owner):
    owner.home = owner.home.replace("live", "test")
    for page in (owner.get(f"sites/{site.id}/{part}") for part in ("settings", "delete")):
        assert "in live mode" in page and "<form" not in page.partition("<main")[2]


def test_files_of_test_data_have_other_names(site, owner, unprinted):
    for path in ("sites.csv", f"sites/{site.id}/barriers.csv", f"sites/{site.id}/reports/{this_month()}.pdf"):
        live, test = (owner.send("GET", f"{owner.home.replace('live', mode)}/{path}") for mode in ("live", "test"))
        assert test.headers["Content-Disposition"] == live.headers["Content-Disposition"].replace('="', '="test-')
