"""A site's state is its record, read in the order of time. It changes only under the site's lock.

An entry that comes in order is applied to the pages that it names. For one that is late, and when a scan no longer
counts, the results are worked out again from the whole record. Either way, `tracking` then sees the pages change.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from bridge import db
from bridge.barriers import overlooked, totals
from bridge.barriers.comparison import NO_PAGE, Comparison, compare
from bridge.barriers.history import Histories
from bridge.barriers.model import Barrier, Change, Page, Place, SiteState
from bridge.barriers.observation import Observation
from bridge.barriers.pages import PageState
from bridge.barriers.results import Results, Scanner
from bridge.barriers.store import Store, moment
from bridge.barriers.tracking import Occasion, Tracked, track
from bridge.scans.outcome import Totals
from bridge.scans.record import Content, Entry

# Raise it when findings are matched to barriers in another way. `a11y-bridge migrate` then rebuilds each state.
MATCHING_VERSION = 1


@dataclass(frozen=True)
class Effect:
    observation: Observation
    comparison: Comparison
    tracked: Tracked
    is_first: bool  # of its scanner
    takes_stock: bool
    by_first_scanner: bool  # of the site
    totals_before: Totals
    totals: Totals


def of(session: Session, site_id: str, mode: str) -> SiteState:
    if not (state := session.get(SiteState, (site_id, mode))):
        state = SiteState(site_id=site_id, mode=mode, matching_version=MATCHING_VERSION, totals=Totals())
        state.scanners, state.removed_at, state.at_own_address = {}, 0, False
        session.add(state)
    return state


def take(session: Session, state: SiteState, entry: Entry, content: Content, *, as_preview: bool = False) -> Effect:
    """`entry` is the newest that counts, and need not be stored yet. A preview is never late, and never takes stock."""
    store, observation = Store(session, state.site_id, state.mode), _observation(entry, content)
    needs_all = content.whole_site or observation.removes
    before = store.all_pages() if needs_all else store.pages(map(store.page_id, observation.named))
    results = _results(state, before)
    is_first, takes_stock = entry.scanner not in results.scanners, results.takes_stock(observation) and not as_preview
    stand_ins = _stand_ins(session, state, entry) if entry.at_own_address and not state.at_own_address else []
    first_scanner = min(results.scanners, key=lambda name: results.scanners[name].first_at, default=entry.scanner)
    state.at_own_address |= entry.at_own_address
    if not as_preview and (stand_ins or results.is_late(observation)):
        before = before if needs_all else store.all_pages()
        results = _replay(session, state, observation, before_id=entry.id)
    else:
        results.take(observation)
    occasion = Occasion(entry.as_of, entry.scan_id, takes_stock or bool(stand_ins), frozenset(stand_ins))
    totals_before = state.totals
    comparison, tracked = _settle(store, state, before, results, entry.scanner, occasion)
    return Effect(
        observation,
        comparison,
        tracked,
        is_first,
        occasion.takes_stock,
        entry.scanner == first_scanner,
        totals_before,
        state.totals,
    )


def forget(session: Session, state: SiteState, scan_ids: Collection[str]) -> None:
    """Undoes scans that have left the record, or no longer count. What only they saw was never there."""
    session.flush()
    store, counted = Store(session, state.site_id, state.mode), _counted(state)
    state.at_own_address = bool(session.scalar(select(Entry.id).where(*counted, Entry.at_own_address).limit(1)))
    results = _replay(session, state)
    latest = max((one.latest_at for one in results.scanners.values()), default=0)
    occasion = Occasion(moment(latest), takes_stock=True, void_scan_ids=frozenset(scan_ids))
    _settle(store, state, store.all_pages(), results, None, occasion)


def rebuild(session: Session, site_id: str, mode: str) -> None:
    """Throws the state away, and takes every entry again. It holds one entry in memory at a time."""
    pages = select(Page.id).filter_by(site_id=site_id, mode=mode)
    session.execute(delete(Place).where(Place.page_id.in_(pages)))
    for table in (Page, Barrier, Change, SiteState):
        session.execute(delete(table).filter_by(site_id=site_id, mode=mode))
    state = of(session, site_id, mode)
    for entry_id in session.scalars(select(Entry.id).where(*_counted(state)).order_by(Entry.id)).all():
        entry = session.get_one(Entry, entry_id)
        if not (entry.stand_in and state.at_own_address):
            take(session, state, entry, Content.unpack(entry.packed))
        session.flush()
        session.expunge(entry)


def _settle(
    store: Store, state: SiteState, before: dict[str, PageState], results: Results, scanner: str | None, why: Occasion
) -> tuple[Comparison, Tracked]:
    after = {key: before.get(key, NO_PAGE).with_results(page, key) for key, page in results.pages.items()}
    comparison = compare(before, after, scanner)
    if scanner and state.scanners.get(scanner, {}).get("undercounted_at"):
        comparison.overlooked = overlooked.excuse(comparison, scanner, Scanner(**state.scanners[scanner]))
    with store.session.no_autoflush:  # barriers are written once, when all about them is known
        tracked = track(store, comparison, why)
    if why.void_scan_ids:
        _mend_histories(store, why.void_scan_ids)
    state.scanners = {name: vars(one) for name, one in results.scanners.items()}
    state.removed_at = results.removed_at
    state.last_scan_at = max((moment(one.latest_at) for one in results.scanners.values()), default=None)
    if tracked.changed:
        state.totals = totals.of_open_barriers(store.session, state.site_id, state.mode)
    return comparison, tracked


def _mend_histories(store: Store, void_scan_ids: frozenset[str]) -> None:
    session = store.session
    touched = (select(Change.barrier_id).where(Change.scan_id.in_(part)) for part in db.in_parts(void_scan_ids))
    for part in db.in_parts({barrier_id for query in touched for barrier_id in session.scalars(query)}):
        histories = Histories(session, part)
        for barrier in session.scalars(select(Barrier).where(Barrier.id.in_(part))).all():
            histories.mend(barrier, void_scan_ids)
            if not (histories.of(barrier) or barrier.dismissal_id):
                session.delete(barrier)
        histories.save()


def _results(state: SiteState, pages: dict[str, PageState]) -> Results:
    scanners = {name: Scanner(**members) for name, members in state.scanners.items()}
    return Results({key: dict(page.results) for key, page in pages.items()}, scanners, state.removed_at)


def _replay(session: Session, state: SiteState, newest: Observation | None = None, before_id: str = "~") -> Results:
    """Of two entries of the same second, the later arrival wins."""
    results = Results()
    for observation in _observations(session, state, before_id):
        if newest and newest.as_of < observation.as_of:
            results.take(newest)
            newest = None
        results.take(observation)
    if newest:
        results.take(newest)
    return results


def _observations(session: Session, state: SiteState, before_id: str) -> Iterator[Observation]:
    query = select(Entry.id).where(*_counted(state), Entry.id < before_id).order_by(Entry.as_of, Entry.id)
    for part in db.in_parts(session.scalars(query.filter_by(stand_in=None) if state.at_own_address else query).all()):
        for entry in session.scalars(select(Entry).where(Entry.id.in_(part)).order_by(Entry.as_of, Entry.id)):
            yield _observation(entry, Content.unpack(entry.packed))


def _stand_ins(session: Session, state: SiteState, entry: Entry) -> list[str]:
    query = select(Entry.scan_id).where(*_counted(state), Entry.stand_in.is_not(None), Entry.id < entry.id)
    return [scan_id for scan_id in session.scalars(query) if scan_id]


def _counted(state: SiteState) -> tuple[ColumnElement[bool], ...]:
    return Entry.site_id == state.site_id, Entry.mode == state.mode, Entry.counts.is_(True)


def _observation(entry: Entry, content: Content) -> Observation:
    return Observation(content, entry.scanner, int(entry.as_of.timestamp()), entry.scan_id, entry.completed)
