"""A scanner takes up a queued scan, and learns what to cover."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.barriers.model import Page
from bridge.scans.report import OWN_SCANNER
from bridge.scheduling import attempts
from bridge.sites import addresses

MOST_KNOWN_PAGES = 10_000


@dataclass(frozen=True)
class Assignment:
    url: str
    pages: list[str] | None
    max_pages: int
    exclude: list[str]
    other_hosts: list[str]
    known_pages: list[str]


def start_scan(session: Session, actor: Actor) -> Assignment:
    """By the site's settings as they are now, not as they were at the request."""
    request = attempts.start(session, actor)
    site = request.scan.site
    if request.paths:
        pages = [addresses.url_of(path, site.url) for path in request.paths]
        return Assignment(site.url, pages, len(pages), site.exclude, site.other_hosts, [])
    # What only other scanners see on the site's other hosts is theirs to keep up to date.
    ours = ~Page.path.startswith("//") | (Page.scanner == OWN_SCANNER)
    known = select(Page.path).filter_by(site_id=site.id, mode=actor.mode).where(ours)
    known = known.order_by(Page.path).limit(MOST_KNOWN_PAGES)
    urls = [addresses.url_of(path, site.url) for path in session.scalars(known) if path.startswith("/")]
    return Assignment(site.url, None, site.max_pages, site.exclude, site.other_hosts, urls)
