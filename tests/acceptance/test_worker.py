import json
import subprocess
import time

import pytest

from tests.support.receiver import answer, silence
from tests.support.reports import axe, axe_rule
from tests.support.servers import until


@pytest.fixture
def org(service):
    return service.org()


def test_a_report_posted_with_curl_arrives_after_one_retry(service, org, receiver, tmp_path):
    site, hook = org.site(), org.subscribe(receiver.hook(503, 200), events=["scan.completed"])
    (tmp_path / "axe.json").write_text(json.dumps([axe(axe_rule())]))
    url, authorization = f"{service.url}/v1/sites/current/scan-reports", f"Authorization: Bearer {site.credential}"
    scan = subprocess.check_output(["curl", "-fsS", url, "-H", authorization, "--data-binary", f"@{tmp_path}/axe.json"])
    hook.wait(2)
    assert hook.verified()["data"] == json.loads(scan)
    assert hook.secret not in service.logs() and site.credential not in service.logs()


@pytest.mark.parametrize("chunked", [False, True])
def test_a_sender_past_the_limit_gets_to_read_the_refusal(service, org, chunked):
    parts = [b" " * 2**20] * 40
    credential = {"Authorization": f"Bearer {org.site().credential}"}
    body = iter(parts) if chunked else b"".join(parts)
    assert service.send("POST", "/v1/sites/current/scans", data=body, headers=credential).status_code == 413


def test_one_deadline_covers_silence_and_dripping_and_holds_nobody_up(org, receiver):
    def dripping(opening):
        def write(connection):
            connection.wfile.write(opening)
            while True:
                connection.wfile.write(b"x")
                time.sleep(0.3)

        return write

    stuck = [org.subscribe(receiver.hook(step, 200)) for step in (silence, dripping(b"HTTP/1.1 200 OK\r\nA: "))]
    endless_body = org.subscribe(receiver.hook(dripping(b"HTTP/1.1 200 OK\r\n\r\n")))
    org.site().scan()
    until(lambda: org.statuses(endless_body) == ["succeeded"])
    assert [org.last_delivery(hook)["attempt_count"] for hook in stuck] == [0, 0]
    for hook in stuck:
        until(lambda hook=hook: org.statuses(hook) == ["succeeded"])
        first = org.last_delivery(hook)["attempts"][0]
        assert first["error_code"] == "timeout" and first["duration_ms"] >= 14_900


def test_max_in_flight_holds_and_a_pause_stops_a_backlog(org, receiver):
    site, hook = org.site(), org.subscribe(receiver.hook(answer(200, after=0.3)), max_in_flight=3, state="PAUSED")
    for _ in range(50):
        site.scan()
    org.patch(hook.path, state="ACTIVE")
    hook.wait(4)
    org.patch(hook.path, state="PAUSED")
    time.sleep(2.5)
    sent = len(hook.requests)
    time.sleep(1)
    assert len(hook.requests) == sent < 50 and hook.peak == 3
    hook.answers = [200]
    org.patch(hook.path, state="ACTIVE")
    until(lambda: org.statuses(hook) == ["succeeded"] * 50)
    assert len(hook.requests) == 50
