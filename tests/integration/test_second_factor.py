"""Signing in with a code as well."""

import re
from concurrent.futures import ThreadPoolExecutor

import pyotp
import pytest
from click.testing import CliRunner

from bridge import clock, db
from bridge.accounts import resets, second_factors
from bridge.cli import main
from tests.support.browser import PASSWORD
from tests.support.service import SECRET_KEY
from tests.support.visitor import Visitor, secret_on

pytestmark = pytest.mark.one_database

PAGE, ASKS = "/account/second-factor", "/sign-in/code"


def code(person):
    return pyotp.TOTP(person.secret).at(clock.now())


def wrong(person):
    return f"{(int(code(person)) + 1) % 10**6:06}"


def recovery_codes(page):
    return re.findall(r"\b(?:\w{4}-){3}\w{4}\b", page)


@pytest.fixture
def turn_on(travel):
    def for_(person):
        person.secret = secret_on(person.get(PAGE))
        person.codes = recovery_codes(person.post(f"{PAGE}/on", code=code(person), current=PASSWORD))
        travel(seconds=30)
        return person

    return for_


@pytest.fixture
def holder(owner, turn_on):
    return turn_on(owner)


@pytest.fixture
def with_password(app):
    def of(person, password=PASSWORD):
        guest = Visitor(app)
        guest.post("/sign-in", email=person.email, password=password)
        return guest

    return of


def test_setting_it_up_takes_the_password_and_a_code_and_ends_other_sign_ins(owner, with_password, turn_on):
    elsewhere, owner.secret = with_password(owner), secret_on(owner.get(PAGE))
    assert owner.secret == secret_on(owner.post(f"{PAGE}/on", 422, code=wrong(owner), current=PASSWORD))
    owner.post(f"{PAGE}/on", 422, code=code(owner), current="falsch")
    assert with_password(owner).signed_in
    assert len(turn_on(owner).codes) == 10 and owner.signed_in and not elsewhere.signed_in
    assert owner.secret not in owner.get(PAGE) and "Second factor turned on" in owner.get("audit")


def test_the_password_alone_opens_nothing_and_the_code_leads_on(app, holder):
    guest = Visitor(app)
    asked = guest.post(f"/sign-in?next={holder.home}/audit", email=holder.email, password=PASSWORD)
    assert "Enter your code" in asked and not guest.signed_in
    assert all("<h1>Sign in" in guest.get(path) for path in (f"{holder.home}/", PAGE))
    typed = f" {code(holder)[:3]} {code(holder)[3:]}"
    assert "<h1>Audit log" in guest.post(f"{ASKS}?next={holder.home}/audit", code=typed)


def test_a_code_alone_opens_nothing(app, holder, with_password, travel):
    late = with_password(holder)
    travel(minutes=31)
    for guest in (Visitor(app), late):
        guest.post(ASKS, code=code(holder))
        assert not guest.signed_in


@pytest.mark.both_databases
def test_a_code_works_once_also_for_two_at_a_time(holder, with_password):
    guests, typed = [with_password(holder) for _ in range(3)], code(holder)

    def send(guest):
        guest.send("POST", ASKS, data={"csrf_token": guest.csrf(), "code": typed})
        return guest.signed_in

    with ThreadPoolExecutor(3) as pool:
        assert sum(pool.map(send, guests)) == 1


@pytest.mark.parametrize(("seconds", "status"), [(-90, 422), (-25, 200), (25, 200), (90, 422)])
def test_a_clock_may_be_a_little_off(holder, with_password, travel, seconds, status):
    travel(minutes=5)
    with_password(holder).post(ASKS, status, code=pyotp.TOTP(holder.secret).at(int(clock.now().timestamp()) + seconds))


def test_a_recovery_code_works_once_however_it_is_typed(holder, with_password):
    typed = holder.codes[0].upper().replace("-", " ").replace("O", "0")
    with_password(holder).post(ASKS, code=typed)
    assert "has been used" in with_password(holder).post(ASKS, 422, code=holder.codes[0])
    assert "codes left: 9" in holder.get(PAGE) and "Recovery code used" in holder.get("audit")


def test_guesses_are_throttled_for_the_person_and_leave_the_recovery_codes_usable(holder, with_password):
    for _ in range(5):
        with_password(holder).post(ASKS, 422, code=wrong(holder))
    with_password(holder).post(ASKS, 429, code=code(holder))
    with_password(holder).post(ASKS, code=holder.codes[0])


def test_patient_guessing_ends_after_thirty_in_a_day(holder, with_password, monkeypatch):
    monkeypatch.setitem(second_factors._GUESSES["app"], 15, 100)
    guest = with_password(holder)
    for _ in range(30):
        guest.post(ASKS, 422, code=wrong(holder))
    guest.post(ASKS, 429, code=code(holder))


def test_a_password_reset_gets_round_neither_the_code_nor_the_throttle(app, holder, with_password):
    for _ in range(5):
        with_password(holder).post(ASKS, 422, code=wrong(holder))
    with db.transaction() as session:
        link = resets.link_for(session, holder.email)
    guest = Visitor(app)
    assert "Enter your code" in guest.post(link, password=PASSWORD * 2, repeated=PASSWORD * 2) and not guest.signed_in
    guest.post(ASKS, 429, code=code(holder))


def test_nor_does_an_invitation(app, holder, outsider, join):
    stranger, guest = join(outsider, "owner"), Visitor(app)
    link = secret_on(stranger.post("invitations", email=holder.email, role="member"))
    assert "Enter your code" in guest.post(link, password=PASSWORD, repeated=PASSWORD) and not guest.signed_in
    assert "Invited, until" in stranger.get("organisation")
    guest.post(f"{ASKS}?next=/invitation/accept", code=code(holder)), guest.post("/invitation/accept")
    guest.get(f"{stranger.home}/")


def test_new_recovery_codes_end_the_old_and_turning_off_takes_both_proofs(holder, with_password):
    fresh = recovery_codes(holder.post(PAGE, code=code(holder), current=PASSWORD))
    holder.post(PAGE, 422, action="off", code=holder.codes[0], current=PASSWORD)
    holder.post(PAGE, 422, action="off", code=fresh[0], current="falsch")
    holder.post(PAGE, action="off", code=fresh[0], current=PASSWORD)
    assert with_password(holder).signed_in and secret_on(holder.get(PAGE)) != holder.secret


def test_an_owner_who_has_one_can_require_it(org, site, owner, join, turn_on):
    admin, client = join(org, "admin"), join(org, "client", site)
    assert "your own second factor first" in owner.post("settings", 422, second_factor_for="staff")
    turn_on(owner).post("settings", second_factor_for="staff")
    assert "requires a second factor" in admin.get("") and "<h1>Overview" in client.get("")
    admin.post(f"sites/{site.id}/delete")
    assert admin.send("GET", "sites.csv").status_code == 303 and org.get(site.path)
    turn_on(admin).post("settings", second_factor_for="nobody")
    assert 'value="staff" checked' in owner.get("settings")
    owner.post("settings", second_factor_for="everyone")
    assert "requires a second factor" in client.get(site.scan()["report_url"])


def test_the_operator_resets_it(holder, with_password):
    assert CliRunner().invoke(main, ["person", "reset-second-factor", holder.email]).exit_code == 0
    assert not holder.signed_in
    assert re.search(r"by command.*\n.*Second factor turned off", with_password(holder).get(f"{holder.home}/audit"))


def test_it_moves_to_a_new_secret_key(holder, with_password, configure):
    configure(SECRET_KEY=SECRET_KEY[::-1], OLD_SECRET_KEY=SECRET_KEY)
    assert CliRunner().invoke(main, "migrate").exit_code == 0
    configure(OLD_SECRET_KEY="")
    with_password(holder).post(ASKS, code=code(holder))
