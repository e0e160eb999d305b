"""A row on which a chore raises waits, and all other rows go on."""

from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import exc, update

from bridge import clock, db
from bridge.accounts.actor import Actor
from bridge.db.picking import Pick
from bridge.monthly import files
from bridge.monthly import mail as report_mail
from bridge.scheduling import requests, scanners
from bridge.scheduling.model import ScanRequest
from bridge.sites.sites import Site
from bridge.subscriptions.model import Subscription
from bridge.watching import silence
from bridge.worker import sweep
from tests.support.clients import HOME, image
from tests.support.pictures import pictured


class Faulty:
    """A chore that raises on the first row it meets, again and again."""

    def __init__(self, chore):
        self.chore, self.__name__ = chore, f"{chore.__module__}.{chore.__name__}"
        self.bad, self.done = None, set()

    def __call__(self, session):
        more, picked = self.chore(session), session.info[Pick].picked
        self.bad = self.bad or next(iter(picked), None)
        if self.bad in picked:
            raise ValueError("this row is damaged")
        self.done.update(picked)
        return more


def give_every_chore_a_row(org, client_of, receiver):
    site = org.site(scan_schedule="daily", review_interval_days=30)
    site.scan()  # its event has no delivery, so it can be pruned
    held, _active, deleted = (org.subscribe(receiver.hook()) for _ in range(3))
    org.patch(held.path, state="PAUSED")
    site.report(pictured(image("torte")))
    site.report(pictured())
    site.declare()
    site.post("/sites/current/scans", {"status": "running", "external_id": "1"}, headers={"Idempotency-Key": "once"})
    org.delete(deleted.path)
    org.delete(org.site(url="https://gone.example/").path)
    client = client_of(site)
    org.patch(f"/barriers/{site.barriers('status=fixed')[0]['id']}", assignee=client.email)
    with db.transaction() as session:
        actor = Actor.command(org.org_id)
        files.order(session, replace(actor, id=client.id), files.ARCHIVE, clock.now().date(), "en")
        report_mail.switch(session, actor, client.id, on=True)
        scanners.note_seen(session)
        requests.request_scan(session, actor, site.id, [HOME])
        session.execute(update(ScanRequest).values(waiting=False, attempts=1, lease_ends_at=clock.now()))


@pytest.fixture
def faulty_chores(org, outsider, join, receiver, deliver, travel):
    """Every chore, after a run in which it had at least two rows and raised on one."""
    for one in (org, outsider):
        give_every_chore_a_row(one, lambda site, one=one: join(one, "client", site), receiver)
    deliver()
    with db.transaction() as session:
        session.execute(update(Subscription).values(outage_since=clock.now()))
    chores = [Faulty(chore) for _, chore in sweep.CHORES]
    for _ in range(2):  # the second run finds what the first has planned
        travel(days=200)
        for chore in chores:
            sweep.in_batches(chore)
    return chores


def test_every_chore_goes_on_past_a_row_that_raises(faulty_chores):
    assert [chore.__name__ for chore in faulty_chores if not chore.done or chore.bad in chore.done] == []


@pytest.fixture
def set_zone():
    def of(site, timezone):
        with db.transaction() as session:
            session.execute(update(Site).filter_by(id=site.id).values(timezone=timezone))

    return of


@pytest.fixture
def damaged(site, set_zone, travel):
    """A site that has fallen silent, and whose time zone this machine does not know."""
    site.scan()
    set_zone(site, "Nowhere/Land")
    travel(days=15)
    return site


def test_a_damaged_site_keeps_no_other_from_its_alarm(org, outsider, damaged, chores, travel):
    outsider.site(silence_days=1).scan()
    travel(days=2)
    chores()
    assert (len(org.events("site.silent")), len(outsider.events("site.silent"))) == (0, 1)


@pytest.mark.one_database
def test_a_locked_site_keeps_no_other_from_its_alarm(org, site, outsider, chores, travel, monkeypatch):
    monkeypatch.setattr(sweep, "PATIENCE_MS", 10)
    site.scan(), outsider.site().scan()
    travel(days=15)
    with db.transaction() as holder:
        holder.execute(update(Site).filter_by(id=site.id).values(name="Umbenannt"))
        chores()
    assert (len(org.events("site.silent")), len(outsider.events("site.silent"))) == (0, 1)
    chores()
    assert len(org.events("site.silent")) == 1


def test_a_mended_row_is_done_after_its_pause(org, damaged, set_zone, chores, travel):
    chores()
    set_zone(damaged, "Europe/Berlin")
    travel(seconds=5)
    chores()
    assert len(org.events("site.silent")) == 1


def test_a_damaged_row_is_logged_less_and_less_often(damaged, monkeypatch, caplog):
    start = clock.now()
    for seconds in (0, 4, 5, 14):  # it is tried at 0 and 5, and then not before 15
        monkeypatch.setattr(clock, "now", lambda seconds=seconds: start + timedelta(seconds=seconds))
        sweep.in_batches(silence.announce)
    assert caplog.text.count(f"event=row_set_aside step=announce id={damaged.id}") == 2


def test_an_outage_ends_the_run():
    def unreachable(_session):
        raise exc.TimeoutError

    with pytest.raises(exc.TimeoutError):
        sweep.in_batches(unreachable)
