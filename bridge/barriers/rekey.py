"""Gives a site's barriers the keys that their findings have now. The ids stay."""

from bridge.barriers.history import DISCARDED
from bridge.barriers.matching import Matcher
from bridge.barriers.pairing import sightings_of
from bridge.barriers.state import State


def rekey(state: State, at: int) -> set[str]:
    """Where a barrier's findings have different causes now, the first keeps it. Returns those that split off."""
    matcher, dismissed = Matcher(state, (), at), state.standing_answers.dismissed
    scanned = ((key, one) for key, one in state.all_barriers().items() if not one.entered_pages)
    barriers = {key: one for key, one in scanned if one.status != DISCARDED or key in dismissed}
    for barrier_id, barrier in barriers.items():
        state.barriers[barrier_id] = barrier._replace(exact=False)
    closed = [matcher.example_of(barrier_id) for barrier_id, barrier in barriers.items() if not barrier.pages]
    by_result = {
        (page_id, scanner): sightings_of(result, page_id, scanner)
        for page_id, page in sorted(state.all_pages().items())
        for scanner, result in sorted(page.results.items())
    }
    matcher.load([*closed, *(one for sightings in by_result.values() for one in sightings)])
    split_off: dict[tuple[str, str], str] = {}
    for (page_id, scanner), sightings in by_result.items():
        for one in sightings:
            if (origin := (one.barrier_id, one.key)) in split_off:
                one.barrier_id = split_off[origin]
            elif matcher.has_other_cause(one.barrier_id, one):
                matcher.create([one])
                split_off[origin] = one.barrier_id
            else:
                matcher.assign(one, one.barrier_id)
        page, barrier_ids = state.pages[page_id], [one.barrier_id for one in sightings]
        state.pages[page_id] = page.with_result(scanner, page.results[scanner]._replace(barrier_ids=barrier_ids))
    for example in closed:
        matcher.assign(example, example.barrier_id)
    return set(split_off.values())
