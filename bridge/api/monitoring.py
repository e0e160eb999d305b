"""Routes for whoever runs the service."""

import hmac

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest
from sqlalchemy import select

from bridge import clock, db, ids
from bridge.api import authentication
from bridge.config import settings
from bridge.delivery import heartbeat, log
from bridge.errors import Unauthorized
from bridge.scheduling import requests, scanners
from bridge.usecases import check_mail

routes = Blueprint("monitoring", __name__)


@routes.get("/healthz")
def health() -> dict[str, str]:
    with db.reading() as session:
        session.execute(select(1))
    return {"status": "ok"}


@routes.get("/metrics")
def metrics() -> Response:
    """Read from the database, so every web process tells the same."""
    token = settings().metrics_token
    if not token or not hmac.compare_digest(ids.digest(authentication.bearer()), ids.digest(token)):
        raise Unauthorized("Send the operator's BRIDGE_METRICS_TOKEN as: Authorization: Bearer …")
    with db.reading() as session:
        backlog, last_beat = log.backlog(session), heartbeat.last(session)
        mails = check_mail.backlog(session)
        scans, scanner_seen = requests.backlog(session), scanners.last_seen(session)
    overdue = (clock.now() - backlog.due_since).total_seconds() if backlog.due_since else 0
    scan_wait = (clock.now() - scans.waiting_since).total_seconds() if scans.waiting_since else 0
    registry = CollectorRegistry()
    for name, meaning, value in (
        ("backlog_deliveries", "Deliveries that are due, in flight or waiting for a retry.", backlog.pending),
        ("held_deliveries", "Deliveries of paused and disabled subscriptions.", backlog.held),
        ("oldest_due_delivery_age_seconds", "How long the oldest due delivery has been waiting.", overdue),
        ("queued_mails", "Invitations, resets and notices that wait to be sent.", mails.queued),
        ("smtp_failing", "1 while e-mail waits for the operator to mend SMTP.", bool(mails.fault)),
        (
            "worker_heartbeat_timestamp_seconds",
            "When a worker was last seen.",
            last_beat.timestamp() if last_beat else 0,
        ),
        ("queued_scans", "Scans that wait for a scanner.", scans.waiting),
        ("running_scans", "Scans that a scanner is working on.", scans.running),
        ("oldest_queued_scan_age_seconds", "How long the oldest queued scan has been waiting.", scan_wait),
        (
            "scanner_heartbeat_timestamp_seconds",
            "When a scanner was last seen.",
            scanner_seen.timestamp() if scanner_seen else 0,
        ),
    ):
        Gauge(name, meaning, namespace="a11y_bridge", registry=registry).set(value)
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
