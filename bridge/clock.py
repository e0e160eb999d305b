"""The one source of wall-clock time, and the zones that sites live in."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

# WordPress spells a fixed offset "+02:00" (wp_timezone_string) or "UTC+2" (its settings page).
_OFFSET = re.compile(r"(?:UTC)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?", re.ASCII)


def now() -> datetime:
    return datetime.now(UTC)


def at(unix_time: float) -> datetime:
    return datetime.fromtimestamp(unix_time, UTC)


def iso(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds")


@cache
def zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


@lru_cache(maxsize=256)
def zone(name: str) -> tzinfo:
    """Raises ValueError for anything but an IANA name or an offset."""
    if offset := _OFFSET.fullmatch(name):
        distance = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(distance if offset[1] == "+" else -distance)
    if name.lower() not in zone_names():
        raise ValueError(name)
    return ZoneInfo(zone_names()[name.lower()])
