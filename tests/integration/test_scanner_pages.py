"""Asking for scans in the pages. No scanner runs here: the tests say that one was seen, and report in its name."""

import re

import pytest
from sqlalchemy import select

from bridge import db
from bridge.scans.model import Scan
from bridge.scans.outcome import PAGES_LEFT_OUT, Notice, Progress
from bridge.scheduling import scanners
from bridge.scheduling.model import ScanRequest
from tests.support.clients import CONTACT, HOME, icon_link, image
from tests.support.visitor import rows, words

pytestmark = pytest.mark.one_database


@pytest.fixture
def scanner():
    with db.transaction() as session:
        scanners.note_seen(session)


def requested():
    with db.reading() as session:
        return session.scalars(select(ScanRequest).order_by(ScanRequest.scan_id)).all()


def advance(status, **values):
    """Moves the newest request on, as a scanner would."""
    scan_id = requested()[-1].scan_id
    with db.transaction() as session:
        request = session.get(ScanRequest, scan_id)
        request.waiting, request.lease_ends_at = False, request.scan.created_at if status == "running" else None
        for name, value in {"status": status, **values}.items():
            setattr(session.get(Scan, scan_id), name, value)
    return scan_id


@pytest.mark.parametrize(
    ("url", "name"),
    [
        (" WWW.Site.example ", "site.example"),
        ("https://bäckerei.example/?utm_source=x", "bäckerei.example"),
        ("http://site.example/f%C3%B6rderverein/index.php", "site.example/förderverein"),
    ],
)
def test_an_address_is_enough_for_a_site(org, owner, url, name):
    owner.post("sites/new", url=url, name=" ")
    assert [site["name"] for site in org.list("/sites")] == [name]


def test_a_wrong_address_is_the_only_error(owner):
    page = owner.post("sites/new", 422, url="???", name="")
    assert 'href="#url"' in page and 'href="#name"' not in page


def test_the_nightly_scan_is_ticked_only_while_a_scanner_runs(owner, scanner, travel):
    assert " checked" in owner.get("sites/new")
    travel(minutes=6)
    assert " checked" not in owner.get("sites/new")


def test_a_new_site_is_scanned_at_once_and_every_night(org, owner, scanner):
    page = owner.post("sites/new", url=HOME, scan_schedule="daily")
    assert "waiting for its turn" in page and "Next automatic scan" in page and "Scan now" not in page
    assert [one.paths for one in requested()] == [None]


def test_without_a_scanner_a_new_site_keeps_its_schedule(org, owner):
    assert "once a scanner runs" in owner.post("sites/new", url=HOME, scan_schedule="daily")
    assert org.list("/sites")[0]["scan_schedule"] == "daily" and requested() == []


def test_an_unticked_box_starts_nothing(org, owner, scanner):
    owner.post("sites/new", url=HOME)
    assert org.list("/sites")[0]["scan_schedule"] == "off" and requested() == []


def test_test_mode_offers_no_schedule(owner, scanner):
    assert "scan_schedule" not in owner.get(owner.home.replace("/live", "/test") + "/sites/new")


def test_the_scanners_settings_are_taken_as_people_type_them(org, site, owner):
    typed = {"scan_schedule": "weekly", "max_pages": " 50", "exclude": f" shop/\r\n\r\n{HOME}tag/*, /über uns/,"}
    owner.post(f"sites/{site.id}/settings", name="Café", url=HOME, **typed)
    stored = org.get(f"/sites/{site.id}")
    assert [stored[name] for name in typed] == ["weekly", 50, ["/shop/", "/tag/*", "/über uns/"]]


@pytest.mark.parametrize("wrong", [{"max_pages": "2001"}, {"max_pages": ""}, {"exclude": "/"}])
def test_a_wrong_limit_is_shown_at_its_field(owner, wrong):
    page = owner.post("sites/new", 422, url=HOME, **wrong)
    assert f'href="#{next(iter(wrong))}"' in page and '<details class="field" open' in page


def test_a_second_press_joins_the_scan_that_runs(site, owner, scanner):
    owner.post(f"sites/{site.id}/scan")
    advance("running", progress=Progress(3, 12))
    assert "Pages: 3 of 12" in owner.post(f"sites/{site.id}/scan") and len(requested()) == 1


def test_a_press_after_the_scanner_has_gone_says_so(site, owner):
    assert "No scanner is running" in owner.post(f"sites/{site.id}/scan", 409)


def test_a_queued_scan_is_no_result(site, owner, scanner):
    site.post("/sites/current/scans", {"status": "failed", "error": "down"})
    assert "The last scan failed" in owner.post(f"sites/{site.id}/scan")
    assert re.search("Last scan failed : .*? Scan queued", words(owner.get("")))
    assert rows(owner.get(f"sites/{site.id}/scans"), "Scans")[0][2] == "Queued"
    assert "found no barrier" not in owner.get(f"scans/{requested()[0].scan_id}")


def test_a_banner_says_when_scans_wait_for_no_scanner(site, owner, scanner, travel):
    assert "Scans are waiting" not in owner.post(f"sites/{site.id}/scan")
    travel(minutes=6)
    assert "Scans are waiting" in owner.get("")


def test_a_waiting_scan_can_be_cancelled(site, owner, scanner):
    owner.post(f"sites/{site.id}/scan")
    assert "Scan now" in owner.post(f"scans/{requested()[0].scan_id}/cancel") and requested() == []


def test_cancelling_too_late_keeps_the_result(site, owner):
    scan = site.scan(image("torte"))
    assert "had already ended" in owner.post(f"scans/{scan['id']}/cancel") and len(site.barriers()) == 1


def test_checking_a_barrier_again_asks_for_its_pages(site, owner, scanner):
    site.scan(icon_link(), icon_link(CONTACT), image("torte", HOME + "torten/"), scanner="a11y-bridge")
    path = f"barriers/{site.barriers('rule=link-name')[0]['id']}"
    assert "Check again" in owner.get(path)
    page = owner.post(f"{path}/check")
    assert "Home page and 1 more" in words(page) and "Check again" not in page
    assert [one.paths for one in requested()] == [["/", CONTACT.removeprefix(HOME[:-1])]]


def test_no_check_is_offered_where_only_other_scanners_report(site, owner, scanner):
    site.scan(icon_link(), scanner="pa11y")
    assert "Check again" not in owner.get(f"barriers/{site.barriers()[0]['id']}")


def test_the_notice_of_pages_left_out_lasts_until_the_next_whole_scan(site, owner, scanner):
    site.scan(icon_link(), scanner="a11y-bridge")
    owner.post(f"sites/{site.id}/scan")
    advance("completed", notice=Notice(PAGES_LEFT_OUT, pages=7))
    owner.post(f"barriers/{site.barriers()[0]['id']}/check")
    advance("completed")
    assert "Pages left out: 7" in owner.post(f"sites/{site.id}/scan")
    advance("completed")
    assert "Pages left out" not in owner.get(f"sites/{site.id}")


def test_the_script_learns_how_far_a_scan_has_come(site, owner, scanner):
    owner.post(f"sites/{site.id}/scan")
    answer = owner.send("GET", f"scans/{advance('running', progress=Progress(3, 12))}/progress").json
    assert (answer["stage"], answer["count"], answer["ended"]) == ("The scan is running.", "Pages: 3 of 12", False)
