"""Routes for the service's own scanner."""

from typing import Any

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import Routes
from bridge.scans.model import Scan
from bridge.scans.outcome import Progress
from bridge.scans.schemas import ScanOut
from bridge.scheduling import attempts
from bridge.scheduling.schemas import AssignmentOut, FinishIn, ProgressIn, StartIn
from bridge.usecases.finish_scan import finish_scan
from bridge.usecases.start_scan import Assignment, start_scan

routes = Routes("Scanner", __name__, description="Only for the `scanner` process, with the credential in its job.")


@routes.operation("POST /attempt/start", None, body=StartIn, out=AssignmentOut, callers=("scanner",))
def start(session: Session, actor: Actor, values: dict[str, str]) -> Assignment:
    """Take up a queued scan"""
    return start_scan(session, actor, **values)


@routes.operation("PUT /attempt/progress", None, body=ProgressIn, status=204, callers=("scanner",))
def note_progress(session: Session, actor: Actor, values: dict[str, Any]) -> None:
    """Send the pages that are done, which also keeps the scan with this scanner"""
    attempts.note_progress(session, actor, Progress(values["done"], values["total"]), values["pages"])


@routes.operation("POST /attempt/finish", None, body=FinishIn, out=ScanOut, callers=("scanner",))
def finish(session: Session, actor: Actor, values: dict[str, Any]) -> Scan:
    """End the scan with the pages that were sent"""
    return finish_scan(session, actor, **values)


@routes.operation("POST /attempt/hand-back", None, status=204, callers=("scanner",))
def hand_back(session: Session, actor: Actor) -> None:
    """Leave the scan to another scanner"""
    attempts.hand_back(session, actor)
