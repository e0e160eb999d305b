"""What a worker does by the clock. Every step may run in several workers at once."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable

import gevent
from sqlalchemy.orm import Session

from bridge import clock, db, logs
from bridge.accounts import idempotency, links, people
from bridge.barriers import pictures
from bridge.db.picking import Pick
from bridge.declarations import validity
from bridge.delivery import claims, health, heartbeat, leases, retention
from bridge.monthly import files as report_files
from bridge.monthly import mail as report_mail
from bridge.scans import intake
from bridge.scheduling import requests
from bridge.usecases import finish_scan
from bridge.usecases.delete_site import purge_deleted_sites
from bridge.watching import assignment_mail, digest_mail, silence
from bridge.worker.jobs import Jobs
from bridge.worker.setbacks import Setbacks

log = logging.getLogger(__name__)

RENEW_EVERY = 4.0
# After an outage every lease has run out. Their holders get this long to renew them before anyone takes over.
GRACE = 3.0

PATIENCE_MS = 1000  # for a site's lock; meanwhile a chore holds one of the connections that deliveries need
MOST_SET_ASIDE = 1000  # for one chore; past this, the fault is not a row's

# Picks its rows through `db.picking` or `db.batch`, and returns whether it has more to do.
Chore = Callable[[Session], bool]

_setbacks: defaultdict[Chore, Setbacks] = defaultdict(Setbacks)

# With the seconds between runs.
CHORES: list[tuple[float, Chore]] = [
    (2, retention.fail_expired),
    (5, health.report_outages),
    (2, finish_scan.reclaim),
    (15, requests.queue_scheduled),
    (15, intake.give_up_on_overdue),
    (15, validity.outdate_unreviewed),
    (10, silence.announce),
    (5, assignment_mail.send_due_assignments),
    (60, digest_mail.send_due_digests),
    (60, report_mail.send_due_reports),
    (60, retention.purge_deleted_subscriptions),
    (15, purge_deleted_sites),
    (60, retention.prune_deliveries),
    (60, retention.prune_events),
    (60, idempotency.forget_old),
    (3600, pictures.forget_old),
    (3600, report_files.forget_old),
    (3600, links.forget_old),
    (3600, people.forget_old_sign_ins),
]


class Sweep:
    """Finds work in SQL each second, so that nothing depends on Redis."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._database_up_since: float | None = None
        self._renew_at = 0.0

    def __call__(self) -> None:
        try:
            self._mind_leases()
            with db.reading() as session:
                due = claims.subscriptions_with_work(session)
        except db.UNAVAILABLE:
            self._database_up_since, self._renew_at = None, 0.0
            raise
        for subscription_id, leased in due:
            if not leased or subscription_id in self._jobs:
                self._jobs.wake(subscription_id)

    def _mind_leases(self) -> None:
        if time.monotonic() < self._renew_at:
            return
        with db.transaction() as session:
            leases.renew(session, self._jobs.holders())
            if self._database_up_since and time.monotonic() - self._database_up_since > GRACE:
                leases.reclaim(session)
            heartbeat.beat(session)
        self._renew_at = time.monotonic() + RENEW_EVERY
        self._database_up_since = self._database_up_since or time.monotonic()


def in_batches(chore: Chore) -> None:
    """Does all that is due, a transaction at a time. A row that raises, or whose site is locked, is set aside."""
    setbacks = _setbacks[chore]
    set_aside, at_most = setbacks.waiting(), None
    while True:
        pick = Pick(set_aside, at_most)
        try:
            with db.waiting_at_most(PATIENCE_MS), db.transaction() as session:
                pick.govern(session)
                more = chore(session)
        except db.Locked:
            if not pick.picked:
                return
            set_aside.update(pick.picked)  # until the chore's next run
        except Exception:
            if not pick.picked or len(set_aside) >= MOST_SET_ASIDE:
                raise
            at_most = len(pick.picked) // 2 or None  # a batch is halved until the row is found
            if not at_most:
                (key,) = pick.picked
                set_aside.add(key)
                retry_at = clock.iso(setbacks.note(key))
                log.exception(logs.line("row_set_aside", step=chore.__name__, id="/".join(key), until=retry_at))
        else:
            if not more and len(pick.picked) != at_most:
                setbacks.forget_all_but(set_aside)
                return
        gevent.sleep(0.05)


def repeat(seconds: float, step: Callable[[], object], name: str) -> None:
    """Runs `step` without end. An outage is logged when it begins, not each second."""
    failing = False
    while True:
        try:
            step()
            failing = False
        except db.UNAVAILABLE as error:
            if not failing:
                log.warning(logs.line("database_unavailable", step=name, error=db.cause(error)))
            failing = True
        except Exception:
            log.exception(logs.line("step_crashed", step=name))
        gevent.sleep(seconds)
