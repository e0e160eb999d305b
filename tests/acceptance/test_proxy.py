"""The web process behind nginx, configured as in the manual."""

import re
import shutil

import pytest
import requests

from bridge.cli.processes import free_port
from tests.support.clients import Caller, image
from tests.support.docs import code_blocks
from tests.support.servers import Process, Redis, until
from tests.support.service import Service
from tests.support.website import Website, page

PASSWORD = "a long way round the proxy"


def nginx(folder, authority, replacements):
    certificate = authority.ca.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    (server,) = code_blocks("docs/operations.md", "nginx")
    for documented, here in {"/etc/ssl/a11y": str(folder), **replacements}.items():
        assert documented in server
        server = server.replace(documented, here)
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {paths} {server} }}")
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    return Process([program, "-e", "stderr", "-p", folder, "-c", "nginx.conf"], folder / "nginx.log")


@pytest.fixture(scope="module")
def proxied(tmp_path_factory, authority):
    folder, plain, secure = tmp_path_factory.mktemp("proxy"), free_port(), free_port()
    with Redis() as redis, Service(folder, REDIS_URL=redis.url, BASE_URL=f"https://127.0.0.1:{secure}") as service:
        addresses = {
            "listen 80": f"listen 127.0.0.1:{plain}",
            "listen 443": f"listen 127.0.0.1:{secure}",
            "127.0.0.1:8000": f"127.0.0.1:{service.port}",
        }
        service.run("a11y-bridge", "migrate")
        service.start("web", WEB_CONCURRENCY="1")
        service.processes["nginx"] = nginx(folder, authority, addresses)
        service.processes["nginx"].wait_for_port(secure)
        service.secure, service.plain = service.env["BASE_URL"], f"http://127.0.0.1:{plain}"
        service.owner = service.org()
        yield service


@pytest.fixture
def client(authority):
    with requests.Session() as session:
        session.verify, session.trust_env = str(authority.file), False
        yield session


def submit(client, page, **form):
    """As a browser sends the page's form."""
    form |= dict(re.findall(r'name="(csrf_token|submission)" value="([^"]+)"', page.text))
    return client.post(page.url, form, headers={"Referer": page.url, "Origin": "/".join(page.url.split("/")[:3])})


def test_the_owner_joins_and_signs_in(proxied, client):
    link = proxied.owner.invite_url
    submit(client, submit(client, client.get(link.partition("#")[0]), link=link), password=PASSWORD, repeated=PASSWORD)
    client.cookies.clear()
    home = submit(client, client.get(f"{proxied.secure}/sign-in"), email="owner@agency.example", password=PASSWORD)
    assert home.status_code == 200 and home.url.startswith(f"{proxied.secure}/o/{proxied.owner.org_id}/")
    assert {cookie.secure for cookie in client.cookies} == {True}


def test_a_scan_larger_than_nginxs_default_limit_is_taken(proxied, client):
    def send(method, path, data, **options):
        return client.request(method, proxied.secure + path, data=data + b" " * 2_000_000, **options)

    assert Caller(send, proxied.owner.credential).site().scan(image("team"))["status"] == "completed"


def test_the_scanner_trusts_the_operators_authority(proxied, client, authority):
    def send(method, path, **options):
        return client.request(method, proxied.secure + path, **options)

    proxied.start("worker")
    proxied.start("scanner", BRIDGE_CA_BUNDLE=str(authority.file))
    with Website({"/": page()}) as website:
        site = Caller(send, proxied.owner.credential).site(url=website.url)
        scan = until(lambda: site.request("POST", "/sites/current/scan-requests").json().get("id"), what="a scanner")
        until(lambda: site.get(f"/scans/{scan}")["pages_assessed"] == 1, 60, "the result")


def test_a_page_over_plain_http_leads_to_https(proxied, client):
    assert client.get(f"{proxied.plain}/sign-in").url == f"{proxied.secure}/sign-in"


def test_the_api_refuses_plain_http_whatever_the_client_claims(proxied, client):
    headers = {"Authorization": f"Bearer {proxied.owner.credential}", "X-Forwarded-Proto": "https"}
    assert client.get(f"{proxied.plain}/v1/sites", headers=headers).json()["code"] == "https_required"
