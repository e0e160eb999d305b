"""A barrier: what it is, where it is and what became of it."""

from dataclasses import dataclass
from datetime import datetime

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import queries, recent
from bridge.barriers.history import DISCARDED
from bridge.barriers.model import Barrier, Change, Dismissal
from bridge.barriers.schemas import DismissalIn
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.scans.report import OWN_SCANNER
from bridge.sites.addresses import page_key
from bridge.usecases.dismiss_barrier import dismiss_barrier, reopen_barrier
from bridge.web import labels, scan_requests, templating
from bridge.web.routing import OrganisationPages, done, offset, submitted

pages = OrganisationPages("barriers", __name__)
PLACES_AT_ONCE = 25
LONGEST_HISTORY = 50


@dataclass(frozen=True)
class Happening:
    at: datetime
    what: str
    scan_id: str | None = None
    dismissal: Dismissal | None = None


@pages.show("/barriers/<barrier_id>")
def barrier(session: Session, actor: Actor, barrier_id: str) -> str:
    found = queries.get(session, actor, barrier_id)
    scanners = {one.name for one in queries.scanners(session, found.site, actor.mode)}
    # Only a scanner that found a barrier can see it fixed.
    keys = set(map(page_key, scan_requests.paths_to_check(session, found) if OWN_SCANNER in found.scanners else ()))
    checks = [one for one in templating.unfinished(found.site) if keys and keys <= set(map(page_key, one.paths or ()))]
    return render_template(
        "barriers/barrier.html",
        barrier=found,
        week_ago=clock.now() - recent.WEEK,
        places=queries.findings(session, [found], PLACES_AT_ONCE, offset()),
        checks=checks,
        checkable=bool(keys),
        waits_for_others=len(scanners) > 1 and bool(set(found.scanners) - {OWN_SCANNER}),
        history=_history(session, actor, found),
    )


@pages.act("/barriers/<barrier_id>/dismiss", "scans:write", form=barrier)
def dismiss(session: Session, actor: Actor, barrier_id: str) -> Response:
    if not request.form.get("reason"):
        raise Invalid.field("reason", Phrase("Choose a reason."))
    dismiss_barrier(session, actor, barrier_id, **submitted(DismissalIn(), "reason", "note"))
    return done(Phrase("The barrier is dismissed."), ".barrier", barrier_id=barrier_id)


@pages.act("/barriers/<barrier_id>/reopen", "scans:write")
def reopen(session: Session, actor: Actor, barrier_id: str) -> Response:
    reopened, message = reopen_barrier(session, actor, barrier_id), Phrase("The dismissal is taken back.")
    if reopened.status == DISCARDED:
        return done(message, "sites.site", site_id=reopened.site_id)
    return done(message, ".barrier", barrier_id=barrier_id)


def _history(session: Session, actor: Actor, barrier: Barrier) -> list[Happening]:
    """The newest first."""
    changes = session.scalars(queries.changes(barrier).order_by(None).order_by(Change.id.desc()).limit(LONGEST_HISTORY))
    history = [Happening(one.at, labels.CHANGES[one.kind], one.scan_id) for one in reversed(changes.all())]
    for one in session.scalars(queries.dismissals(barrier)):
        what = Phrase("Dismissed") if actor.is_client else Phrase("Dismissed by %(name)s", name=one.by)
        history.append(Happening(one.created_at, what, dismissal=one))
        if one.reopened_at:
            history.append(Happening(one.reopened_at, Phrase("Dismissal taken back")))
    return sorted(history, key=lambda one: one.at)[::-1][:LONGEST_HISTORY]
