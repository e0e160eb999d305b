"""A scanner takes up a queued scan, and learns what to cover."""

from dataclasses import dataclass, field, replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import pictures
from bridge.barriers.model import Page
from bridge.scans.report import OWN_SCANNER
from bridge.scheduling import attempts, checkpoints, requests
from bridge.sites import addresses

MOST_KNOWN_PAGES = 10_000


@dataclass(frozen=True)
class Assignment:
    url: str
    max_pages: int
    exclude: list[str]
    other_hosts: list[str]
    seconds: int
    memory: checkpoints.Memory
    pictured: list[str]
    changed_at: dict[str, int]
    site_changed_at: int
    pages: list[str] | None = None
    known_pages: list[str] = field(default_factory=list)
    pages_with_barriers: list[str] = field(default_factory=list)  # the one that was looked at longest ago first


def start_scan(session: Session, actor: Actor, scanner_version: str) -> Assignment:
    """By the site's settings as they are now, not as they were at the request."""
    request = attempts.start(session, actor)
    site, memory = request.scan.site, checkpoints.prepare(session, request, scanner_version)
    if not memory.done:  # so its time is not used up by waiting for a scanner
        request.started_at = clock.now()
    seconds, pictured = attempts.seconds_left(request), pictures.keys_needing_none(session, site, actor.mode)
    changes = requests.recent_changes(session, site)
    site_changed_at = changes.pop(requests.ALL_PAGES, 0)
    changed_at = {addresses.url_of(path, site.url): at for path, at in changes.items()}
    whole = Assignment(
        site.url,
        site.max_pages,
        site.exclude,
        site.other_hosts,
        seconds,
        memory,
        pictured,
        changed_at,
        site_changed_at,
    )
    if request.paths:
        return replace(whole, pages=[addresses.url_of(path, site.url) for path in request.paths])
    # What only other scanners see on the site's other hosts is theirs to keep up to date.
    ours = ~Page.path.startswith("//") | (Page.scanner == OWN_SCANNER)
    known = select(Page.path, Page.open_findings).filter_by(site_id=site.id, mode=actor.mode).where(ours)
    rows = session.execute(known.order_by(Page.scanned_at, Page.path).limit(MOST_KNOWN_PAGES))
    pages = {addresses.url_of(path, site.url): findings for path, findings in rows if path.startswith("/")}
    return replace(whole, known_pages=sorted(pages), pages_with_barriers=[url for url in pages if pages[url]])
