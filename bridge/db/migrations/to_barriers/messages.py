"""Gives stored events their message, so that held deliveries to chats and mailboxes still go out."""

import json
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import Connection, bindparam, select, update

from bridge.db.migrations.to_barriers.tables import events

BATCH, LONGEST_QUOTE, MOST_CRITERIA = 500, 300, 15


class Line(NamedTuple):
    en: str
    de: str
    theirs: str = ""


def convert(connection: Connection) -> None:
    batch, last_id = select(events.c.id, events.c.document).order_by(events.c.id).limit(BATCH), ""
    write = update(events).where(events.c.id == bindparam("event")).values(message=bindparam("said"))
    while rows := connection.execute(batch.where(events.c.id > last_id)).all():
        connection.execute(write, [{"event": row.id, "said": _message(json.loads(row.document))} for row in rows])
        last_id = rows[-1].id


def _message(event: dict[str, Any]) -> str:
    data, pages = event["data"], f"/o/{event['org_id']}/{event['mode'].lower()}"
    match data["object"]:
        case "scan":
            lines, link, path = list(_scan(data)), Line("Open the report", "Bericht öffnen"), f"/scans/{data['id']}"
        case "declaration":
            lines, link = list(_declaration(data)), Line("Open the site", "Website öffnen")
            path = f"{pages}/sites/{data['site']['id']}"
        case _:
            lines, link, path = (
                list(_webhook(event["type"], data)),
                Line("Open the webhooks", "Webhooks öffnen"),
                f"{pages}/webhooks",
            )
    said = {}
    for language in ("en", "de"):
        (ours, theirs), *rest = ((getattr(line, language), _quote(line.theirs)) for line in lines)
        headline = (f"[TEST] {ours}" if event["mode"] == "TEST" else ours, theirs)
        said[language] = (headline, rest, getattr(link, language), path)
    return json.dumps(said, ensure_ascii=False, separators=(",", ":"))


def _scan(scan: dict[str, Any]) -> Iterator[Line]:
    site, diff = scan["site"]["name"], scan["diff"]
    if scan["status"] == "failed":
        yield Line("Scan failed:", "Prüfung fehlgeschlagen:", site)
        if scan["error"]:
            yield Line("Error:", "Fehler:", scan["error"])
        return
    if diff and diff["new"]:
        yield Line("New barriers:", "Neue Barrieren:", site)
    else:
        yield Line("Scan completed:", "Prüfung abgeschlossen:", site)
    if diff:
        yield Line(f"{diff['new']} new, {diff['fixed']} fixed", f"{diff['new']} neu, {diff['fixed']} behoben")
        yield from _newly_failed(diff["new_criteria"])
    found, pages = scan["open_findings"], scan["pages_assessed"]
    yield Line(
        f"Open findings: {found}. Pages assessed: {pages}.", f"Offene Befunde: {found}. Geprüfte Seiten: {pages}."
    )
    if failed := scan["pages_failed"]:
        yield Line(f"Pages that did not load: {failed}", f"Seiten, die nicht geladen haben: {failed}")


def _declaration(declaration: dict[str, Any]) -> Iterator[Line]:
    if declaration["outdated_reason"]:
        yield Line("Declaration outdated:", "Erklärung veraltet:", declaration["site"]["name"])
    else:
        yield Line("Declaration published:", "Erklärung veröffentlicht:", declaration["site"]["name"])
    version = f"{declaration['version']} ({declaration['locale']})"
    yield Line(f"Version {version}", f"Fassung {version}")
    yield from _newly_failed(declaration["outdated_criteria"])


def _webhook(event_type: str, hook: dict[str, Any]) -> Iterator[Line]:
    name = hook["description"] or urlsplit(hook["url"]).netloc or hook["url"].removeprefix("mailto:")
    if event_type == "webhook.test":
        yield Line("Test message:", "Testnachricht:", name)
    else:
        yield Line("Webhook switched off:", "Webhook abgeschaltet:", name)
        yield Line("Its deliveries are held.", "Seine Zustellungen werden zurückgehalten.")


def _newly_failed(criteria: list[str] | None) -> Iterator[Line]:
    if criteria:
        listed = ", ".join(criteria[:MOST_CRITERIA]) + (", …" if criteria[MOST_CRITERIA:] else "")
        yield Line(f"Newly failed WCAG criteria: {listed}", f"Neu verletzte WCAG-Kriterien: {listed}")


def _quote(theirs: str) -> str:
    visible = " ".join("".join(" " if unicodedata.category(one) == "Cc" else one for one in theirs).split())
    return visible if len(visible) <= LONGEST_QUOTE else visible[: LONGEST_QUOTE - 1] + "…"
