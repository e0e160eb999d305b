from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bridge.sites.schedule import next_scan_at

BERLIN = ZoneInfo("Europe/Berlin")
NEW_YEAR = datetime(2026, 1, 1, 12, tzinfo=UTC)
SITES = [f"site {number}" for number in range(40)]


def test_sites_are_spread_over_the_night():
    assert {next_scan_at(site, "daily", BERLIN, NEW_YEAR).astimezone(BERLIN).hour for site in SITES} == {1, 2, 3, 4}


@pytest.mark.parametrize(("schedule", "days"), [("daily", 1), ("weekly", 7)])
def test_no_night_is_skipped_or_doubled_when_the_clocks_change(schedule, days):
    for site in SITES:
        moment = next_scan_at(site, schedule, BERLIN, NEW_YEAR)
        while moment.year == 2026:
            before, moment = moment, next_scan_at(site, schedule, BERLIN, moment)
            assert moment.astimezone(BERLIN).date() - before.astimezone(BERLIN).date() == timedelta(days)
