"""The job's leases and claims, through lost commits and the passing of time."""

from contextlib import contextmanager
from itertools import count

import pytest
from sqlalchemy import exc, select

from bridge import db
from bridge.delivery import claims, due, job, leases, pacing
from bridge.delivery.job import Job
from bridge.delivery.model import Delivery, Lease


@pytest.fixture
def lose_connection(monkeypatch):
    """Makes the n-th transaction from now raise as a broken connection does, before or after its commit."""

    def at(position, *, committed):
        transaction, numbers = db.transaction, count(1)
        broken = exc.OperationalError("COMMIT", None, ConnectionResetError())

        @contextmanager
        def breaking():
            breaks = next(numbers) == position
            with transaction() as session:
                yield session
                if breaks and not committed:
                    raise broken
            if breaks:
                raise broken

        monkeypatch.setattr(db, "transaction", breaking)
        monkeypatch.setattr(job, "RETRY_SECONDS", 0)

    return at


@pytest.fixture
def held(org, site, receiver):
    """A subscription with one delivery, claimed under the lease of the holder "a"."""
    hook = org.subscribe(receiver.hook())
    site.scan()
    with db.transaction() as session:
        leases.take(session, hook.id, "a")
        claims.claim(session, leases.check(session, hook.id, "a")[0], 1)
    return hook


def holders_and_claims():
    with db.reading() as session:
        return session.scalars(select(Lease.holder)).all(), db.count(session, select(Delivery.id).where(due.IS_CLAIMED))


def pass_time(travel, renewing):
    for _ in range(3):
        travel(seconds=leases.LENGTH.seconds - 1)
        with db.transaction() as session:
            leases.reclaim(session)
            leases.renew(session, renewing)


def test_a_renewed_lease_outlasts_its_length(held, travel):
    pass_time(travel, renewing=["a"])
    assert holders_and_claims() == (["a"], 1)


def test_a_lease_that_is_not_renewed_frees_its_deliveries(held, travel):
    pass_time(travel, renewing=["b"])
    assert holders_and_claims() == ([], 0)


def test_a_job_leaves_a_subscription_to_the_holder_of_its_lease(held, site):
    site.scan()
    Job(held.id).run()
    assert (held.requests, holders_and_claims()) == ([], (["a"], 1))


@pytest.mark.parametrize("committed", [True, False], ids=["committed", "rolled back"])
@pytest.mark.parametrize("position", [1, 2], ids=["claiming", "recording"])
def test_a_commit_in_doubt_loses_and_repeats_nothing(org, site, receiver, lose_connection, caplog, position, committed):
    hook = org.subscribe(receiver.hook())
    for _ in range(3):
        site.scan()
    lose_connection(position, committed=committed)
    Job(hook.id).run()
    assert "event=job_waits" in caplog.text
    assert [(one["status"], one["attempt_count"]) for one in org.log(hook)] == [("succeeded", 1)] * 3
    assert (len(hook.requests), holders_and_claims()) == (3, ([], 0))


def test_deliveries_returned_as_surplus_are_still_sent_once_and_in_order(org, site, receiver, monkeypatch):
    hook = org.subscribe(receiver.hook(), max_in_flight=1)
    scans = [site.scan()["id"] for _ in range(4)]
    monkeypatch.setattr(pacing, "has_surplus", lambda *_: True)
    monkeypatch.setattr(job.health, "stops_sending", lambda _: True)  # a sync after each attempt
    Job(hook.id).run()
    assert [event["data"]["id"] for event in hook.events] == scans
