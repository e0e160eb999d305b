"""What the worker and the scanners say to each other through Redis.

Each lane's RQ queue holds one job: the scan whose turn it is. All others wait in SQL, which decides their order.
"""

import secrets

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

# A scanner works in both lanes at once, so that a few pages never wait for a whole site.
SHORT, LONG = LANES = ("short", "long")
JOB_NAME = "scan"
BEAT_SECONDS = 2
_HEARTBEAT = "scanner:heartbeat"


def of(redis: Redis, lane: str) -> Queue:
    return Queue(f"scans-{lane}", connection=redis, serializer=JSONSerializer)


def beat(redis: Redis) -> None:
    redis.set(_HEARTBEAT, 1, ex=5 * BEAT_SECONDS)


def is_beating(redis: Redis) -> bool:
    return bool(redis.exists(_HEARTBEAT))


def offer(redis: Redis, lane: str, scan_id: str, attempt: int, credential: str) -> None:
    """Makes this scan the lane's next. A job that is offered twice does no harm: an attempt starts only once."""
    queue, name = of(redis, lane), f"{scan_id}-{attempt}-"
    if any(job_id.startswith(name) for job_id in queue.get_job_ids()):
        return
    queue.empty()
    queue.enqueue_call(
        JOB_NAME,
        (scan_id, credential),
        job_id=name + secrets.token_hex(4),
        description=f"scan {scan_id}",  # RQ's default would log the arguments
        timeout=-1,  # the service ends a scan that takes too long
        result_ttl=0,
        failure_ttl=60,
    )
