"""Wake-up calls through RQ. SQL is the record, so a call that is lost costs one sweep and nothing else."""

import logging
import time
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry
from rq import Queue
from rq.exceptions import DequeueTimeout, DeserializationError, NoSuchJobError
from rq.job import Job
from rq.serializers import JSONSerializer

from bridge import logs
from bridge.config import settings

log = logging.getLogger(__name__)

JOB_NAME = "deliver"
REDIS_TIMEOUT = 0.25  # seconds that a request waits for Redis
BACKOFF_SECONDS = 2.0  # seconds that Redis is left alone after it failed
LISTEN_SECONDS = 5  # seconds that one blocking read lasts
LONGEST_QUEUE = 10_000  # keeps Redis small while no worker runs

Answer = TypeVar("Answer")

_skipped_until = 0.0


@cache
def pool() -> BlockingConnectionPool:
    """The Redis connections for everything but the worker's blocking read."""
    return _pool(REDIS_TIMEOUT)


def _pool(timeout: float) -> BlockingConnectionPool:
    return connections_to(settings().redis_url, self_signed=settings().redis_self_signed, most=2, timeout=timeout)


def connections_to(url: str, *, self_signed: bool, most: int, timeout: float) -> BlockingConnectionPool:
    unverified = self_signed and url.startswith("rediss:")
    connections: BlockingConnectionPool = BlockingConnectionPool.from_url(
        url,
        max_connections=most,
        timeout=1,  # for a free connection; whoever holds a connection gives up sooner
        socket_timeout=timeout,
        socket_connect_timeout=timeout,
        retry=Retry(NoBackoff(), 0),
        **({"ssl_cert_reqs": "none"} if unverified else {}),
    )
    return connections


@cache
def _queue(*, listening: bool = False) -> Queue:
    connections = _pool(LISTEN_SECONDS * 2) if listening else pool()
    return Queue("deliveries", connection=Redis(connection_pool=connections), serializer=JSONSerializer)


def if_available(step: Callable[[], Answer]) -> Answer | None:
    """Runs `step`, or returns None if Redis fails. It is then skipped for a while, so that not each request waits."""
    global _skipped_until
    if time.monotonic() < _skipped_until:
        return None
    try:
        return step()
    except RedisError as error:
        _skipped_until = time.monotonic() + BACKOFF_SECONDS
        log.warning(logs.line("redis_unavailable", error=error))
        return None


def wake(subscription_ids: Iterable[str]) -> None:
    # The job's id is the subscription's, so calls that pile up for one subscription become one job.
    jobs = [Queue.prepare_data(JOB_NAME, (one,), job_id=one, ttl=60, description=JOB_NAME) for one in subscription_ids]
    queue = _queue()

    def enqueue() -> None:
        with queue.connection.pipeline(transaction=False) as pipeline:
            queue.enqueue_many(jobs, pipeline=pipeline)
            pipeline.ltrim(queue.key, -LONGEST_QUEUE, -1)
            pipeline.execute()

    if jobs:
        if_available(enqueue)


def next_wake_up() -> str | None:
    """Waits a few seconds for a job and returns its subscription. What a job names is never imported or run."""
    queue = _queue(listening=True)
    try:
        _, job_id = Queue.lpop([queue.key], LISTEN_SECONDS, connection=queue.connection)
        job = Job.fetch(job_id.decode(), connection=queue.connection, serializer=JSONSerializer)
        queue.connection.delete(job.key)
        return job.id if job.func_name == JOB_NAME else None
    except (DequeueTimeout, NoSuchJobError, DeserializationError):
        return None
