"""Turns scans into entries of the record. It holds one site's addresses and one scan's findings at a time."""

import hashlib
import json
from collections import Counter, defaultdict
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update
from ulid import ULID

from bridge.db.migrations.to_barriers import content
from bridge.db.migrations.to_barriers.content import Address, Findings, address_of
from bridge.db.migrations.to_barriers.coverage import Counts, Coverage, LastResult
from bridge.db.migrations.to_barriers.tables import (
    entries,
    events,
    findings,
    in_utc,
    page_states,
    scans,
    site_states,
    sites,
    standings,
)

SAMPLE_SCANNER = "a11y-bridge-sample"
SILENCE_DAYS = 14
FEW_PAGES = 5  # of fewer known pages, a scan may remove any share


class Arrival(NamedTuple):
    """Of a completed scan. Arrivals sort by the order in which their results hold."""

    as_of: datetime
    entry_id: str
    at: datetime
    scan_id: str | None
    fixed: int = 0
    pages_assessed: int = 0


def convert(connection: Connection) -> None:
    is_sample = scans.c.scanner == SAMPLE_SCANNER
    connection.execute(update(scans).where(is_sample).values(preview=True, notice={"code": "sample", "host": None}))
    without_effect = (scans.c.status == "completed", scans.c.site_findings.is_(None), ~is_sample)
    connection.execute(update(scans).where(*without_effect, scans.c.pages_assessed > 0).values(late=True))
    for site_id, org_id, url in connection.execute(select(sites.c.id, sites.c.org_id, sites.c.url)).all():
        _Site(connection, site_id, org_id, url).convert()


class _Site:
    def __init__(self, connection: Connection, site_id: str, org_id: str, site_url: str) -> None:
        self.run, self.id, self.org_id = connection.execute, site_id, org_id
        self.host = address_of(site_url).host
        found = select(findings.c.page_url, scans.c.scanner).join_from(
            findings, scans, findings.c.scan_id == scans.c.id
        )
        pairs = self.run(found.where(scans.c.site_id == self.id).distinct()).all()
        urls = {site_url, site_url.rstrip("/") + "/", *(url for url, _ in pairs)}
        self.addresses = {url: address_of(url, self.host) for url in urls}
        self.scanners_of: dict[str, set[str]] = defaultdict(set)  # by page's key
        for url, scanner in pairs:
            self.scanners_of[self.addresses[url].key].add(scanner)

        # Pages were stored by digest, so one that never had a finding cannot be named.
        by_digest = {hashlib.sha256(url.encode(errors="replace")).hexdigest(): url for url in urls}
        self.results: dict[tuple[str, str], dict[str, LastResult]] = defaultdict(dict)  # by mode and scanner
        for page in self.run(select(page_states).filter_by(site_id=self.id)):
            if url := by_digest.get(page.page):
                self.results[page.mode, page.scanner][url] = LastResult(in_utc(page.as_of), not page.summary)

    def convert(self) -> None:
        hosts = {self.addresses[url].host for results in self.results.values() for url in results}
        other_hosts = sorted(host for host in hosts if host and host != self.host)
        self.run(update(sites).filter_by(id=self.id).values(other_hosts=other_hosts, silence_days=SILENCE_DAYS))
        for mode in ("LIVE", "TEST"):
            whole_site_at = self.run(select(standings.c.scanners).filter_by(site_id=self.id, mode=mode)).scalar() or {}
            for scanner, arrivals in self._arrivals(mode).items():
                self._enter_all(mode, scanner, arrivals, datetime.fromtimestamp(whole_site_at.get(scanner, 0), UTC))
            if whole_site_at:
                # Version 0 stays due for a rebuild, even if a new scan comes first.
                empty = {"matching_version": 0, "scanners": {}, "removed_at": 0, "at_own_address": False}
                self.run(insert(site_states).values(site_id=self.id, mode=mode, totals={"open_barriers": 0}, **empty))

    def _arrivals(self, mode: str) -> dict[str, list[Arrival]]:
        """A scan that ran for a while arrived with its event, as long as that is still kept."""
        told = select(events.c.id, events.c.created_at, events.c.document).execution_options(yield_per=500)
        told = told.filter_by(org_id=self.org_id, mode=mode, site_id=self.id, type="scan.completed")
        by_scan = {json.loads(one.document)["data"]["id"]: (one.id, in_utc(one.created_at)) for one in self.run(told)}
        arrivals = defaultdict(list)
        for scan in self.run(select(scans).filter_by(site_id=self.id, mode=mode, status="completed")):
            finished_at = in_utc(scan.finished_at)
            guess = max(finished_at, in_utc(scan.created_at)) if scan.external_id else in_utc(scan.created_at)
            entry_id, at = by_scan.get(scan.id, (scan.id, guess))
            as_of, fixed = min(finished_at, at).replace(microsecond=0), scan.diff["fixed"] if scan.diff else 0
            arrivals[scan.scanner].append(Arrival(as_of, entry_id, at, scan.id, fixed, scan.pages_assessed))
        return {scanner: sorted(listed) for scanner, listed in arrivals.items()}

    def _enter_all(self, mode: str, scanner: str, arrivals: list[Arrival], whole_site_at: datetime) -> None:
        if scanner == SAMPLE_SCANNER:
            for arrival in arrivals:
                self._enter(mode, scanner, arrival, self._findings(arrival), set())
            return
        results, pages = self.results[mode, scanner], select(findings.c.page_url).distinct()
        last_found = {
            url: number
            for number, arrival in enumerate(arrivals)
            for url in self.run(pages.filter_by(scan_id=arrival.scan_id)).scalars()
        }
        coverage = Coverage([one.as_of for one in arrivals], last_found, results, whole_site_at)
        existing = {
            self.addresses[url].key for (of_mode, _), one in self.results.items() if of_mode == mode for url in one
        }
        spelling: dict[str, str] = {}  # by key: the address in the page's newest result

        for number, arrival in enumerate(arrivals):
            rows = self._findings(arrival)
            found = _counts(rows)
            clean = coverage.clean_pages(number, found, arrival.fixed)
            # A spelling that went out of use says nothing about its page.
            clean = {url for url in clean if url in results or spelling.get(self.addresses[url].key) == url}
            gone = {
                url
                for url in clean
                if (key := self.addresses[url].key) not in existing
                and last_found[url] < number
                and self.scanners_of[key] == {scanner}
            }
            # A scan without clean pages may only have omitted them. And the removal of most pages is not believed.
            if arrival.pages_assessed <= len(found) or (len(spelling) >= FEW_PAGES and len(gone) > len(spelling) / 2):
                gone = set()
            for url in gone:
                del spelling[self.addresses[url].key]
            spelling |= {self.addresses[url].key: url for url in (*(clean - gone), *found)}
            paths = sorted(self.addresses[url].path for url in gone)
            self._enter(
                mode, scanner, arrival, rows, clean - gone, gone=paths, ends_stocktaking=arrival is arrivals[-1]
            )

        # Where the order of scans could only be guessed, the stored results have the last word.
        left = {url for url, counts in coverage.still_open.items() if counts and coverage.ends_clean(url)}
        if left := left.intersection(spelling.values()):
            self._enter(mode, scanner, arrivals[-1]._replace(entry_id=str(ULID()), scan_id=None), [], left)

    def _findings(self, arrival: Arrival) -> Findings:
        return self.run(select(findings).filter_by(scan_id=arrival.scan_id).order_by(findings.c.position)).all()

    def _enter(
        self, mode: str, scanner: str, arrival: Arrival, rows: Findings, clean: set[str], **members: object
    ) -> None:
        urls = (*sorted(clean), *(row.page_url for row in rows))
        assessed: dict[str, Address] = {url: self.addresses[url] for url in urls}
        counts = scanner != SAMPLE_SCANNER
        entry = insert(entries).values(
            id=arrival.entry_id,
            created_at=arrival.at,
            site_id=self.id,
            mode=mode,
            scan_id=arrival.scan_id,
            scanner=scanner,
            as_of=arrival.as_of,
            completed=True,
            counts=counts,
            at_own_address=counts and any(address.host == self.host for address in assessed.values()),
            packed=content.pack(rows, scanner, assessed, **members),
        )
        self.run(entry)


def _counts(rows: Findings) -> Counts:
    counts: Counts = defaultdict(Counter)
    for row in rows:
        counts[row.page_url][row.rule] += not row.advisory
    return {url: +of_page for url, of_page in counts.items()}
