"""No client can use up the web process."""

import json
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.support.servers import until

HEAD = b"POST /v1/sites/current/scans HTTP/1.1\r\nHost: bridge\r\n"
STALLS = {
    "nothing": b"",
    "headers": HEAD,
    "body": HEAD + b"Content-Length: 5000\r\n\r\n{",
    "chunks": HEAD + b"Transfer-Encoding: chunked\r\n\r\n50\r\n{",
    "close": b"GET /healthz HTTP/1.1\r\nHost: bridge\r\nConnection: close\r\n\r\n",
}


@contextmanager
def stalled(service, *beginnings):
    with ExitStack() as stack:
        clients = [stack.enter_context(socket.create_connection(("127.0.0.1", service.port), 40)) for _ in beginnings]
        for client, beginning in zip(clients, beginnings, strict=True):
            client.sendall(beginning)
        yield clients


def test_stalled_clients_hold_nobody_up_and_are_cut_off(service):
    site = service.org().site()
    with stalled(service, *list(STALLS.values()) * 20) as clients:
        site.scan()
        _, headers, body, chunks, _ = clients[:5]
        assert select.select([body], [], [], 0)[0] == []  # so the scan did not wait for their deadline
        assert [client.recv(12) for client in (headers, body, chunks)] == [b"", b"HTTP/1.1 408", b"HTTP/1.1 408"]


def test_a_chunked_body_is_read_whole(service):
    credential = {"Authorization": f"Bearer {service.org().site().credential}"}
    pieces = iter([b'{"status":', b" " * 200_000, b'"failed"}'])
    assert service.send("POST", "/v1/sites/current/scans", data=pieces, headers=credential).status_code == 201


def test_ten_large_reports_at_once_fit_a_small_dyno(service):
    org, nodes = service.org(), [{"target": [f"#a{n}"], "html": f"<p>Grüße, 5 € {'x' * 400}</p>"} for n in range(250)]
    rules = {"violations": [{"id": "region", "nodes": nodes[:5]}], "passes": [{"id": "list", "nodes": nodes}]}
    pages = [{"url": f"https://site.example/{number}", **rules} for number in range(190)]
    report, megabytes = json.dumps(pages, ensure_ascii=False).encode(), []

    def upload(site):
        return until(lambda: {site.request("POST", "/sites/current/scan-reports", report).status_code} - {503}, 90)

    def measure():
        shares = (one.memory_full_info() for one in service.processes["web"].family())
        megabytes.append(sum(getattr(share, "pss", share.uss) for share in shares) / 2**20)  # macOS has no PSS
        return all(one.done() for one in uploads)

    with ThreadPoolExecutor(10) as pool:
        uploads = [pool.submit(upload, site) for site in [org.site() for _ in range(10)]]
        until(measure, 120)
    assert len(report) > 22e6 and [one.result() for one in uploads] == [{201}] * 10
    assert max(megabytes) < 450


def test_the_access_log_names_routes_and_no_secret(deploy):
    service = deploy(postgres=False, GUNICORN_CMD_ARGS="--access-logfile -")
    for path in ("/hunter2", "/v1/sites/hunter2?token=hunter2"):
        service.send("GET", path, headers={"Referer": "https://bridge.example/?token=hunter2"})
    until(lambda: service.logs().count("event=request") == 2)
    assert 'route="/v1/sites/<site_id>" status=401' in service.logs() and "hunter2" not in service.logs()
