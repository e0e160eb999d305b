"""Redirects, errors and files, and what a page may not make the browser do."""

import socket

import pytest

from bridge.scanner.browser import Credentials
from tests.support.visits import Scanner, violations
from tests.support.website import Answer, Website, page, redirect

REDIRECTS = {
    "status": redirect("/new"),
    "refresh": page(head='<meta http-equiv="refresh" content="0; url=/new">'),
    "script": page(head="<script>location.replace('/new')</script>"),
    "late script": page("<script>onload = () => setTimeout(() => location = '/new', 100)</script>"),
}


@pytest.mark.parametrize("kind", REDIRECTS)
def test_a_redirect_s_target_is_assessed(see, website, kind):
    website.pages["/new"] = Answer(page("<input>"), delay=0.1)
    visit = see(REDIRECTS[kind])
    assert (visit.url, violations(visit)) == (website.url + "new", ["label"])


@pytest.mark.parametrize("kind", REDIRECTS)
def test_an_unwanted_target_is_not_assessed(see, website, kind):
    website.pages["/new"] = page()
    visit = see(REDIRECTS[kind], wanted=lambda _: False)
    assert (visit.url, visit.results, visit.error) == (website.url + "new", None, None)


def test_a_delayed_refresh_is_a_barrier_and_no_redirect(see, website):
    slow = "<script>setTimeout(() => {}, 1500)</script>"
    assert violations(see(page(slow, '<meta http-equiv="refresh" content="1; url=/new">'))) == ["meta-refresh"]


def test_an_address_that_a_script_rewrites_is_no_redirect(see, website):
    assert see(page("<script>history.replaceState(null, '', '/?tab=1')</script>")).results["url"] == website.url


def test_a_route_behind_a_hash_is_a_page_of_its_own(scanner, website):
    website.pages["/"] = page("<script>location.hash && document.write('<input>')</script>")
    visit = scanner.visit(url := website.url + "#/contact", document=scanner.fetch(url))
    assert (visit.url, violations(visit)) == (url, ["label"])


@pytest.mark.parametrize(
    "answer", [redirect("/"), page("<script>location.reload()</script>")], ids=["status", "script"]
)
def test_a_loop_fails_the_page(see, answer):
    assert "redirect" in see(answer).error.lower()


def test_a_page_whose_policy_forbids_all_scripts_and_timers_is_assessed(see):
    assert violations(see(Answer(page("<input>"), headers={"Content-Security-Policy": "sandbox"}))) == ["label"]


def test_half_a_page_is_a_failed_page(see):
    assert "ERR_CONTENT_LENGTH_MISMATCH" in see(Answer(page(), headers={"Content-Length": "9000"})).error


@pytest.mark.parametrize(("status", "body"), [(404, ""), (410, page()), (401, ""), (429, ""), (503, page())])
def test_an_error_status_is_passed_on(see, status, body):
    visit = see(Answer(body, status, {"Retry-After": "7"}))
    assert (visit.status, visit.retry_after, visit.results, visit.error) == (status, "7", None, None)


@pytest.mark.parametrize(
    "headers",
    [{"Content-Type": kind} for kind in ("application/pdf", "application/zip", "text/plain")]
    + [{"Content-Disposition": "attachment"}],
)
def test_a_file_is_no_page(see, headers):
    visit = see(Answer("Prices", headers=headers))
    assert (visit.is_page, visit.error) == (False, None)


@pytest.mark.parametrize("target", ["/prices.zip", "mailto:bakery@site.example", "file:///nothing", "chrome://version"])
def test_a_page_that_sends_its_visitor_to_no_page_is_still_assessed(see, website, target):
    website.pages["/prices.zip"] = "Prices"
    visit = see(page(f"<input><script>onload = () => location = '{target}'</script>"))
    assert (visit.url, violations(visit)) == (website.url, ["label"])


@pytest.mark.parametrize("url", ["file:///nothing", "chrome://version", "view-source:http://127.0.0.1/"])
def test_only_web_addresses_are_opened(scanner, url):
    assert scanner.visit(url).error == "Only http and https addresses are opened."


@pytest.mark.parametrize(
    "code",
    [
        "document.forms[0].submit()",
        "document.querySelector('button').click()",
        "open('/sent')",
        "navigator.serviceWorker.register('/sent')",
    ],
)
def test_a_page_sends_no_form_and_opens_nothing(see, website, code):
    form = '<form method="post" action="/sent"><button>Order</button></form>'
    assert violations(see(page(f"{form}<script>{code}</script>"))) == []
    assert "/sent" not in website.asked


def test_every_page_meets_a_first_time_visitor(see):
    code = """
        if (document.cookie || localStorage.seen || sessionStorage.seen || name) document.write('<input>');
        onpagehide = () => { document.cookie = 'seen=1'; localStorage.seen = sessionStorage.seen = name = 1 };
        onpagehide()"""
    assert [violations(see(page(f"<script>{code}</script>"))) for _ in range(3)] == [[], [], []]


def test_nothing_goes_round_the_proxy(see, scanner):
    with Website(host="127.0.0.2") as inside, socket.socket(type=socket.SOCK_DGRAM) as stun:
        stun.bind(("127.0.0.2", 0))
        stun.setblocking(False)
        udp, tcp = f"127.0.0.2:{stun.getsockname()[1]}", f"127.0.0.2:{inside.server_port}"
        code = f"""
            fetch('{inside.url}'); new WebSocket('ws://{tcp}'); new WebTransport('https://{udp}');
            const turn = {{urls: 'turn:{tcp}?transport=tcp', username: 'a', credential: 'b'}};
            const peer = new RTCPeerConnection({{iceServers: [{{urls: 'stun:{udp}'}}, turn]}});
            peer.createDataChannel(''); peer.setLocalDescription(); setTimeout(() => {{}}, 700)"""
        see(page(f'<link rel="preconnect" href="{inside.url}"><input type="email"><script>{code}</script>'))
        with pytest.raises(BlockingIOError):
            stun.recv(1)
    assert (inside.connections, set(scanner.refused)) == (0, {"127.0.0.2"})


def test_credentials_go_to_their_origin_only(website):
    def guarded(body):
        refusal = Answer(status=401, headers={"WWW-Authenticate": "Basic"})
        return lambda request: body if request.headers["Authorization"] == "Basic YW5uOnJ5ZQ==" else refusal

    with (
        Website({"/": guarded(page())}) as other,
        Scanner(credentials=Credentials(website.origin, "ann", "rye")) as own,
    ):
        website.pages = {"/": guarded(page(f'<img src="{other.url}">')), "/away": redirect(other.url)}
        assert violations(own.visit(website.url)) == ["image-alt"]
        assert own.visit(website.url + "away").status == 401
        assert [own.fetch(url).status for url in (website.url, other.url)] == [200, 401]
    assert not any(request.headers["Authorization"] for request in other.requests)
