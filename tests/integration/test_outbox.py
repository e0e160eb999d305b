"""Queued mails and e-mail webhooks, against real SMTP servers."""

import socket
import threading
from contextlib import suppress
from datetime import timedelta

import pytest
from aiosmtpd.smtp import AuthResult
from sqlalchemy import select

from bridge import clock, db
from bridge.accounts import outbox, people
from bridge.accounts.links import INVITATION, Link
from bridge.outbound import mail as smtp
from bridge.worker import mailer
from tests.support.browser import PASSWORD
from tests.support.mailbox import mailbox

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")

ALL, TO, WARNING, TOKEN = "/webhook-subscriptions", "info@agency.example", "E-mails are not going out.", "m" * 32


def queue(to=TO, **options):
    """Returns the id of the mail's link, which lasts four days."""
    with db.transaction() as session:
        link = Link(purpose=INVITATION, digest=to, expires_at=clock.now() + timedelta(days=4))
        session.add(link)
        outbox.add(session, to, "en", "Welcome", "Text", link=link, **options)
    return link.id


def stored(link_id):
    with db.reading() as session:
        return outbox.of_links(session, [link_id])[link_id]


def metrics(app):
    return app.test_client().get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text


@pytest.fixture
def secured(authority, configure, monkeypatch):
    """A server that demands STARTTLS and the password "right". The service starts with a wrong one."""
    resolve = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *args, **options: resolve("127.0.0.1", *args, **options))

    def check(*args):
        return AuthResult(success=args[-1].password == b"right", handled=False)

    with mailbox(authenticator=check, auth_required=True, tls_context=authority.context("mail.invalid")) as box:
        box.use = lambda password: configure(SMTP_URL=f"smtp://me:{password}@mail.invalid:{box.port}")
        configure(**box.settings, BRIDGE_METRICS_TOKEN=TOKEN)
        box.use("mistyped")
        yield box


def test_a_mail_waits_until_the_password_is_mended(secured, travel):
    link_id = queue()
    mailer.send_next()
    secured.use("right")
    travel(minutes=2)
    mailer.send_next()
    assert (len(secured.messages), stored(link_id).state, stored(link_id).error_code) == (1, outbox.SENT, None)


def test_a_wrong_password_is_shown_to_admins_and_the_operator(app, org, owner, join, secured, caplog):
    member = join(org, "member")
    queue()
    mailer.send_next()
    assert (WARNING in owner.get(owner.home), WARNING in member.get(member.home)) == (True, False)
    assert "a11y_bridge_smtp_failing 1.0" in metrics(app)
    assert ("password in SMTP_URL" in caplog.text, "mistyped" in caplog.text) == (True, False)


def test_an_email_webhook_waits_until_the_password_is_mended(app, org, site, secured, deliver, travel):
    org.post(ALL, {"url": TO, "format": "email"})
    site.scan()
    deliver()
    assert "a11y_bridge_smtp_failing 1.0" in metrics(app)
    secured.use("right")
    travel(minutes=2)
    deliver()
    assert (len(secured.messages), "a11y_bridge_smtp_failing 0.0" in metrics(app)) == (1, True)


def test_the_operators_fault_never_disables_a_webhook(org, site, mail, configure, deliver, travel):
    configure(BRIDGE_RETRY_WINDOW="30", BRIDGE_DISABLE_AFTER="1")
    mail.sender_refusal = "530 Sign in first"
    hook = org.post(ALL, {"url": TO, "format": "email"})
    for _ in range(12):
        site.scan()
        deliver()
        travel(minutes=1)
    assert org.get(f"{ALL}/{hook['id']}")["state"] == "ACTIVE"


@pytest.mark.parametrize(
    ("step", "answer", "state", "error"),
    [
        ("sender_refusal", "553 Not yours", outbox.QUEUED, "smtp_sender"),
        ("recipient_refusal", "554 5.7.1 Relay access denied", outbox.QUEUED, "smtp_sender"),
        ("recipient_refusal", "530 5.7.0 Authentication required", outbox.QUEUED, "smtp_login"),
        ("recipient_refusal", "450 Greylisted", outbox.QUEUED, "smtp_status"),
        ("recipient_refusal", "550 <sender@x.example>: unknown in relay recipient table", outbox.FAILED, "smtp_status"),
    ],
)
def test_only_a_refusal_of_the_recipient_is_final(mail, step, answer, state, error):
    setattr(mail, step, answer)
    link_id = queue()
    mailer.send_next()
    assert (stored(link_id).state, stored(link_id).error_code) == (state, error)


def test_the_mail_of_a_deleted_link_is_not_sent(mail):
    link_id = queue()
    with db.transaction() as session:
        session.delete(session.get(Link, link_id))
    assert not mailer.send_next()


def test_the_mail_of_an_expired_link_is_not_sent(mail, travel):
    queue()
    travel(days=5)
    assert not mailer.send_next()


def test_html_goes_beside_the_text(mail):
    queue(html="<p>Grüße</p>")
    mailer.send_next()
    assert [part.get_content().strip() for part in mail.messages[0].iter_parts()] == ["Text", "<p>Grüße</p>"]


def test_the_wait_for_acceptance_outlasts_the_envelopes_deadline(mail, monkeypatch):
    monkeypatch.setattr(smtp, "ENVELOPE_SECONDS", 0.5)
    mail.accepts_after = 0.7
    assert smtp.send(TO, "Subject", "Text", "id").error is None


def test_the_lease_is_renewed_while_the_server_takes_its_time(mail, monkeypatch, travel):
    monkeypatch.setattr(mailer, "RENEW_SECONDS", 0.01)
    taken_again = []

    def slowly(*_):
        travel(minutes=5)
        mailer.gevent.sleep(0.2)
        with db.reading() as session:
            taken_again.append(session.scalar(select(outbox.Mail.due_at)) <= clock.now())
        return mailer.Outcome(250)

    monkeypatch.setattr(smtp, "send", slowly)
    queue()
    mailer.send_next()
    assert taken_again == [False]


def test_an_endless_greeting_is_cut_off(configure):
    def flood():
        with suppress(OSError), server.accept()[0] as connection:
            while True:
                connection.sendall(b"220-Hello\r\n" * 1000)

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=flood, daemon=True).start()
        configure(SMTP_URL=f"smtp://127.0.0.1:{server.getsockname()[1]}", MAIL_FROM=TO)
        assert smtp.send(TO, "Subject", "Text", "id").error == "smtp_unreachable"


def test_both_addresses_travel_in_idna_2008(org, site, mail, configure, deliver):
    configure(MAIL_FROM="Agentur Süd <a11y@größe.example>")
    hook = org.post(ALL, {"url": "info@straße.example", "format": "email"})
    site.scan()
    deliver()
    (sent,) = mail.messages
    assert hook["url"] == "mailto:info@straße.example"
    assert (sent.sender, sent.recipients) == ("a11y@xn--gre-6ka8i.example", ["info@xn--strae-oqa.example"])


def test_someone_whose_sharp_s_was_stored_as_ss_still_signs_in():
    with db.transaction() as session:
        person = people.create(session, "info@strasse.example", PASSWORD, "de")
        assert people.with_password(session, "info@straße.example", PASSWORD, "127.0.0.1") is person
