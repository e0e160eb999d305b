"""What a member may say of a barrier. Which pages they reach is in test_page_access.py."""

import pytest

from bridge import db
from bridge.scheduling import scanners
from tests.support.clients import TRAP, as_form, image, question

pytestmark = pytest.mark.one_database


@pytest.fixture
def member(org, join):
    return join(org, "member")


def test_they_request_a_scan_and_cancel_it_but_not_another_scanner_s(site, member):
    with db.transaction() as session:
        scanners.note_seen(session)
    member.post(f"sites/{site.id}/scan")
    (requested,) = site.list("/sites/current/scans")
    running = site.post("/sites/current/scans", {"status": "running", "external_id": "ci"})
    member.post(f"scans/{requested['id']}/cancel"), member.post(f"scans/{running['id']}/cancel", 403)
    assert [one["id"] for one in site.list("/sites/current/scans")] == [running["id"]]


def test_they_answer_a_question_and_take_it_back(site, member):
    site.scan(question("plan"))
    path = f"barriers/{site.barriers(needs_review='true')[0]['id']}"
    for action in ("confirm", "reopen", "dismiss"):
        member.post(f"{path}/{action}", reason="false_positive")
    assert site.get(f"/{path}")["status"] == "dismissed"


def test_they_neither_overrule_a_scanner_nor_accept_nor_undo_an_acceptance(site, member):
    site.scan(image("team"), question("plan"))
    found, asked = site.barriers()[0]["id"], site.barriers(needs_review="true")[0]["id"]
    assert "/dismiss" not in member.get(f"barriers/{found}")
    member.post(f"barriers/{found}/dismiss", 403, reason="false_positive")
    member.post(f"barriers/{asked}/dismiss", 403, reason="accepted")
    site.post(f"/barriers/{asked}/dismiss", {"reason": "accepted"}, 200)
    member.post(f"barriers/{asked}/reopen", 403), member.post(f"barriers/{asked}/confirm", 403)
    member.post(f"sites/{site.id}/questions", 403, answer=f"undo {asked}", shown=asked)


def test_they_enter_a_barrier_and_can_call_it_a_mistake(site, member):
    member.post(f"sites/{site.id}/barriers/new", **as_form(TRAP))
    member.post(f"barriers/{site.barriers()[0]['id']}/dismiss", reason="false_positive")
    assert (site.barriers(), len(site.barriers("status=dismissed"))) == ([], 1)
