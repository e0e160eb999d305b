"""Changes that no scan has seen: a page is gone, the site has moved, a scanner is retired, a barrier is entered."""

from collections.abc import Callable

from bridge.barriers import entered, history
from bridge.barriers.pages import EVERYONE, PageState, Result
from bridge.barriers.rekey import rekey
from bridge.barriers.state import State
from bridge.scans.record import Content
from bridge.sites import addresses


def apply(state: State, content: Content, at: float) -> None:
    gone = list(map(state.page_id, content.gone))
    state.pages.load(gone)
    for page_id in gone:
        state.pages[page_id] = state.pages[page_id].without(EVERYONE, at)
    if content.moved:
        _move(state, content.moved[0], content.moved[1], at)
    if content.retired:
        drop_results(state, lambda scanner, _: scanner == content.retired)
        forget_scanners(state, {content.retired})
    if content.entered:
        entered.apply(state, content.entered, int(at))


def drop_results(state: State, is_dropped: Callable[[str, Result], bool]) -> set[str]:
    """Leaves no tombstones, since the pages are not gone. Returns the scanners that lost results."""
    scanners: set[str] = set()
    for page_id, page in state.all_pages().items():
        kept = {scanner: result for scanner, result in page.results.items() if not is_dropped(scanner, result)}
        state.pages[page_id] = PageState(kept, page.removed)
        scanners |= page.results.keys() - kept.keys()
    return scanners


def forget_scanners(state: State, names: set[str]) -> None:
    """One that reports again takes stock afresh."""
    others = {name: one for name, one in state.survey.scanners.items() if name not in names}
    state.survey = state.survey._replace(scanners=others)


def _move(state: State, old: str, new: str, at: float) -> None:
    pages = {
        one: page for one, page in state.all_pages().items() if page.results and addresses.is_below(page.path, old)
    }
    for page_id, page in pages.items():
        state.pages[page_id] = page.without(EVERYONE, at)
    paths = {page_id: addresses.moved(page.path, old, new) for page_id, page in pages.items()}
    state.pages.load(map(state.page_id, paths.values()))
    for page_id, path in paths.items():
        results = {scanner: result._replace(path=path) for scanner, result in pages[page_id].results.items()}
        state.pages[state.page_id(path)] = PageState(results)
    for barrier_id, barrier in state.all_barriers().items():
        if moved := [addresses.moved(one, old, new) for one in history.entered_paths(barrier.entered_pages)]:
            state.barriers[barrier_id] = entered.on_pages(state, barrier, moved)
        else:
            path = addresses.moved(barrier.path, old, new)
            state.barriers[barrier_id] = barrier._replace(path=path, page_id=state.page_id(path))
    rekey(state, int(at))  # some keys hold their page
