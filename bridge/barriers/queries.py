"""Reading a site's state: its summary, barriers, pages and scanners."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, selectinload, undefer

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.barriers import assignments, editor_links, model
from bridge.barriers.history import DISCARDED, OPEN
from bridge.barriers.model import (
    IS_ENTERED,
    MOST_URGENT_FIRST,
    Barrier,
    Change,
    Confirmation,
    Dismissal,
    Page,
    Place,
    SiteState,
)
from bridge.barriers.pages import NO_PAGE, PageState
from bridge.db import paging
from bridge.errors import Invalid, NotFound
from bridge.language import Phrase
from bridge.scans.findings import Listed
from bridge.scans.outcome import Summary
from bridge.scans.report import SEVERITIES, Finding
from bridge.schemas import Extended
from bridge.sites import addresses, sites
from bridge.sites.sites import Site
from bridge.wcag import contrast, twins


@dataclass(frozen=True)
class ScannerInUse:
    name: str
    last_scan_at: datetime


def summary(session: Session, site: Site, mode: str) -> Summary:
    if not (state := session.get(SiteState, (site.id, mode))):
        return Summary()
    silent = site.is_silent(state.last_scan_at, clock.now())
    return Summary(**vars(state.totals), last_scan_at=state.last_scan_at, silent=silent)


def scanners(session: Session, site: Site, mode: str) -> list[ScannerInUse]:
    state = session.get(SiteState, (site.id, mode))
    return (
        [ScannerInUse(name, clock.at(one["latest_at"])) for name, one in sorted(state.scanners.items())]
        if state
        else []
    )


def get(session: Session, actor: Actor, barrier_id: str, *, lock: bool = False) -> Barrier:
    """The id of one that has turned out to be part of another leads to that."""
    barrier = sites.get_owned(session, actor, Barrier, barrier_id, "barrier", lock=lock)
    if barrier.status == DISCARDED and not barrier.merged_into:
        raise NotFound("barrier")
    return get(session, actor, barrier.merged_into) if barrier.merged_into else barrier


def several(session: Session, actor: Actor, site: Site, barrier_ids: Sequence[str]) -> Sequence[Barrier]:
    query = select(Barrier).filter_by(site_id=site.id, mode=actor.mode).where(Barrier.status != DISCARDED)
    found = session.scalars(query.where(Barrier.id.in_(barrier_ids))).all()
    if missing := set(barrier_ids) - {one.id for one in found}:
        raise Invalid.field("ids", Phrase("This site has no barrier %(id)s. Nothing is changed.", id=min(missing)))
    return found


def search(
    site: Site, mode: str, advisory: bool | None = None, page_url: str | None = None, **filters: Any
) -> Select[Barrier]:
    """The most urgent first."""
    advisory = bool(filters.get("needs_review")) if advisory is None else advisory
    query = _filtered(mode, advisory=advisory, **filters).where(Barrier.site_id == site.id)
    if page_url:
        page_id = page_id_of(site, mode, page_url)
        there = Barrier.id.in_(select(Place.barrier_id).filter_by(page_id=page_id))
        was_last_there = Barrier.page_id == page_id  # a closed one has only that page
        query = query.where(there | was_last_there | Barrier.entered_pages.contains(page_id))
    return query


def of_site(actor: Actor, site: Site, assignee: str | None = None, **filters: Any) -> Select[Barrier]:
    """`search` with the filter whose result depends on who asks."""
    query = search(site, actor.mode, **filters)
    return query.where(assignments.is_assigned_to(actor, assignee)) if assignee else query


def across_sites(actor: Actor, assignee: str | None = None, **filters: Any) -> Select[Barrier]:
    """A person's work includes the questions and the advice that they were given."""
    if assignee in (None, assignments.NOBODY):
        filters.setdefault("advisory", bool(filters.get("needs_review")))
    query = _filtered(actor.mode, **filters).where(Barrier.site_id.in_(sites.ids_visible(actor)))
    return query.where(assignments.is_assigned_to(actor, assignee)) if assignee else query


def _filtered(
    mode: str,
    status: str = OPEN,
    advisory: bool | None = None,
    needs_review: bool | None = None,
    severity: str | None = None,
    rule: str | None = None,
    criterion: str | None = None,
) -> Select[Barrier]:
    query = select(Barrier).filter_by(mode=mode, status=status)
    if advisory is not None:
        query = query.filter_by(advisory=advisory)
    if needs_review is not None:
        query = query.where(model.NEEDS_REVIEW if needs_review else ~model.NEEDS_REVIEW)
    if severity:
        query = query.filter_by(severity_rank=SEVERITIES.index(severity))
    if rule:
        query = query.filter_by(rule=twins.canonical(rule))
    if criterion:
        query = query.where((" " + Barrier.criteria + " ").contains(f" {criterion} ", autoescape=True))
    return query.options(selectinload(Barrier.dismissal), undefer(Barrier.edit_url)).order_by(*MOST_URGENT_FIRST)


def as_on_page(
    session: Session, site: Site, mode: str, url: str | None, barriers: Sequence[Barrier]
) -> list[Barrier | Extended]:
    """Each with its element on that page, in place of the one on its first page."""
    if not url:
        return list(barriers)
    whole = [undefer(Page.packed), undefer(Page.edit_url)]
    page = session.get(Page, page_id_of(site, mode, url), options=whole)
    state, path = (page.state, page.path) if page else (NO_PAGE, path_on(site, url))
    place = {"path": path, "page_url": addresses.url_of(path, site.url), "edit_url": page and page.edit_url}

    def there(barrier: Barrier) -> Barrier | Extended:
        if barrier.id not in state.findings:
            return Extended(barrier, **place) if barrier.is_entered else barrier
        finding = state.example(barrier.id)
        return Extended(
            barrier,
            selector=finding.selector,
            html_snippet=finding.html_snippet,
            region=finding.region,
            help=finding.help,
            contrast=contrast.read(barrier.rule, finding.help),
            **place,
        )

    return list(map(there, barriers))


def page_state(session: Session, page_id: str) -> PageState:
    packed = session.scalar(select(Page.packed).filter_by(id=page_id))
    return PageState.unpack(packed) if packed else NO_PAGE


def pages(site: Site, mode: str) -> Select[Page]:
    return select(Page).filter_by(site_id=site.id, mode=mode).options(undefer(Page.edit_url)).order_by(Page.path)


def page_urls_by_rule(session: Session, site: Site, mode: str) -> dict[tuple[str, bool], list[str]]:
    """Where each rule has open barriers, and where it has advice."""
    query = (
        select(Barrier.rule, Barrier.advisory, Page.path)
        .join(Place, Place.barrier_id == Barrier.id)
        .join(Page, Page.id == Place.page_id)
        .where(Barrier.site_id == site.id, Barrier.mode == mode, Barrier.status == OPEN)
    )
    urls = defaultdict(list)
    for rule, advisory, path in session.execute(query.distinct().order_by(Page.path)):
        urls[rule, advisory].append(addresses.url_of(path, site.url))
    entered = select(Barrier).filter_by(site_id=site.id, mode=mode, status=OPEN).where(IS_ENTERED)
    for barrier in session.scalars(entered):
        urls[barrier.rule, barrier.advisory] += barrier.page_urls or ()
    return urls


def path_on(site: Site, url: str) -> str:
    """Any host but the site's other hosts stands for its own."""
    url = addresses.canonical_url(url, site.url)
    host = addresses.host_of(url)
    return addresses.path_of(url, with_host=host in site.other_hosts and host != addresses.host_of(site.url))


def page_id_of(site: Site, mode: str, url: str) -> str:
    return model.id_of_path(site.id, mode, path_on(site, url))


def findings(session: Session, barriers: Sequence[Barrier], limit: int, cursor: int | None) -> paging.Page[Listed]:
    """Where these barriers of one site are now, page by page. Only the pages that are listed are unpacked."""
    listed: list[Listed] = []
    start, passed = cursor or 0, 0
    for barrier in barriers:
        if passed + barrier.occurrences <= start:
            passed += barrier.occurrences
            continue
        for page_id, occurrences in _places(session, barrier):
            if passed + occurrences > start:
                listed += _on_page(session, barrier, page_id, passed)[max(0, start - passed) :]
            passed += occurrences
            if len(listed) > limit:
                return paging.by_offset(listed, limit, cursor)
    return paging.by_offset(listed, limit, cursor)


def changes(barrier: Barrier) -> Select[Change]:
    return select(Change).filter_by(barrier_id=barrier.id).order_by(Change.id)


def dismissals(barrier: Barrier) -> Select[Dismissal]:
    return select(Dismissal).filter_by(barrier_id=barrier.id).order_by(Dismissal.id)


def confirmations(barrier: Barrier) -> Select[Confirmation]:
    return select(Confirmation).filter_by(barrier_id=barrier.id).order_by(Confirmation.id)


def changed_by(scan_id: str, *kinds: str) -> Select[Barrier]:
    """The barriers that a scan opened or closed in one of these ways, without advice and the dismissed."""
    changed = select(Change.barrier_id).where(Change.scan_id == scan_id, Change.kind.in_(kinds))
    return select(Barrier).where(Barrier.id.in_(changed), model.IS_COUNTED).order_by(*MOST_URGENT_FIRST)


def _places(session: Session, barrier: Barrier) -> list[tuple[str, int]]:
    """Its pages' ids, each with its occurrences there."""
    if barrier.entered_pages:
        return [(page_id, 1) for page_id in json.loads(barrier.entered_pages)]
    places = select(Place.page_id, Place.occurrences).filter_by(barrier_id=barrier.id).order_by(Place.page_id)
    return [(page_id, occurrences) for page_id, occurrences in session.execute(places)]


def _on_page(session: Session, barrier: Barrier, page_id: str, first_position: int) -> list[Listed]:
    if barrier.entered_pages:
        path = json.loads(barrier.entered_pages)[page_id]
        facts = (barrier.severity, tuple(barrier.success_criteria), barrier.title)
        elements = [Finding(barrier.rule, path, *facts, help=barrier.help, advisory=barrier.advisory)]
    else:
        page = page_state(session, page_id)
        path, elements = page.path, page.elements(barrier.id)
    edit_url = editor_links.of_pages(session, [page_id]).get(page_id)
    return [
        Listed(
            finding._replace(page_url=addresses.url_of(path, barrier.site.url)),
            f"{barrier.id}-{position}",
            position,
            dismissed=bool(barrier.dismissal_id),
            edit_url=edit_url,
        )
        for position, finding in enumerate(elements, first_position)
    ]
