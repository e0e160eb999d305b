"""The weekly digest and the monthly report, as they arrive at a real SMTP server."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from click.testing import CliRunner
from sqlalchemy import select

from bridge import clock, db, pdf
from bridge.accounts.outbox import Mail
from bridge.cli import main
from bridge.errors import TooLarge
from bridge.monthly import mail as report_mail
from bridge.watching import digest, digest_mail
from bridge.worker import sweep
from tests.support.browser import PASSWORD, chromium
from tests.support.clients import HOME, barrier, image, question
from tests.support.mailbox import html, plain
from tests.support.visitor import BASE_URL, Visitor

BERLIN = clock.zone("Europe/Berlin")

pytestmark = pytest.mark.one_database


def run_rounds(_worker=None):
    sweep.in_batches(digest_mail.send_due_digests)
    sweep.in_batches(report_mail.send_due_reports)


def section(message, heading):
    return plain(message).partition(f"\n{heading}\n")[2].partition("\n\n")[0]


def command(org):
    return CliRunner().invoke(main, ["digest", "send", "--org", org.org_id])


def worsen(site, *findings):
    site.scan(whole_site=True)
    site.scan(*findings or [image("team")])


@pytest.fixture
def arrived(sent, unprinted, print_reports):
    def since_last_look():
        run_rounds(), print_reports()
        return sent()

    return since_last_look


@pytest.fixture
def send_now(org, owner, arrived):
    def send():
        assert command(org).exit_code == 0
        (message,) = arrived()
        return message

    return send


@pytest.fixture
def to_monday(travel):
    def forward():
        run_rounds()
        travel(seconds=(digest_mail.next_monday(clock.now(), BERLIN) - clock.now()).total_seconds() + 1)

    return forward


@pytest.mark.both_databases
def test_it_names_what_got_worse_what_was_fixed_and_what_needs_attention(org, owner, send_now):
    worsen(org.site(name="Stadtwerke"), image("team", HOME + "über-uns/"))
    better, calm = org.site(name="Apotheke"), org.site(name="Kanzlei")
    better.scan(image("alt")), better.scan(), calm.scan(), calm.declare()
    message = send_now()
    assert message["Subject"] == "Weekly digest for Agentur Süd: 1 new barrier, 1 fixed"
    assert re.search(r"Stadtwerke – 1 new barrier.*Image.*/über-uns/", section(message, "What got worse"), re.DOTALL)
    assert "Apotheke – 1 fixed" in section(message, "What was fixed")
    assert "Statement missing – Stadtwerke · Apotheke" in section(message, "What needs attention")
    assert "Kanzlei" in section(message, "Nothing to report")
    for link in re.findall(r'href="([^"#]+)', html(message)):
        assert link in plain(message) and link.startswith(BASE_URL) and owner.get(link)


def test_it_counts_open_questions(site, send_now):
    worsen(site, question("plan"), question("vine"))
    assert "2 open questions" in section(send_now(), "What needs attention")


def test_test_mode_and_dismissed_barriers_are_left_out(org, site, send_now):
    worsen(org.site("TEST", url=HOME)), worsen(site)
    org.post(f"/barriers/{site.barriers()[0]['id']}/dismiss", {"reason": "accepted", "note": "Later"}, 200)
    assert "no new barriers" in send_now()["Subject"]


def test_users_text_stays_text(org, owner, send_now):
    owner.post("settings", name="<b>100 %s</b> {{ 7*7 }}")
    worsen(org.site(name='<img src="x">'), barrier("own", title="<script>\nWhat was fixed"))
    message = send_now()
    assert "<b>100 %s</b> {{ 7*7 }}" in message["Subject"] and "\nWhat was fixed" not in plain(message)
    assert "&lt;img" in html(message) and not re.search("<(img|script|b)[ >]", html(message))


def test_a_scan_that_ran_while_the_last_digest_was_written_is_in_the_next(org, site, owner, arrived):
    now = clock.now()
    site.scan(whole_site=True, finished_at=(now - timedelta(hours=2)).isoformat())
    site.scan(image("team"), finished_at=(now - timedelta(hours=1)).isoformat())
    with db.transaction() as session:
        digest_mail.send(session, org.org_id, clock.now(), last_digest_at=now)
    assert "1 new barrier" in arrived()[0]["Subject"]


def test_it_states_its_period_and_agrees_with_the_overview_on_a_barrier_just_over_a_week_old(site, owner, send_now):
    site.scan(whole_site=True, finished_at=(clock.now() - timedelta(days=9)).isoformat())
    site.scan(image("team"), finished_at=(clock.now() - timedelta(days=7.4)).isoformat())
    message = send_now()
    assert "no new barriers" in message["Subject"] and "1 new barrier" not in owner.get("")
    assert re.search(r"became known from \d+ \w+ \d{4}, \d\d:\d\d to ", plain(message))


def test_barriers_of_one_rule_share_a_line(site, send_now):
    worsen(site, image("a"), image("b"))
    assert plain(send_now()).count("2 barriers, the first on the start page") == 1


def test_long_lists_end_with_a_count(org, send_now, monkeypatch):
    monkeypatch.setattr(digest, "SITES_NAMED", 1)
    worsen(org.site(name="Eins"), *(barrier(rule) for rule in "abcdefgh")), worsen(org.site(name="Zwei"))
    assert re.findall(r"and \d+ more", section(send_now(), "What got worse")) == ["and 3 more", "and 1 more"]


def test_it_follows_the_chosen_language_also_after_a_sign_in_elsewhere(app, owner, send_now):
    owner.get("/language/de")
    assert send_now()["Subject"].startswith("Wochenübersicht")
    Visitor(app).post("/sign-in", email=owner.email, password=PASSWORD)
    assert '<html lang="de">' in html(send_now())


def test_it_goes_to_the_staff_who_have_it_on(org, site, owner, join, arrived):
    member, admin, _ = join(org, "member"), join(org, "admin"), join(org, "client", site)
    assert "Turn the weekly digest on" in admin.post("/account/digest", digest="off")
    assert "2 people" in command(org).output
    assert {message["To"] for message in arrived()} == {owner.email, member.email}


def test_a_new_organisation_waits_for_its_first_monday(site, owner, arrived, to_monday):
    assert not arrived()
    to_monday()
    assert len(arrived()) == 1


@pytest.mark.both_databases
def test_several_workers_send_it_once(site, owner, arrived, to_monday):
    to_monday()
    with ThreadPoolExecutor(3) as workers:
        list(workers.map(run_rounds, range(3)))
    assert len(arrived()) == 1


def test_one_digest_covers_an_outage(site, owner, arrived, to_monday, travel):
    to_monday(), arrived(), travel(hours=1), worsen(site)
    travel(days=27)
    (message,) = arrived()
    travel(days=1, hours=2)
    assert "1 new barrier" in message["Subject"] and not arrived()


def test_a_barrier_is_new_in_one_digest_only(site, owner, arrived, to_monday, travel):
    to_monday(), arrived(), travel(days=4), worsen(site), to_monday()
    assert "1 new barrier" in arrived()[0]["Subject"]
    to_monday()
    assert "no new barriers" in arrived()[0]["Subject"]


def test_a_fault_delays_only_its_own_organisation(org, site, owner, outsider, join, arrived, to_monday, travel):
    other, write = join(outsider, "owner"), digest.write
    outsider.site(), to_monday()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(digest, "write", lambda *args: 1 / 0 if args[1].id == org.org_id else write(*args))
        assert [message["To"] for message in arrived()] == [other.email]
    travel(hours=1)
    assert [message["To"] for message in arrived()] == [owner.email]


def test_without_smtp_the_command_says_so_and_nothing_piles_up(org, site, owner, to_monday):
    to_monday(), run_rounds()
    refusal = command(org)
    assert refusal.exit_code == 1 and "SMTP_URL" in refusal.output
    with db.reading() as session:
        assert not session.scalar(select(Mail))


@pytest.mark.parametrize(
    ("now", "due"),
    [("2026-10-21T12", "2026-10-26T06"), ("2026-10-19T05", "2026-10-26T06"), ("2026-10-18T12", "2026-10-26T06")],
)
def test_it_is_due_at_seven_in_berlin_and_never_within_two_days(now, due):
    assert digest_mail.next_monday(datetime.fromisoformat(now + "Z"), BERLIN) == datetime.fromisoformat(due + "Z")


@pytest.fixture
def client(org, site, owner, join):
    owner.post("/account/digest", digest="off")
    worsen(site), worsen(org.site(name="Geheimkunde"))
    return join(org, "client", site, org.site(name="Never scanned"))


@pytest.fixture
def to_next_month(travel):
    def forward():
        following = clock.now().replace(day=1) + timedelta(days=32)
        travel(seconds=(datetime(following.year, following.month, 1, 13, tzinfo=UTC) - clock.now()).total_seconds())

    return forward


def test_the_report_is_off_at_first(client, arrived, to_next_month):
    to_next_month()
    assert not arrived()


@pytest.mark.both_databases
def test_a_client_gets_one_report_for_each_of_their_scanned_sites(org, client, arrived, to_next_month):
    client.post(f"/account/reports/{org.org_id}", report="on")
    to_next_month()
    (message,) = arrived()
    assert message["To"] == client.email and "Café Müller" in message["Subject"] and "New: 1." in html(message)
    (attached,) = message.iter_attachments()
    assert re.fullmatch(r"report-cafe-mueller-\d{4}-\d\d\.pdf", attached.get_filename())
    assert attached.get_content_type() == "application/pdf" and b"team.jpg" in attached.get_content()
    client.post("/sign-in", email=client.email, password=PASSWORD)
    assert all(client.get(link) for link in re.findall(r'href="([^"#]+)', html(message)))
    for choice in ("off", "on", "on"):
        client.post(f"/account/reports/{org.org_id}", report=choice)
    assert not arrived()


def test_an_admin_turns_it_on_and_one_report_follows_an_outage(owner, client, arrived, to_next_month):
    assert "Stop the monthly report" in owner.post(f"people/{client.id}/report-mail", report="on")
    to_next_month(), to_next_month()
    (message,) = arrived()
    assert "was not scanned in this month" in plain(message)


@pytest.mark.parametrize(("action", "form"), [("remove", {}), ("role", {"role": "member"}), ("report-mail", {})])
def test_the_report_ends(owner, client, arrived, to_next_month, action, form):
    owner.post(f"people/{client.id}/report-mail", report="on")
    owner.post(f"people/{client.id}/{action}", **form)
    to_next_month()
    assert not [message for message in arrived() if "Accessibility of" in message["Subject"]]


@pytest.mark.parametrize("action", ["remove", "report-mail"])
def test_a_report_that_waits_for_its_pdf_ends_too(owner, client, arrived, to_next_month, action):
    owner.post(f"people/{client.id}/report-mail", report="on")
    to_next_month(), run_rounds()
    owner.post("/sign-in", email=owner.email, password=PASSWORD)
    owner.post(f"people/{client.id}/{action}")
    assert not arrived()


def test_without_its_pdf_the_report_still_comes(owner, client, arrived, to_next_month, monkeypatch):
    def too_large(_html):
        raise TooLarge("Too long.")

    monkeypatch.setattr(pdf, "write", too_large)
    owner.post(f"people/{client.id}/report-mail", report="on")
    to_next_month()
    (message,) = arrived()
    assert "/report?month=" in plain(message) and not list(message.iter_attachments())


def test_a_report_that_cannot_be_written_for_a_while_is_not_lost(owner, client, arrived, to_next_month, travel):
    owner.post(f"people/{client.id}/report-mail", report="on")
    to_next_month(), run_rounds()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(report_mail, "summary", lambda *_: 1 / 0)
        for _ in range(5):
            with pytest.raises(ZeroDivisionError):
                arrived()
            travel(hours=1)
    assert len(arrived()) == 1


def test_nobody_subscribes_to_a_foreign_organisation(client, outsider):
    client.post(f"/account/reports/{outsider.org_id}", 404, report="on")


def test_the_html_passes_axe_and_fits_a_phone(org, send_now):
    worsen(org.site(name="Donaudampfschifffahrtsgesellschaftskapitänswitwe"), image("a"), barrier("label"))
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 600})
        page.set_content(html(send_now()))
        assert Axe().run(page).response["violations"] == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320
