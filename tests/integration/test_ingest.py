import json
import threading

import pytest
from redis import Redis
from sqlalchemy import select
from werkzeug.serving import make_server

from bridge import db, queue
from bridge.api import body
from bridge.barriers import limit
from bridge.db.model import Model
from bridge.delivery import fanout
from bridge.scanner import report
from bridge.scanner.client import Client
from bridge.scanner.plan import Outcome
from tests.support.clients import CONTACT, HOME, barrier
from tests.support.reports import axe, axe_rule

SCANS = "/sites/current/scans"


def test_a_scan_is_counted_by_occurrence(site):
    scan = site.scan(
        barrier(severity="critical"),
        barrier(severity="critical"),
        barrier("reflow", "1.4.10", CONTACT),
        barrier("contrast", "1.4.3", severity="serious"),
        barrier("region", "1.3.1", advisory=True),
    )
    assert (scan["open_findings"], scan["advisory_findings"], scan["pages_assessed"]) == (4, 1, 2)
    assert scan["by_severity"] == {"critical": 2, "serious": 1, "moderate": 1, "minor": 0}
    assert scan["failed_criteria"] == ["1.1.1", "1.4.3", "1.4.10"]
    assert site.get(f"/scans/{scan['id']}") == scan


def test_the_delivery_is_stored_and_the_worker_called_before_the_answer(org, site, receiver):
    Redis(connection_pool=queue.pool()).flushall()
    hook = org.subscribe(receiver.hook())
    site.report(axe(axe_rule()))
    assert org.statuses(hook) == ["pending"]
    assert hook.id in iter(queue.next_wake_up, None)


def test_a_crash_after_the_scan_is_written_stores_nothing(org, site, receiver, monkeypatch):
    hook = org.subscribe(receiver.hook())
    monkeypatch.setattr(fanout, "wake_after_commit", lambda *_: 1 / 0)
    site.scan(barrier(), status=500)
    assert (site.list(SCANS), org.log(hook)) == ([], [])


@pytest.mark.parametrize(
    ("sent", "named"),
    [
        ({}, "status"),
        ({"status": "done"}, "status"),
        ({"status": "completed"}, "findings"),
        ({"status": "completed", "findings": "none"}, "findings"),
        ({"status": "completed", "findings": [barrier(), {"rule": "label"}]}, "findings.1.page_url"),
        ({"status": "completed", "findings": [barrier(severity="huge")]}, "findings.0.severity"),
        ({"status": "completed", "findings": [barrier(criterion="AA")]}, "findings.0.success_criteria"),
        ({"status": "failed", "finished_at": "yesterday"}, "finished_at"),
        ({"status": "failed", "finished_at": "2999-01-01T00:00:00Z"}, "finished_at"),
    ],
)
def test_bad_input_names_the_field_and_stores_nothing(org, site, sent, named):
    problem = site.post(SCANS, sent, 422)
    assert named in problem["detail"]
    assert list(problem["errors"]) == [named.split(".")[0]]
    assert site.list(SCANS) == []
    assert org.get(site.path)["last_contact_at"] is None


@pytest.mark.parametrize(
    ("sent", "status", "says"),
    [
        (b'{"status": ', 400, "not valid JSON"),
        (b'{"status": NaN}', 400, "NaN"),
        ('{"error": "Müll"}'.encode("cp1252"), 400, "UTF-8"),
        (b"[" * 200_000, 400, "deeply"),
        (b"status=completed&findings%5B0%5D%5Brule%5D=x", 415, "wp_json_encode"),
        (b"null", 422, "object"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_body_that_is_no_json_object_says_why(site, sent, status, says):
    assert says in site.post(SCANS, sent, status)["detail"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_files_saved_on_windows_read_like_any_other(site, encoding):
    written = json.dumps({"status": "failed", "error": "Größe 🍰"}, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert site.post(SCANS, written.encode(encoding))["error"] == "Größe 🍰"


def test_nul_and_half_an_emoji_are_stored_and_sent(org, site, receiver, deliver):
    hook = org.subscribe(receiver.hook())
    site.post(SCANS, {"status": "failed", "error": "a\0b \ud83c", "external_id": "1\0"})
    deliver()
    assert hook.verified()["data"]["error"] == "ab \ufffd"


def test_a_body_past_the_limit_is_refused(site):
    assert "32 MB" in site.post(SCANS, b" " * (body.LIMIT + 1), 413)["detail"]


def test_a_revoked_token_is_refused(org, site):
    org.delete(f"/tokens/{site.token_id}")
    site.scan(status=401)
    assert org.list("/tokens") == []


def test_no_credential_or_secret_is_stored_in_clear(org, site, receiver):
    hook = org.subscribe(receiver.hook())
    site.scan()
    with db.reading() as session:
        stored = str([session.execute(select(table)).all() for table in Model.metadata.sorted_tables])
    assert hook.id in stored
    assert [secret for secret in (org.credential, site.credential, hook.secret[6:]) if secret in stored] == []


@pytest.mark.one_database
def test_the_scan_command_posts_a_report_with_too_many_different_barriers_in_parts(app, site, monkeypatch):
    def results(number):
        nodes = [{"html": f'<img src="/{number}-{one}.jpg">', "target": [f"#i{one}"]} for one in range(5)]
        return {"url": f"{HOME}{number}/", "violations": [{"id": "image-alt", "tags": ["wcag111"], "nodes": nodes}]}

    assert report.MOST_BARRIERS == limit.MOST_BARRIERS
    monkeypatch.setattr(limit, "MOST_BARRIERS", 100), monkeypatch.setattr(report, "MOST_BARRIERS", 100)
    with make_server("127.0.0.1", 0, app) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            client = Client(f"http://127.0.0.1:{server.port}", site.credential)
            scans = client.post(Outcome([results(number) for number in range(21)], True))
        finally:
            server.shutdown()
    assert ([scan["pages_assessed"] for scan in scans], site.summary()["open_barriers"]) == ([20, 1], 105)
