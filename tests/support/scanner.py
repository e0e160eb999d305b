"""Plays the worker's dispatcher and a scanner by hand, for tests that need no browser."""

from bridge import db
from bridge.scan_queue import LANES
from bridge.scheduling import credentials, scanners, turns
from tests.support.clients import Caller
from tests.support.reports import axe


def request(site, status=202, **body):
    with db.transaction() as session:
        scanners.note_seen(session)
    return site.post("/sites/current/scan-requests", body, status)


class Attempt(Caller):
    def start(self, version="1", status=200):
        self.assignment = self.post("/attempt/start", {"scanner_version": version}, status)
        return self

    def progress(self, *entries, done=1, total=2, status=204, **more):
        pages = [{"key": entry["url"], "entry": entry, **more} for entry in entries]
        return self.expect(status, "PUT", "/attempt/progress", {"done": done, "total": total, "pages": pages})

    def finish(self, *entries, status=200, **end):
        self.progress(*entries, status=204 if status == 200 else status)
        return self.post("/attempt/finish", end, status)

    def scan(self, *findings, pages=(), **end):
        """Takes findings as `Caller.scan` does."""
        urls = dict.fromkeys([*pages, *(one["page_url"] for one in findings)])
        return self.finish(*(entry(url, *(one for one in findings if one["page_url"] == url)) for url in urls), **end)


def entry(url, *findings):
    def rule(finding):
        tags = ["wcag" + criterion.replace(".", "") for criterion in finding["success_criteria"]]
        node = {"target": [finding["selector"]], "html": finding["html_snippet"]}
        return {"id": finding["rule"], "tags": ["best-practice"] if finding.get("advisory") else tags, "nodes": [node]}

    return axe(*map(rule, findings), url=url)


def next_attempt(caller, lanes=LANES):
    """With the credential that the next job would carry, or None."""
    with db.reading() as session:
        found = next(filter(None, (turns.next_in(session, lane) for lane in lanes)), None)
    return found and Attempt(caller.send, credentials.issue(found.scan_id, found.attempts + 1), id=found.scan_id)


def start(caller, lanes=LANES, version="1"):
    return next_attempt(caller, lanes).start(version)
