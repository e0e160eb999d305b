import logging
import socket

import pytest
from aiosmtpd.smtp import AuthResult
from sqlalchemy import select

from bridge import db
from bridge.api.examples import drafts
from bridge.db.model import Model
from bridge.delivery import formats
from bridge.events import message
from bridge.worker import mailer
from tests.support.clients import barrier
from tests.support.mailbox import mailbox
from tests.support.receiver import Hook, answer

pytestmark = pytest.mark.one_database

ALL, KEY = "/webhook-subscriptions", "s3cr3tK3yOfTheChannel"


def by_mail(org, **values):
    return org.subscribe(Hook("mailto:Team@Bücher.example", ()), format="email", **values)


def test_every_type_can_be_said_in_every_format_and_language():
    for draft in drafts():
        stored = message.dumps(draft.message, test_mode=False)
        for name in formats.FORMATS:
            german, english = (formats.render(name, message.loads(stored, one), "") for one in ("de", "en"))
            assert german != english


def test_a_chats_url_shows_nowhere(org, site, owner, receiver, deliver, caplog):
    watcher = org.subscribe(receiver.hook())
    hook = org.subscribe(
        receiver.hook(answer(410, f"No /hooks/{KEY} here".encode()), tail=f"hooks/{KEY}"), format="slack"
    )
    site.scan()
    with caplog.at_level(logging.INFO):
        deliver()
    shown = org.get(hook.path)["url"]
    org.patch(hook.path, url=shown, format="json", state="ACTIVE", skip_backlog=True)
    org.post(ALL, {"url": shown}, 422)
    site.scan()
    deliver()
    assert [KEY in request.path for request in hook.requests] == [True, True]
    with db.reading() as session:
        stored = [session.execute(select(table)).all() for table in Model.metadata.sorted_tables]
    pages = [owner.get(path) for path in ("webhooks", f"webhooks/{hook.id}", f"deliveries/{org.log(hook)[-1]['id']}")]
    assert KEY not in str([stored, pages, watcher.events, org.list(ALL), caplog.text])


def test_a_chat_gets_one_message_at_a_time_at_its_rate(org, site, receiver, deliver):
    hook = org.subscribe(receiver.hook(), format="teams", language="en")
    for _ in range(2):
        site.scan()
        site.scan()
        deliver()
    assert hook.peak == 1 and hook.requests[3].at - hook.requests[0].at >= 0.75
    assert "First scan: Café Müller" in str(hook.events[0])


def test_only_regressions_keeps_a_quiet_night_quiet(org, site, receiver, deliver):
    hook = org.subscribe(receiver.hook(), only_regressions=True)
    org.site().scan()
    first = site.scan(barrier())
    site.scan(barrier())
    site.scan()
    worse, failed = site.scan(barrier()), site.post("/sites/current/scans", {"status": "failed"})
    deliver()
    assert {event["data"]["id"] for event in hook.events} == {first["id"], worse["id"], failed["id"]}


def test_email_is_retried_on_4xx_and_final_on_5xx(org, site, mail, deliver, travel):
    hook, mail.refusals = by_mail(org), ["451 Try later"]
    site.scan()
    deliver()
    travel(minutes=1)
    deliver()
    mail.refusals = ["550 No such user"]
    site.scan()
    deliver()
    assert org.statuses(hook) == ["succeeded", "failed"]
    assert org.last_delivery(hook)["attempts"][0]["response_excerpt"] == "No such user"
    (message,) = mail.messages
    assert (message.recipients, message["Subject"]) == (
        ["team@xn--bcher-kva.example"],
        "Erste Prüfung: Café Müller 🍰",
    )


@pytest.mark.parametrize("name", ["A\r\nBcc: spy@evil.example", "=?utf-8?q?A=0D=0ABcc:_spy@evil.example?="])
def test_a_sites_name_adds_no_header(org, mail, deliver, name):
    by_mail(org)
    org.site(name=name).scan()
    deliver()
    (message,) = mail.messages
    assert (message["Bcc"], len(message.recipients), len(message["Subject"].splitlines())) == (None, 1, 1)


@pytest.mark.parametrize(
    ("url", "format"),
    [
        ("mailto:a@agency.example?bcc=b@evil.example", "email"),
        ("mailto:a@agency.example%0D%0ABcc:b", "email"),
        ("mailto:a@agency.example,b@agency.example", "email"),
        ("https://hooks.invalid/", "email"),
        ("mailto:a@agency.example", "slack"),
    ],
)
def test_address_and_format_must_fit(org, mail, url, format):
    assert "url" in org.post(ALL, {"url": url, "format": format}, 422)["errors"]


def test_without_smtp_the_format_is_refused_by_name(org):
    assert "SMTP_URL and MAIL_FROM" in org.post(ALL, {"url": "a@agency.example", "format": "email"}, 422)["detail"]


@pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS", "ignore:Session.login_data")
@pytest.mark.parametrize(
    ("offers", "status"), [("tls_context", "succeeded"), ("ssl_context", "succeeded"), (None, "pending")]
)
def test_a_password_goes_out_only_under_tls(org, site, authority, configure, deliver, monkeypatch, offers, status):
    logins = []

    def authenticator(*args):
        logins.append(tuple(args[-1]))
        return AuthResult(success=True)

    # The name is no loopback one, so STARTTLS is required; here it resolves to loopback all the same.
    resolve = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *args, **options: resolve("127.0.0.1", *args, **options))
    tls = {offers: authority.context("mail.invalid")} if offers else {}
    with mailbox(authenticator=authenticator, auth_require_tls=False, **tls) as box:
        scheme = "smtps" if offers == "ssl_context" else "smtp"
        configure(**box.settings | {"SMTP_URL": f"{scheme}://me:p%40ss@mail.invalid:{box.port}"})
        hook = by_mail(org)
        site.scan()
        deliver()
    assert (org.statuses(hook), logins) == ([status], [(b"me", b"p@ss")] * bool(offers))


def test_switching_off_tells_the_others_and_mails_those_in_charge_once(
    org, site, owner, join, mail, receiver, deliver, travel
):
    admin, _member = join(org, "admin"), join(org, "member")
    gone = [org.subscribe(receiver.hook(410), description=f"CRM {number}") for number in (1, 2)]
    watcher, client = org.subscribe(receiver.hook()), org.subscribe(receiver.hook(), site_ids=[site.id])
    site.scan()
    site.scan()
    deliver()
    org.post(f"{gone[0].path}/test", status=202)
    deliver()
    mail.refusals = ["421 Busy"]
    for _ in range(2):
        while mailer.send_next():
            pass
        travel(minutes=1)
    assert (watcher.types.count("webhook.disabled"), client.types.count("webhook.disabled")) == (2, 0)
    assert sorted((message["To"], message["Subject"]) for message in mail.messages) == [
        (email, f"Webhook switched off: CRM {number}") for email in (admin.email, owner.email) for number in (1, 2)
    ]
    assert all(words in mail.messages[0].get_content() for words in ("answered 410", f"{owner.home}/webhooks"))


def test_the_page_takes_a_plain_address(org, owner, mail):
    owner.post("webhooks", url=" team@agency.example ", format="email", language="en", only_regressions="true")
    (made,) = org.list(ALL)
    assert (made["url"], made["language"], made["only_regressions"]) == ("mailto:team@agency.example", "en", True)
