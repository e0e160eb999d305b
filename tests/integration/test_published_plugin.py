import pytest

from tests.support.clients import CONTACT, HOME, barrier

pytestmark = pytest.mark.one_database


def test_it_sees_the_newest_real_result(site):
    path = f"/api/v1/sites/{site.id}"
    assert site.get(path)["data"]["latest_scan"] is None
    newest = site.scan(barrier())
    site.scan(finished_at="2026-01-01T00:00:00Z")
    site.scan(scanner="a11y-bridge-sample")
    site.post("/sites/current/scans", {"status": "failed"})
    running = site.post("/sites/current/scans", {"status": "running", "external_id": "1"})
    seen = site.get(path)["data"]
    assert (seen["latest_scan"]["id"], seen["running_scan"]["id"]) == (newest["id"], running["id"])
    assert seen["quota"] == {"limit": None, "used": 4}


def test_rules_and_their_occurrences_agree(site):
    findings = [barrier("a/b", page=page, help="Add alt") for page in (HOME, HOME, CONTACT)]
    path = f"/api/v1/scans/{site.scan(*findings, barrier('a/b', advisory=True))['id']}/findings"
    (rule,) = site.list(f"{path}?binding_only=1&state=open")
    assert (rule["occurrences"], rule["pages"], rule["page_urls"], rule["remediation"]) == (
        3,
        2,
        [HOME, CONTACT],
        "Add alt",
    )
    page = site.get(f"{path}/a%2Fb?limit=20&offset=2")
    assert ([one["page_url"] for one in page["data"]], page["meta"]) == (
        [CONTACT],
        {"total": 3, "offset": 2, "limit": 20},
    )


def test_the_declaration_comes_in_the_readers_language_and_is_never_a_sample(site):
    path = f"/api/v1/sites/{site.id}/declaration"
    for locale in ("de_DE", "en_GB", "en-x-sample"):
        site.declare(locale=locale)
    for asks, gets in (("en-US", "en-GB"), ("fr-FR", "de-DE")):
        assert site.expect(200, "GET", path, headers={"Accept-Language": asks})["declaration"]["locale"] == gets
    assert "reason" not in site.get(f"{path}/path", 404)


def test_what_we_do_not_offer_is_declined_in_words_that_fit(site):
    for action in ("scans", "verify"):
        detail = site.post(f"/api/v1/sites/{site.id}/{action}", [], 409, {"Accept-Language": "de-DE"})["detail"]
        assert "kein" in detail and len(detail.encode()) <= 200


def test_one_clean_page_hides_nothing_that_is_open_elsewhere(site):
    site.scan(barrier(page=CONTACT))
    clean = site.scan(pages=[HOME])
    path = f"/api/v1/scans/{clean['id']}/findings?binding_only=1"
    (rule,) = site.expect(200, "GET", path, headers={"Accept-Language": "de"})["data"]
    assert rule["page_urls"] == [CONTACT] and "Bild" in rule["title"]
