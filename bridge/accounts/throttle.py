"""Counts requests in Redis. While Redis is away each process counts for itself, so nothing stops or waits."""

import math
import time
from functools import cache

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from bridge import ids, queue
from bridge.errors import TooManyRequests


def count(name: str, most: int, minutes: int = 1) -> None:
    """Raises once `name` has been counted more than `most` times in a window."""
    limit, key = RateLimitItemPerMinute(most, minutes), ids.digest(name)

    def seconds_to_wait(counter: FixedWindowRateLimiter) -> int:
        if counter.hit(limit, key):
            return 0
        return max(1, math.ceil(counter.get_window_stats(limit, key).reset_time - time.time()))

    wait = queue.if_available(lambda: seconds_to_wait(_shared()))
    if wait := seconds_to_wait(_local()) if wait is None else wait:
        raise TooManyRequests(wait)


def reset(name: str, most: int, minutes: int) -> None:
    limit, key = RateLimitItemPerMinute(most, minutes), ids.digest(name)
    queue.if_available(lambda: _shared().clear(limit, key))
    _local().clear(limit, key)


@cache
def _shared() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(RedisStorage("redis://", connection_pool=queue.pool()))


@cache
def _local() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(MemoryStorage())
