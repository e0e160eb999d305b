"""A request for each route, as a command that can be pasted into a shell."""

import json
import re
import shlex
from urllib.parse import urlencode

from bridge.api.operation import Operation
from bridge.config import settings

HOME = "https://baeckerei.example/"
_FINDING = {
    "rule": "image-alt",
    "page_url": HOME,
    "success_criteria": ["1.1.1"],
    "html_snippet": '<img src="brot.jpg">',
}
_VIOLATION = {"id": "image-alt", "tags": ["wcag2a", "wcag111"], "nodes": [{"html": "<img>", "target": ["img"]}]}

# Both by the name of the schema that reads them.
BODIES: dict[str, object] = {
    "SiteIn": {"name": "Bäckerei", "url": HOME, "timezone": "Europe/Berlin"},
    "SitePatch": {"silence_days": 30},
    "TokenIn": {"name": "Nightly scan"},
    "ScanIn": {"status": "completed", "findings": [_FINDING]},
    "ScannerReportIn": {"url": HOME, "testEngine": {"name": "axe-core"}, "violations": [_VIOLATION]},
    "ScanRequestIn": {"pages": ["/kontakt/"]},
    "PageChangesIn": {"gone": [f"{HOME}ostern/"]},
    "BarrierIn": {"title": "The menu traps the keyboard", "success_criteria": ["2.1.2"], "page_urls": [HOME]},
    "BarrierPatch": {"note": "The client sends a text.", "ticket_url": "https://tickets.example/17"},
    "AssignmentsIn": {"ids": ["01K51N5QM0TB9D7FZ3W8XC2RVE"], "assignee": "name@agency.example"},
    "ManualResultIn": {"result": "passed", "note": "With NVDA and Firefox."},
    "DetailsIn": {"kind": "business", "name": "Bäckerei", "contact": "hilfe@baeckerei.example", "hosted": True},
    "DismissalIn": {"reason": "accepted", "note": "Until the relaunch."},
    "DeclarationIn": {"locale": "de", "conformance_status": "partial", "markdown": "# Erklärung zur Barrierefreiheit"},
    "ReviewIn": {"confirmed_criteria": ["1.1.1"]},
    "SubscriptionIn": {"url": "https://crm.example/hooks", "events": ["scan.*"], "only_regressions": True},
    "SubscriptionPatch": {"state": "PAUSED"},
    "RotationIn": {"overlap_seconds": 3600},
    "ReplayIn": {"since": "2026-09-13T08:00:00Z"},
}
QUERIES = {
    "PageQuery": {"url": HOME},
    "PageReportQuery": {"url": HOME},
    "BarrierQuery": {"severity": "critical"},
    "DeliveryQuery": {"status": "failed"},
    "EventQuery": {"type": "scan.*"},
}


def curl(operation: Operation, path: str) -> str:
    address = settings().base_url + re.sub(r"\{(\w+)\}", lambda name: f"${name[1].upper()}", path)
    if query := QUERIES.get(type(operation.query).__name__):
        address += "?" + urlencode(query, safe=":/*")
    method = "" if operation.method == "GET" else f"-X {operation.method} "
    lines = [f'curl {method}"{address}"', '-H "Authorization: Bearer $KEY"']
    if operation.method == "POST":
        lines.append('-H "Idempotency-Key: $(openssl rand -hex 16)"')
    if body := BODIES.get(type(operation.body).__name__):
        lines += ["-H 'Content-Type: application/json'", f"-d {shlex.quote(json.dumps(body, ensure_ascii=False))}"]
    return " \\\n  ".join(lines)
