"""An example of each event, written by the schemas that write the real ones."""

import json
from datetime import UTC, date, datetime, timedelta
from typing import Any

from marshmallow import Schema

from bridge import clock, ids
from bridge.accounts.actor import LIVE
from bridge.barriers import events as barrier_events
from bridge.barriers.model import Barrier
from bridge.barriers.schemas import BarrierOut
from bridge.declarations import events as declaration_events
from bridge.declarations.model import Declaration
from bridge.declarations.schemas import DeclarationOut
from bridge.events import store
from bridge.events.draft import EventDraft
from bridge.scans import events as scan_events
from bridge.scans.model import Scan
from bridge.scans.outcome import Diff, NewBarrier, Totals
from bridge.scans.report import SEVERITIES
from bridge.scans.schemas import ScanOut
from bridge.sites.schemas import SiteOut
from bridge.sites.sites import Site
from bridge.subscriptions import events as subscription_events
from bridge.subscriptions.model import ACTIVE, DISABLED, Subscription
from bridge.subscriptions.schemas import SubscriptionOut
from bridge.watching import silence

THEN = datetime(2026, 9, 13, 8, 14, tzinfo=UTC)
EVENT, ORG, SITE, OBJECT, HOOK, BARRIER = (ids.first_at(THEN)[:-1] + digit for digit in "123456")
_SCHEMAS: dict[str, type[Schema]] = {
    "scan": ScanOut,
    "barrier": BarrierOut,
    "declaration": DeclarationOut,
    "site": SiteOut,
    "webhook_subscription": SubscriptionOut,
}
_SETTINGS = {
    "timezone": "Europe/Berlin",
    "review_interval_days": 365,
    "silence_days": 14,
    "other_hosts": [],
    "scan_schedule": "off",
    "max_pages": 200,
    "exclude": [],
    "live_contact_at": THEN - timedelta(days=14),
    "created_at": THEN - timedelta(days=90),
}
_COMMON = {"id": OBJECT, "mode": LIVE, "created_at": THEN}


def examples() -> dict[str, tuple[type[Schema], dict[str, Any]]]:
    """By type: the schema of `data`, and a whole event."""
    fixed = {"id": EVENT, "created_at": clock.iso(THEN), "subscription_id": HOOK}
    return {one.type: (_SCHEMAS[one.data["object"]], store.build(one).payload | fixed) for one in drafts()}


def drafts() -> list[EventDraft]:
    site = Site(id=SITE, org_id=ORG, name="Bäckerei", url="https://baeckerei.example/", **_SETTINGS)
    outdated = {"outdated_at": THEN, "outdated_reason": "findings_changed", "outdated_criteria": ["4.1.2"]}
    gone = {"state": DISABLED, "disabled_reason": "gone", "error_code": "gone", "error_status": 410}
    return [
        scan_events.finished(_completed(site)),
        scan_events.finished(_failed(site)),
        barrier_events.entered(_entered(site)),
        declaration_events.published(_declaration(site)),
        declaration_events.outdated(_declaration(site, **outdated), {"4.1.2": THEN}),
        declaration_events.revalidated(_declaration(site), "findings_changed"),
        declaration_events.withdrawn(_declaration(site, current=False, withdrawn_at=THEN)),
        silence.event(site, LIVE, THEN - timedelta(days=14)),
        subscription_events.failing(_subscription(OBJECT, error_code="status", error_status=503), THEN),
        subscription_events.disabled(_subscription(OBJECT, **gone), ACTIVE),
        subscription_events.test(_subscription(HOOK)),
    ]


def _failed(site: Site) -> Scan:
    return Scan(
        **_COMMON,
        **dict.fromkeys(("pages_assessed", "pages_unchanged", "pages_failed", "open_findings", "advisory_findings"), 0),
        site=site,
        status="failed",
        error="The site did not answer.",
        scanner="axe-core",
        external_id="41",
        finished_at=THEN,
        preview=False,
        late=False,
        by_severity=dict.fromkeys(SEVERITIES, 0),
        failed_criteria=[],
        failed_pages=[],
        new_barriers=[],
    )


def _completed(site: Site) -> Scan:
    scan = _failed(site)
    scan.status, scan.error, scan.pages_assessed, scan.open_findings = "completed", None, 12, 3
    scan.by_severity, scan.failed_criteria = scan.by_severity | {"critical": 2, "serious": 1}, ["1.1.1", "4.1.2"]
    scan.diff = Diff(
        new=1, fixed=2, new_criteria=["4.1.2"], new_barriers=1, fixed_barriers=1, found_barriers=0, removed_barriers=0
    )
    scan.new_barriers = [NewBarrier(BARRIER, "label", None, "serious", f"{site.url}kontakt/", '<input name="mail">')]
    scan.site_totals, scan.site_scanned_at = (
        Totals(3, 3, scan.by_severity, scan.by_severity, scan.failed_criteria),
        THEN,
    )
    return scan


def _entered(site: Site) -> Barrier:
    return Barrier(
        **dict.fromkeys(("first_seen_at", "last_seen_at", "open_since"), THEN),
        id=BARRIER,
        site=site,
        site_id=SITE,
        mode=LIVE,
        rule=f"entered-{BARRIER.lower()}",
        scanner_title="Die Filialkarte lässt sich nicht verlassen",
        description="Wer mit Tab hineingerät, muss die Seite neu laden.",
        severity_rank=0,
        criteria="2.1.2",
        advisory=False,
        asks=False,
        status="open",
        held_by="[]",
        pages=1,
        occurrences=1,
        path="/",
        entered_pages=json.dumps({OBJECT: "/"}),
    )


def _declaration(site: Site, **more: Any) -> Declaration:
    members = {
        "locale": "de",
        "version": 2,
        "revision": 3,
        "confirmed_criteria": [],
        "current": True,
        "html": "<h1>Erklärung zur Barrierefreiheit</h1>",
        "conformance_status": "partial",
        "assessed_at": date(2026, 9, 1),
        "outdated_criteria": [],
        "presumed_criteria": [],
        "is_scanned": True,
    }
    return Declaration(site=site, **_COMMON | members | more)


def _subscription(subscription_id: str, **more: Any) -> Subscription:
    members = {
        "id": subscription_id,
        "url": "https://crm.example/hooks",
        "description": "CRM",
        "format": "json",
        "language": "de",
        "only_regressions": False,
        "events": ["*"],
        "max_in_flight": 8,
        "state": ACTIVE,
    }
    return Subscription(org_id=ORG, **_COMMON | members | more)
