"""When a site is scanned next. Pure."""

from datetime import UTC, datetime, time, timedelta, tzinfo

from bridge import ids

OFF, DAILY, WEEKLY = SCHEDULES = ("off", "daily", "weekly")
NIGHT_BEGINS, NIGHT_MINUTES = time(1), 4 * 60


def next_scan_at(site_id: str, schedule: str, zone: tzinfo, after: datetime) -> datetime | None:
    """Each site keeps a minute of the night and a day of the week, which follow from its id."""
    if schedule == OFF:
        return None
    rest, minute = divmod(int(ids.digest(site_id), 16), NIGHT_MINUTES)
    tonight = datetime.combine(after.astimezone(zone).date(), NIGHT_BEGINS, zone) + timedelta(minutes=minute)
    nights = (tonight + timedelta(days=days) for days in range(8))
    moments = (night.astimezone(UTC) for night in nights if schedule == DAILY or night.weekday() == rest % 7)
    return next(moment for moment in moments if moment > after)
