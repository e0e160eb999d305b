"""Brings a site's barriers in line with its changed pages, and says which opened and closed."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import select, update

from bridge import db, ids
from bridge.barriers import alarm
from bridge.barriers.alarm import Verdict
from bridge.barriers.comparison import Comparison
from bridge.barriers.history import Histories
from bridge.barriers.matching import Identity, Sighting
from bridge.barriers.model import FIXED, FOUND, GONE, NEW, Barrier, Dismissal
from bridge.barriers.pages import PageState
from bridge.barriers.store import Spread, Store, moment


@dataclass(frozen=True)
class Occasion:
    """Why the pages changed."""

    at: datetime
    scan_id: str | None = None
    takes_stock: bool = False
    void_scan_ids: frozenset[str] = frozenset()  # scans that no longer count


@dataclass
class Tracked:
    barriers: dict[Identity, Barrier] = field(default_factory=dict)  # all that are or were on the changed pages
    new: list[Identity] = field(default_factory=list)  # these two without the dismissed
    fixed: list[Identity] = field(default_factory=list)
    changed: bool = False


def track(store: Store, comparison: Comparison, occasion: Occasion) -> Tracked:
    changed = store.write(comparison)
    seen = _first_sightings(store, comparison)
    barriers = _load(store, changed | seen.keys())
    was_on = {identity: barriers[identity].page_id for identity in changed if identity in barriers}
    was_open = {identity for identity in was_on if barriers[identity].pages}

    made = {identity: _make(store, identity, occasion.at) for identity in sorted(changed - barriers.keys())}
    barriers |= made
    spreads = store.spreads([barriers[identity].id for identity in changed])
    for identity in changed:
        _sum_up(barriers[identity], spreads.get(barriers[identity].id))
    _set_examples(store, barriers, seen)
    _set_last_seen(store, comparison, barriers, occasion)
    _recall_dismissals(store, made)

    tracked = Tracked(barriers, changed=bool(changed))
    turned = [one for one in sorted(changed) if bool(barriers[one].pages) != (one in was_open) and not one.advisory]
    predecessors = {one: other for one, other in comparison.predecessors.items() if other in was_open}
    concerned = {*turned, *predecessors.values()} - made.keys()
    histories = Histories(store.session, [barriers[identity].id for identity in concerned])
    for identity in (one for one in turned if barriers[one].pages):
        barrier = barriers[identity]
        if identity in predecessors:
            _succeed(store, histories, barrier, barriers[predecessors[identity]], occasion)
        elif (
            _open(histories, barrier, identity, comparison, occasion, was_on.get(identity)) and not barrier.dismissal_id
        ):
            tracked.new.append(identity)
    for identity in (one for one in turned if not barriers[one].pages):
        barrier = barriers[identity]
        if identity in predecessors.values() or _was_void(histories, barrier, occasion):
            histories.replace(barrier, [])
            continue
        histories.add(barrier, FIXED if identity in comparison.cleared else GONE, occasion.at, occasion.scan_id)
        if not barrier.dismissal_id:
            tracked.fixed.append(identity)
    histories.save()

    store.session.add_all(made.values())
    for identity in changed:
        barrier = barriers[identity]
        barrier.settle_status()
        # Advice has no history, so nothing is left of it once it is on no page.
        if not barrier.pages and (
            identity in predecessors.values() or not (histories.of(barrier) or barrier.dismissal_id)
        ):
            store.session.delete(barrier)
    return tracked


def _open(
    histories: Histories,
    barrier: Barrier,
    identity: Identity,
    comparison: Comparison,
    occasion: Occasion,
    last_page_id: str | None,
) -> bool:
    """Notes in a barrier's history that it has opened. True if it counts as new."""
    verdict = alarm.judge(
        histories.of(barrier),
        occasion.at,
        is_stock=(occasion.takes_stock and identity not in comparison.on_seen_pages)
        or identity in comparison.overlooked,
        is_restored=identity in comparison.restored or not occasion.scan_id,
        has_moved=last_page_id != barrier.page_id,
    )
    if verdict is Verdict.NEVER_AWAY:
        histories.replace(barrier, histories.of(barrier)[:-1])
    else:
        histories.add(barrier, NEW if verdict is Verdict.NEW else FOUND, occasion.at, occasion.scan_id)
    return verdict is Verdict.NEW


def _succeed(store: Store, histories: Histories, barrier: Barrier, predecessor: Barrier, occasion: Occasion) -> None:
    """The same thing is now known by another cause. It keeps its history and its dismissal."""
    if histories.of(barrier):
        histories.add(barrier, FOUND, occasion.at, occasion.scan_id)
    else:
        histories.inherit(barrier, predecessor)
    if (earlier := predecessor.dismissal) and not barrier.dismissal_id:
        copied = {name: getattr(earlier, name) for name in ("created_at", "site_id", "mode", "reason", "note", "by")}
        barrier.dismissal_id = ids.new()
        store.session.add(Dismissal(id=barrier.dismissal_id, barrier_id=barrier.id, **copied))


def _was_void(histories: Histories, barrier: Barrier, occasion: Occasion) -> bool:
    """Only scans that no longer count ever saw it, so it was not fixed."""
    return all(change.scan_id in occasion.void_scan_ids for change in histories.of(barrier))


def _load(store: Store, identities: set[Identity]) -> dict[Identity, Barrier]:
    by_id = {store.barrier_id(identity): identity for identity in identities}
    parts = (store.session.scalars(select(Barrier).where(Barrier.id.in_(part))) for part in db.in_parts(by_id))
    return {by_id[barrier.id]: barrier for part in parts for barrier in part}


def _make(store: Store, identity: Identity, at: datetime) -> Barrier:
    return Barrier(
        id=store.barrier_id(identity),
        site_id=store.site_id,
        mode=store.mode,
        rule=identity.rule,
        advisory=identity.advisory,
        first_seen_at=at,
        last_seen_at=at,
        open_since=at,
        was_new=False,
    )


def _recall_dismissals(store: Store, made: dict[Identity, Barrier]) -> None:
    if made:
        standing = select(Dismissal.barrier_id, Dismissal.id).filter_by(site_id=store.site_id, reopened_at=None)
        dismissals = dict(store.session.execute(standing).all())
        for barrier in made.values():
            barrier.dismissal_id = dismissals.get(barrier.id)


def _sum_up(barrier: Barrier, spread: Spread | None) -> None:
    barrier.pages = barrier.occurrences = 0
    if spread:
        barrier.occurrences, barrier.severity_rank, barrier.criteria = spread.weight
        barrier.pages, barrier.page_id = spread.pages, spread.first_page_id


Example = tuple[str, PageState, Sighting]  # with its page's id


def _first_sightings(store: Store, comparison: Comparison) -> dict[Identity, Example]:
    first: dict[Identity, Example] = {}
    for page_id, page in sorted((store.page_id(key), page) for key, page in comparison.after.items()):
        for sighting in page.sightings:
            first.setdefault(sighting.barrier, (page_id, page, sighting))
    return first


def _set_examples(store: Store, barriers: dict[Identity, Barrier], seen: dict[Identity, Example]) -> None:
    # A barrier that has left these pages may have its first page among the others now.
    left = {identity: one for identity, one in barriers.items() if one.pages and identity not in seen}
    others = Comparison({}, store.pages({barrier.page_id for barrier in left.values()}))
    examples = {identity: one for identity, one in _first_sightings(store, others).items() if identity in left} | seen
    for identity, (page_id, page, sighting) in examples.items():
        barrier, finding = barriers[identity], sighting.finding
        if page_id == barrier.page_id:
            barrier.path, barrier.selector, barrier.html_snippet = page.path, finding.selector, finding.html_snippet
            barrier.scanner_title, barrier.help, barrier.help_url = finding.title, finding.help, finding.help_url


def _set_last_seen(store: Store, comparison: Comparison, barriers: dict[Identity, Barrier], occasion: Occasion) -> None:
    """Most barriers change in nothing else from night to night, so they share one statement."""
    latest: dict[Identity, int] = {}
    for page in comparison.after.values():
        for sighting in page.sightings:
            latest[sighting.barrier] = max(latest.get(sighting.barrier, 0), page.seen_at(sighting))
    by_time = defaultdict(list)
    for identity, unix_time in latest.items():
        barrier, at = barriers[identity], moment(unix_time)
        if barrier not in store.session:
            barrier.last_seen_at = at if unix_time else occasion.at
        elif unix_time and (at > barrier.last_seen_at or occasion.void_scan_ids):
            by_time[at].append(barrier.id)
    for at, barrier_ids in by_time.items():
        for part in db.in_parts(barrier_ids):
            statement = update(Barrier).where(Barrier.id.in_(part)).values(last_seen_at=at)
            store.session.execute(statement, execution_options={"synchronize_session": "fetch"})
