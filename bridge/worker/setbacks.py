"""The rows on which a chore has raised, and when each is tried again. A restarted worker tries them all at once."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bridge import clock
from bridge.db.picking import Key

FIRST_PAUSE = timedelta(seconds=5)  # short, as a deadlock or the start of an outage looks like a row's fault
LONGEST_PAUSE = timedelta(hours=1)


@dataclass(frozen=True)
class _Setback:
    pause: timedelta
    retry_at: datetime


class Setbacks:
    def __init__(self) -> None:
        self._by_key: dict[Key, _Setback] = {}

    def waiting(self) -> set[Key]:
        return {key for key, setback in self._by_key.items() if setback.retry_at > clock.now()}

    def note(self, key: Key) -> datetime:
        """Doubles the row's pause, and returns its end."""
        earlier = self._by_key.get(key)
        pause = min(earlier.pause * 2, LONGEST_PAUSE) if earlier else FIRST_PAUSE
        self._by_key[key] = _Setback(pause, clock.now() + pause)
        return self._by_key[key].retry_at

    def forget_all_but(self, keys: set[Key]) -> None:
        self._by_key = {key: setback for key, setback in self._by_key.items() if key in keys}
