"""Discarding a scan, retiring a scanner, removing a page, deleting a site."""

import pytest
from sqlalchemy import select

from bridge import db
from bridge.db.model import Model
from tests.support.clients import CONTACT, HOME, icon_link, image

pytestmark = pytest.mark.one_database


def test_a_discarded_scan_leaves_no_trace_and_sends_no_event(org, site):
    site.scan(image("brot"), icon_link(), finished_at="2026-09-01T08:00:00Z")
    before = site.barriers(), site.summary(), site.list("/sites/current/pages")
    wrong = site.scan(image("fremd"), image("anders", CONTACT))
    site.delete(f"/scans/{wrong['id']}", 403)
    org.delete(f"/scans/{wrong['id']}")
    assert (site.barriers(), site.summary(), site.list("/sites/current/pages")) == before
    assert (site.barriers("status=fixed"), len(org.events())) == ([], 2)
    org.get(f"/scans/{wrong['id']}", 404)


def test_discarding_an_earlier_scan_mends_the_history(org, site):
    site.scan(image("brot"), finished_at="2026-09-01T08:00:00Z")
    wrong = site.scan(image("fremd"), finished_at="2026-09-02T08:00:00Z")
    site.scan(image("brot"))
    org.delete(f"/scans/{wrong['id']}")
    assert ([one["open_since"][:10] for one in site.barriers()], site.barriers("status=fixed")) == (["2026-09-01"], [])


def test_a_retired_scanners_results_leave_and_its_scans_stay(org, site):
    site.scan(icon_link())
    old = site.scan(icon_link(), image("brot", CONTACT), scanner="old/tool")
    site.delete("/sites/current/scanners/old/tool", 403)
    org.delete(f"{site.path}/scanners/old%2Ftool")
    org.delete(f"{site.path}/scanners/old%2Ftool", 404)
    assert ([one["rule"] for one in site.barriers()], site.page_urls()) == (["link-name"], [HOME])
    assert [one["name"] for one in site.list("/sites/current/scanners")] == ["default"]
    assert len(site.list(f"/scans/{old['id']}/findings")) == 2
    assert site.scan(scanner="old/tool")["diff"] is None


def test_a_removed_page_is_not_brought_back_by_an_older_report(site):
    site.scan(icon_link(), image("brot", CONTACT), finished_at="2026-09-01T08:00:00Z")
    site.delete("/sites/current/pages?url=/kontakt")
    site.delete("/sites/current/pages?url=/kontakt", 404)
    late = site.scan(image("brot", CONTACT), pages=[CONTACT], finished_at="2026-09-02T08:00:00Z")
    assert (late["late"], site.page_urls(), len(site.barriers("status=removed"))) == (True, [HOME], 1)


def test_a_deleted_site_vanishes_at_once_and_its_rows_in_batches(org, site, chores, monkeypatch):
    monkeypatch.setattr(db, "BATCH", 2)
    scan = site.scan(*(image(f"bild-{name}") for name in "abcde"))
    paths = [site.path, f"/scans/{scan['id']}", f"/barriers/{site.barriers()[0]['id']}"]
    paths.append(f"/declarations/{site.declare()['id']}")
    org.delete(site.path)
    assert [org.request("GET", path).status_code for path in paths] == [404] * 4
    org.post(f"{site.path}/scans", {"status": "failed"}, 404)
    chores()
    with db.reading() as session:
        tables = [table for table in Model.metadata.sorted_tables if "site_id" in table.c or table.name == "sites"]
        assert [table.name for table in tables if session.execute(select(table)).first()] == ["events"]
