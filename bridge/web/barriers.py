"""A barrier: what it is, where it is and what became of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from flask import render_template, request
from sqlalchemy import Select
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import clock, ids
from bridge.accounts.actor import STAFF, Actor
from bridge.barriers import assignments, pictures, queries, recent
from bridge.barriers.history import DISCARDED, OPEN
from bridge.barriers.model import Barrier, Change, Dismissal
from bridge.barriers.schemas import DismissalIn
from bridge.errors import Conflict, Invalid, NotFound
from bridge.language import Phrase
from bridge.scans.report import OWN_SCANNER
from bridge.sites import sites
from bridge.sites.addresses import page_key
from bridge.sites.sites import Site
from bridge.usecases import answer_barriers
from bridge.watching import issue
from bridge.web import barrier_list, edits, labels, scan_requests, templating
from bridge.web.assignments import FIELDS
from bridge.web.assignments import submitted as submitted_assignment
from bridge.web.routing import OrganisationPages, asked, done, offset, submitted
from bridge.web.visitors import chosen_language

pages = OrganisationPages("barriers", __name__)
PLACES_AT_ONCE = 25
LONGEST_HISTORY = 50
# The Clipboard API needs HTTPS. Without it the text is selected, ready for the keyboard.
COPY_SCRIPT = """
const copy = document.getElementById("copy"), issue = document.getElementById("issue");
copy.hidden = false;
copy.onclick = async () => {
  issue.select();
  await navigator.clipboard?.writeText(issue.value).then(() => copy.nextElementSibling.textContent = copy.dataset.done);
};
"""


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
    places = queries.findings(session, [found], PLACES_AT_ONCE, offset())
    return render_template(
        "barriers/barrier.html",
        barrier=found,
        week_ago=clock.now() - recent.WEEK,
        places=places,
        assignment=vars(assignments.visible(session, actor, [found.id])[found.id]),
        candidates=assignments.candidates(session, actor, found.site),
        issue=issue.markdown(found, places.data, chosen_language()),
        copy_script=COPY_SCRIPT,
        may_answer=answer_barriers.may_answer(actor, found),
        checks=checks,
        checkable=bool(keys),
        waits_for_others=len(scanners) > 1 and bool(set(found.scanners) - {OWN_SCANNER}),
        history=_history(session, actor, found),
    )


@pages.show("/barriers/<barrier_id>/picture")
def picture(session: Session, actor: Actor, barrier_id: str) -> Response:
    found = queries.get(session, actor, barrier_id)
    return Response(pictures.of(session, found), headers=pictures.headers(found))


@pages.act("/barriers/<barrier_id>/assign", STAFF, form=barrier)
def assign(session: Session, actor: Actor, barrier_id: str) -> Response:
    found = queries.get(session, actor, barrier_id, lock=True)
    stored = vars(assignments.visible(session, actor, [found.id])[found.id])
    assignments.assign(session, actor, [found], edits.changes(submitted_assignment(*FIELDS), stored, FIELDS))
    return done(Phrase("Your changes are saved."), ".barrier", barrier_id=barrier_id)


@pages.act("/barriers/<barrier_id>/confirm", STAFF, form=barrier)
def confirm(session: Session, actor: Actor, barrier_id: str) -> Response:
    answer_barriers.confirm(session, actor, [queries.get(session, actor, barrier_id, lock=True)])
    return done(Phrase("Your answer is saved."), ".barrier", barrier_id=barrier_id)


@pages.act("/barriers/<barrier_id>/dismiss", STAFF, form=barrier)
def dismiss(session: Session, actor: Actor, barrier_id: str) -> Response:
    answer_barriers.dismiss(session, actor, [queries.get(session, actor, barrier_id, lock=True)], **_dismissal())
    return done(Phrase("The barrier is dismissed."), ".barrier", barrier_id=barrier_id)


@pages.act("/barriers/<barrier_id>/reopen", STAFF)
def reopen(session: Session, actor: Actor, barrier_id: str) -> Response:
    found = queries.get(session, actor, barrier_id, lock=True)
    message = Phrase("The answer is taken back.") if found.asks else Phrase("The dismissal is taken back.")
    if found.is_entered and not found.dismissal:
        message = Phrase("The barrier is open again.")
    answer_barriers.reopen(session, actor, found)
    if found.status == DISCARDED:
        return done(message, "sites.site", site_id=found.site_id)
    return done(message, ".barrier", barrier_id=barrier_id)


@pages.show("/sites/<site_id>/dismiss", "scans:write")
def confirm_dismiss_group(session: Session, actor: Actor, site_id: str) -> str:
    site = sites.get(session, actor, site_id)
    filters, query = _group(site, actor)
    rows = session.execute(query.with_only_columns(Barrier.id, Barrier.scanner_title)).all()
    return render_template(
        "barriers/dismiss_group.html",
        site=site,
        filters=filters,
        count=len(rows),
        scanner_title=rows[0].scanner_title if rows else None,
        digest=_digest([row.id for row in rows]),
    )


@pages.act("/sites/<site_id>/dismiss", "scans:write", form=confirm_dismiss_group)
def dismiss_group(session: Session, actor: Actor, site_id: str) -> Response:
    barriers = session.scalars(_group(sites.get(session, actor, site_id, lock=True), actor)[1]).all()
    if request.form.get("shown") != _digest([one.id for one in barriers]):
        raise Conflict(Phrase("This group has changed since you opened the page. Check it, and dismiss it again."))
    answer_barriers.dismiss(session, actor, barriers, **_dismissal())
    return done(Phrase("Barriers dismissed: %(count)d.", count=len(barriers)), "sites.site", site_id=site_id)


def _group(site: Site, actor: Actor) -> tuple[dict[str, Any], Select[Barrier]]:
    """The open barriers of one rule, as the list had filtered them."""
    filters = asked(barrier_list.ListFilter(exclude=("cursor",))) | {"status": OPEN}
    if "rule" not in filters:
        raise NotFound("rule")
    return filters, barrier_list.matching(actor, site, filters, clock.now() - recent.WEEK)


def _digest(barrier_ids: list[str]) -> str:
    return ids.digest(" ".join(sorted(barrier_ids)))


def _dismissal() -> dict[str, Any]:
    if not request.form.get("reason"):
        raise Invalid.field("reason", Phrase("Choose a reason."))
    for_visitors = (name for name in ("exemption", "alternative", "planned_for") if request.form.get(name, "").strip())
    return submitted(DismissalIn(), "reason", "note", *for_visitors)


def _history(session: Session, actor: Actor, barrier: Barrier) -> list[Happening]:
    """The newest first."""
    changes = session.scalars(queries.changes(barrier).order_by(None).order_by(Change.id.desc()).limit(LONGEST_HISTORY))
    words = labels.CHANGES_BY_HAND if barrier.is_entered else labels.CHANGES
    history = [Happening(one.at, words[one.kind], one.scan_id) for one in reversed(changes.all())]
    for one in session.scalars(queries.dismissals(barrier)):
        what = Phrase("Dismissed") if actor.is_client else Phrase("Dismissed by %(name)s", name=one.by)
        history.append(Happening(one.created_at, what, dismissal=one))
        if one.reopened_at:
            history.append(Happening(one.reopened_at, Phrase("Dismissal taken back")))
    for yes in session.scalars(queries.confirmations(barrier)):
        what = Phrase("Answered with yes") if actor.is_client else Phrase("Answered with yes by %(name)s", name=yes.by)
        history.append(Happening(yes.created_at, what))
        if yes.reopened_at:
            history.append(Happening(yes.reopened_at, Phrase("Answer taken back")))
    return sorted(history, key=lambda one: one.at)[::-1][:LONGEST_HISTORY]
