"""A database of 0.2.0, whose barriers had the ids of their keys, migrated to the newest and used on."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bridge import db
from bridge.db.model import Model
from bridge.usecases.upgrade import upgrade
from tests.support.browser import PASSWORD
from tests.support.clients import HOME, barrier, changes, image
from tests.support.life import STATUSES
from tests.support.servers import until
from tests.support.visitor import Visitor, rows


@pytest.fixture
def release():
    return "0.2.0"


@pytest.fixture
def shop(upgraded):
    return upgraded.sites["shop"]


def said_of(site):
    names = ("status", "first_seen_at", "dismissal")
    listed = (one for status in STATUSES for one in site.barriers(f"status={status}"))
    return {one["id"]: [one[name] for name in names] for one in listed}


def scan_again(upgraded, name):
    return [
        upgraded.sites[name].post("/sites/current/scans", {"status": "completed"} | body)
        for body in upgraded.unchanged[name]
    ]


def test_every_answer_stays(upgraded):
    upgraded.assert_nothing_is_lost()
    with db.engine().connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Model.metadata) == []


def test_a_barrier_names_the_scanners_that_hold_it_open(shop):
    assert [one["scanners"] for one in shop.barriers()] == [["default", "second"]]


def test_a_barrier_keeps_its_history_and_its_dismissals(app, upgraded, shop):
    owner = Visitor(app, upgraded.org.org_id)
    owner.post("/sign-in", email=upgraded.people["owner"], password=PASSWORD)
    (button,) = shop.barriers("status=dismissed&rule=button-name")
    history = [row[1].split()[0] for row in rows(owner.get(f"barriers/{button['id']}"), "History")]
    assert history == ["Dismissed", "Dismissal", "Dismissed", "Found"]


@pytest.mark.parametrize("name", ["bakery", "bakery in test mode", "staged", "clean"])
def test_the_next_scan_of_an_unchanged_site_changes_nothing(upgraded, name):
    before = said_of(upgraded.sites[name])
    assert not any(count for scan in scan_again(upgraded, name) for count in scan["diff"].values())
    assert said_of(upgraded.sites[name]) == before


def test_a_fault_that_a_dismissal_hid_comes_to_light_without_an_alarm(upgraded, shop):
    before = said_of(shop)
    assert list(map(changes, scan_again(upgraded, "shop"))) == [{"found": 1}, {}]
    (link,) = shop.barriers("rule=link-name")
    assert "warenkorb" in link["html_snippet"] and said_of(shop) == before | {
        link["id"]: ["open", link["first_seen_at"], None]
    }


def test_a_fixed_barrier_comes_back_under_its_id(shop):
    (fixed,) = shop.barriers("status=fixed&rule=label")
    scan = shop.scan(
        barrier("label", "4.1.2", HOME + "suche/", html_snippet='<input name="s">'), pages=[HOME + "suche/"]
    )
    assert [one["id"] for one in scan["new_barriers"]] == [fixed["id"]]


def test_a_barrier_that_went_with_its_page_comes_back_quietly(shop):
    (gone,) = (one for one in shop.barriers("status=fixed") if "ostern" in one["html_snippet"])
    assert shop.scan(image("ostern", HOME + "aktion/"), pages=[HOME + "aktion/"])["new_barriers"] == []
    assert shop.get(f"/barriers/{gone['id']}")["status"] == "open"


def test_mended_advice_is_fixed(shop):
    (advice,) = shop.barriers("advisory=1")
    shop.scan(pages=[HOME])
    assert shop.get(f"/barriers/{advice['id']}")["status"] == "fixed"


@pytest.mark.parametrize("is_scanned_first", [False, True])
def test_a_scan_from_before_the_upgrade_can_be_discarded(upgraded, shop, is_scanned_first):
    before = said_of(shop)
    (foreign,) = (one["id"] for one in shop.barriers("status=fixed") if "fremd" in one["html_snippet"])
    (wrong,) = (one for one in shop.list("/sites/current/scans") if one["external_id"] == "wrong")
    if is_scanned_first:
        scan_again(upgraded, "shop")
    upgraded.org.delete(f"/scans/{wrong['id']}")
    after = said_of(shop)
    assert before.keys() - after.keys() == {foreign}
    assert all(after[one][1:] == before[one][1:] for one in before.keys() & after.keys())
    assert changes(shop.list("/sites/current/scans")[2 * is_scanned_first]) == {}


@pytest.mark.parametrize(
    "statement", ["SELECT matching_version FROM site_states", "SELECT packed FROM pages WHERE id = ''"]
)
def test_what_0_2_0_asks_first_gives_it_the_error_for_which_it_answers_503(upgraded, statement):
    with pytest.raises(db.UNAVAILABLE), db.transaction() as session:
        session.execute(text(statement))


@pytest.mark.one_database
@pytest.mark.parametrize(
    "tables", [("subscriptions", "site_states"), ("site_states", "barriers"), ("barriers", "sites")]
)
def test_it_migrates_beside_a_transaction_that_takes_its_locks_in_any_order(released, tables):
    with ThreadPoolExecutor(1) as pool:
        with db.transaction() as old_process:
            old_process.execute(text(f"LOCK {tables[0]} IN ROW EXCLUSIVE MODE"))
            migrating = pool.submit(upgrade)
            until(lambda: old_process.scalar(text("SELECT count(*) FROM pg_locks WHERE NOT granted")))
            old_process.execute(text(f"LOCK {tables[1]} IN ROW EXCLUSIVE MODE"))
        migrating.result()
    released.assert_nothing_is_lost()


def test_stored_declarations_get_their_presumed_criteria_without_an_event(released):
    def event_count():
        with db.reading() as session:
            return session.scalar(text("SELECT count(*) FROM events"))

    with db.transaction() as session:
        session.execute(text("UPDATE declarations SET html = '<p>Hallo</p>', known_criteria = NULL"))
    before = event_count()
    upgrade()
    shop = released.sites["shop"]
    (current,) = shop.list("/sites/current/declarations?current=true")
    unstated = {*current["presumed_criteria"], *current["outdated_criteria"], *current["confirmed_criteria"]}
    assert current["presumed_criteria"] and unstated >= set(shop.summary()["failed_criteria"])
    assert event_count() == before
