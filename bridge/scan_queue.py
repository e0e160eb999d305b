"""What the worker and the scanners say to each other through Redis.

Each lane's RQ queue holds one job: the scan whose turn it is. All others wait in SQL, which decides their order.
A scanner's heartbeat is its public key. A job's credential is encrypted for those keys, so reading Redis gives none.
"""

import secrets
from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import cast

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

# A scanner works in both lanes at once, so that a few pages never wait for a whole site.
SHORT, LONG = LANES = ("short", "long")
JOB_NAME = "scan"
BEAT_SECONDS = 2
_SILENT_AFTER = 5 * BEAT_SECONDS
_SCANNERS = "scanners"  # public keys, each with the time of its last beat by Redis's clock
_SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_128_GCM)


class ScannerKey:
    """A scanner makes one when it starts, and never stores it."""

    def __init__(self) -> None:
        self._private = X25519PrivateKey.generate()
        self.public = self._private.public_key().public_bytes_raw().hex()

    def open(self, sealed: Mapping[str, str]) -> str | None:
        """None if the job was offered before this scanner's first beat. It is then offered again."""
        try:
            return _SUITE.decrypt(b64decode(sealed[self.public]), self._private).decode()
        except (KeyError, TypeError, ValueError, InvalidTag):
            return None


def of(redis: Redis, lane: str) -> Queue:
    return Queue(f"scans-{lane}", connection=redis, serializer=JSONSerializer)


def beat(redis: Redis, key: ScannerKey) -> None:
    now = _now(redis)
    redis.zadd(_SCANNERS, {key.public: now})
    redis.zremrangebyscore(_SCANNERS, 0, now - _SILENT_AFTER)


def scanners(redis: Redis) -> list[str]:
    """The public keys of those that beat."""
    return [
        key.decode() for key in cast(list[bytes], redis.zrangebyscore(_SCANNERS, _now(redis) - _SILENT_AFTER, "inf"))
    ]


def offer(redis: Redis, lane: str, scan_id: str, attempt: int, credential: str) -> None:
    """Makes this scan the lane's next. A job that is offered twice does no harm: an attempt starts only once."""
    queue, name = of(redis, lane), f"{scan_id}-{attempt}-"
    if any(job_id.startswith(name) for job_id in queue.get_job_ids()):
        return
    queue.empty()
    queue.enqueue_call(
        JOB_NAME,
        (scan_id, {public: _seal(credential, public) for public in scanners(redis)}),
        job_id=name + secrets.token_hex(4),
        description=f"scan {scan_id}",  # RQ's default would log the arguments
        timeout=-1,  # the service ends a scan that takes too long
        result_ttl=10,  # with 0, RQ wants a second connection to delete the job
        failure_ttl=60,
    )


def _seal(credential: str, public: str) -> str:
    key = X25519PublicKey.from_public_bytes(bytes.fromhex(public))
    return b64encode(_SUITE.encrypt(credential.encode(), key)).decode()


def _now(redis: Redis) -> int:
    return redis.time()[0]
