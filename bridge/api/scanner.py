"""Routes for the service's own scanner. It posts its result like any other."""

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Routes
from bridge.scans.outcome import Progress
from bridge.scheduling import attempts
from bridge.scheduling.schemas import AssignmentOut, ProgressIn
from bridge.usecases.start_scan import Assignment, start_scan

routes = Routes("Scanner", __name__, description="Only for the `scanner` process, with the credential in its job.")


@routes.operation("POST /attempt/start", None, out=AssignmentOut, callers=("scanner",))
def start(session: Session, actor: Actor) -> Assignment:
    """Take up a queued scan"""
    return start_scan(session, actor)


@routes.operation("PUT /attempt/progress", None, body=ProgressIn, status=204, callers=("scanner",))
def note_progress(session: Session, actor: Actor, values: dict[str, int]) -> None:
    """Report progress, which keeps the scan with this scanner"""
    attempts.note_progress(session, actor, Progress(**values))


@routes.operation("POST /attempt/hand-back", None, status=204, callers=("scanner",))
def hand_back(session: Session, actor: Actor) -> None:
    """Leave the scan to another scanner"""
    attempts.hand_back(session, actor)
