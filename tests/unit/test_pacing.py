from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.delivery import pacing
from bridge.delivery.pacing import BATCH_SECONDS, FRESH_SECONDS, MAX_PREFETCH, SYNC_NOW, Load, Pace, Wait

NOW = 100.0
seeded = settings(derandomize=True)
moments = st.floats(NOW - 3, NOW)
deadlines = st.floats(NOW - 3, NOW + 1)
loads = st.builds(
    Load, st.integers(1, 9), st.integers(0, 9), st.integers(0, 300), st.integers(0, 3), st.booleans(), st.booleans()
)
paces = st.builds(Pace, moments, moments, st.floats(0, 5000), deadlines)


def wait(load, pace=None):
    return pacing.next_wait(load, pace or Pace(NOW, NOW), now=NOW, fresh_until=NOW + FRESH_SECONDS)


def test_a_free_slot_is_refilled_at_once():
    assert wait(Load(8, senders=7, more_due=True)) == SYNC_NOW


def test_a_job_whose_requests_all_hang_leaves_the_database_alone():
    assert wait(Load(8, senders=8, more_due=True)) == Wait(None)


def test_a_job_that_hangs_with_a_prefetch_syncs_to_return_it():
    assert wait(Load(8, senders=8, queued=64)) == Wait(FRESH_SECONDS)


def test_results_wait_for_the_end_of_their_batch():
    assert wait(Load(8, senders=8, unrecorded=3)) == Wait(BATCH_SECONDS)


def test_an_idle_job_lingers_before_it_ends():
    assert wait(Load(8)) == Wait(pacing.LINGER_SECONDS, then_sync=True)


def test_a_stopping_job_does_not_linger():
    assert wait(Load(8, queued=5, stopping=True)) == SYNC_NOW


def test_a_few_deliveries_share_a_connection_on_a_busy_worker():
    load = Load(8, queued=2)
    pace = pacing.first_pace(load, asked_at=NOW - 1, now=NOW)
    assert [pacing.free_slots(load, pace, NOW + later) for later in (0, pacing.ONE_CONNECTION_SECONDS)] == [1, 8]


def test_a_backlog_gets_all_slots_on_a_busy_worker():
    load = Load(8, queued=8)
    assert pacing.free_slots(load, pacing.first_pace(load, asked_at=NOW - 1, now=NOW), NOW) == 8


def test_a_few_deliveries_get_all_slots_on_an_idle_worker():
    load = Load(8, queued=2)
    assert pacing.free_slots(load, pacing.first_pace(load, asked_at=NOW - 0.01, now=NOW), NOW) == 8


def test_the_prefetch_is_what_two_batches_took():
    assert pacing.prefetch(pacing.measured(Pace(0, NOW - BATCH_SECONDS), recorded=40, now=NOW)) == 80


def test_a_stalled_receiver_gets_no_prefetch():
    assert pacing.prefetch(pacing.measured(Pace(0, NOW - FRESH_SECONDS, rate=80), recorded=0, now=NOW)) == 0


def test_only_a_worker_with_few_jobs_prefetches_before_it_knows_a_rate():
    assert [pacing.first_prefetch(8, other_jobs=jobs) for jobs in (0, pacing.FEW_JOBS)] == [64, 0]


def test_the_first_prefetch_is_surplus_only_once_the_receiver_has_had_its_time():
    load = Load(8, senders=8, queued=64)
    assert [pacing.has_surplus(load, Pace(NOW), NOW + later) for later in (1, FRESH_SECONDS)] == [False, True]


@seeded
@given(loads, paces)
def test_only_a_sender_can_end_an_open_wait_and_no_result_sits_through_one(load, pace):
    assert wait(load, pace).seconds is not None or (load.senders and not load.unrecorded)


@seeded
@given(loads, paces)
def test_a_job_never_spins_without_syncing(load, pace):
    seconds, then_sync = wait(load, pace)
    assert then_sync or seconds is None or 0 < seconds <= FRESH_SECONDS


@seeded
@given(loads, paces)
def test_no_job_holds_more_than_its_slots_and_the_largest_prefetch(load, pace):
    size = pacing.claim_size(load, pacing.prefetch(pace))
    assert size == 0 or load.senders + load.queued + size <= load.slots + MAX_PREFETCH


@seeded
@given(loads, paces)
def test_a_fresh_claim_is_never_surplus(load, pace):
    size = pacing.claim_size(load._replace(queued=0), pacing.prefetch(pace))
    assert not pacing.has_surplus(load._replace(queued=size), pace, NOW)


@seeded
@given(loads, paces)
def test_a_failure_is_never_deferred(load, pace):
    assert not pacing.defers_results(load, pace, now=NOW, all_succeeded=False)


@seeded
@given(loads, paces)
def test_no_result_is_deferred_past_its_batch(load, pace):
    assert not pacing.defers_results(load, pace, now=pace.recorded_at + BATCH_SECONDS, all_succeeded=True)


def test_only_a_job_with_nothing_but_timeouts_is_staggered():
    assert pacing.stagger(Load(8, unrecorded=3), timeouts=3) == pacing.STAGGER_SECONDS
    assert pacing.stagger(Load(8, unrecorded=3), timeouts=2) == 0
    assert pacing.stagger(Load(8), timeouts=0) == 0
    assert pacing.stagger(Load(8, unrecorded=3, stopping=True), timeouts=3) == 0
