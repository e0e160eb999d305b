import re

import pytest

from bridge import db
from bridge.accounts import people, resets
from bridge.worker import mailer
from tests.support.browser import PASSWORD
from tests.support.visitor import BASE_URL, Visitor, secret_on

pytestmark = pytest.mark.one_database

NEW = {"password": "ein neues passwort", "repeated": "ein neues passwort"}


@pytest.fixture
def guest(app):
    return Visitor(app)


def test_signing_in_leads_back_and_signing_out_kills_the_cookie(app, owner, guest, site):
    report = site.scan()["report_url"]
    form = guest.send("GET", report).location
    assert "Findings by rule" in guest.post(form, email=f" {owner.email.upper()}", password=PASSWORD)
    cookie = guest.client.get_cookie("__Host-a11y_bridge", "bridge.example")
    assert (cookie.secure, cookie.http_only, cookie.same_site) == (True, True, "Lax")
    guest.post("/sign-out")
    guest.client.set_cookie(cookie.key, cookie.value, domain="bridge.example")
    assert not guest.signed_in
    with db.reading() as session:
        assert people.find(session, owner.email).password_hash.startswith("$argon2id$")


@pytest.mark.parametrize(
    "elsewhere", ["https://other.example/", "//other.example", "/\\other.example", "/%09/other.example"]
)
def test_no_page_leads_to_another_host(guest, elsewhere):
    assert guest.send("GET", f"/language/en?next={elsewhere}").location == "/"


def test_a_wrong_password_and_an_unknown_account_look_alike(owner, guest):
    pages = [
        re.sub(r'value="[^"]*"', "", guest.post("/sign-in", 422, email=email, password="wrong"))
        for email in (owner.email, "nobody@agency.example")
    ]
    assert pages[0] == pages[1]


def test_guessing_is_throttled_by_the_proxys_word_and_locks_nobody_else_out(app, owner, guest):
    for number in range(10):
        guest.client.environ_base["HTTP_X_FORWARDED_FOR"] = f"claimed-{number}, 127.0.0.5"
        guest.post("/sign-in", 422, email=owner.email, password="wrong")
    assert "too many attempts" in guest.post("/sign-in", 429, email=owner.email, password=PASSWORD)
    Visitor(app).post("/sign-in", email=owner.email, password=PASSWORD)


def test_a_sign_in_ends_after_two_weeks(owner, travel):
    travel(days=14)
    assert not owner.signed_in


def test_changing_the_password_ends_the_other_sign_ins(owner, guest):
    guest.post("/sign-in", email=owner.email, password=PASSWORD)
    owner.post("/account", 422, current="wrong", **NEW)
    owner.post("/account", 422, current=PASSWORD, password="short", repeated="short")
    owner.post("/account", current=PASSWORD, **NEW)
    assert (owner.signed_in, guest.signed_in) == (True, False)


def test_a_reset_link_comes_by_mail_and_works_once_within_an_hour(owner, guest, mail, travel):
    def ask(email):
        assert "a link is on its way" in guest.post("/lost-password", email=email)
        return mailer.send_next() and re.search(r"https://\S+", mail.messages[-1].get_content())[0]

    assert not ask("nobody@agency.example")
    stale = ask(owner.email)
    travel(hours=1)
    guest.get(stale, 410)
    spare, link = ask(owner.email), ask(owner.email)
    guest.post(link, **NEW)
    assert (owner.signed_in, guest.signed_in) == (False, True)
    guest.post(link, 410, **NEW)
    guest.post(spare, 410, **NEW)


def test_without_smtp_the_page_names_the_command(guest):
    assert "a11y-bridge person reset-password" in guest.get("/lost-password")


@pytest.mark.parametrize(("asks", "gets"), [("de-CH,en;q=0.8", "de"), ("fr,en-GB;q=0.8,de;q=0.5", "en"), ("", "de")])
def test_the_language_follows_the_browser_until_one_is_chosen(guest, asks, gets):
    guest.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = asks
    assert f'<html lang="{gets}">' in guest.get("/sign-in")
    assert "Passwort vergessen" in guest.get("/language/de?next=/sign-in")


def test_a_reset_ends_the_lock_out(app, owner, guest):
    for _ in range(10):
        guest.post("/sign-in", 422, email=owner.email, password="wrong")
    with db.transaction() as session:
        link = resets.link_for(session, owner.email)
    Visitor(app, address="127.0.0.9").post(link, **NEW)
    guest.post("/sign-in", email=owner.email, password=NEW["password"])
    assert guest.signed_in


def test_a_form_in_another_tab_outlasts_signing_out_and_in(owner):
    opened_before = owner.csrf()
    owner.post("/sign-out")
    owner.post("/sign-in", email=owner.email, password=PASSWORD)
    assert "Agentur Nord" in owner.post("settings", csrf_token=opened_before, name="Agentur Nord")


@pytest.mark.parametrize(("source", "back"), [("keys?a=b", "keys?a=b"), ("invitations", ""), (None, "")])
def test_a_form_sent_too_late_leads_through_signing_in_to_its_page(owner, guest, source, back):
    home = owner.home.replace("live", "test")
    headers = {"Referer": f"{BASE_URL}{home}/{source}"} if source else {}
    sign_in = guest.send("POST", f"{home}/invitations", headers=headers).location
    form = {"csrf_token": guest.csrf(), "email": owner.email, "password": PASSWORD}
    assert guest.send("POST", sign_in, data=form).location == f"{home}/{back}"


def test_signing_in_returns_to_the_organisation_shown_last(owner, outsider, join):
    host = join(outsider, "owner")
    owner.post(secret_on(host.post("invitations", email=owner.email, role="member")))
    owner.post("/sign-out")
    assert f'href="{host.home}/"' in owner.post("/sign-in", email=owner.email, password=PASSWORD)
