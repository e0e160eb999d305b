"""/scanner: what only the service's own scanner calls. It posts its result to /v1, like any other."""

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Routes
from bridge.scans.outcome import Progress
from bridge.scheduling import attempts
from bridge.scheduling.schemas import AssignmentOut, ProgressIn
from bridge.usecases.start_scan import Assignment, start_scan

routes = Routes("scanner", __name__, url_prefix="/scanner")


@routes.operation("POST /start", None, out=AssignmentOut, callers=("scanner",))
def start(session: Session, actor: Actor) -> Assignment:
    return start_scan(session, actor)


@routes.operation("POST /progress", None, body=ProgressIn, status=204, callers=("scanner",))
def note_progress(session: Session, actor: Actor, values: dict[str, int]) -> None:
    attempts.note_progress(session, actor, Progress(**values))


@routes.operation("POST /hand-back", None, status=204, callers=("scanner",))
def hand_back(session: Session, actor: Actor) -> None:
    attempts.hand_back(session, actor)
