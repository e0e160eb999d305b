"""One attempt at one delivery: build, sign, send, decide. No database is touched."""

import json
import logging
import random
import time
import traceback
from dataclasses import dataclass, replace
from datetime import datetime
from http import HTTPStatus
from typing import Any, NamedTuple, Self

from sqlalchemy import Row

from bridge import clock, logs, vault
from bridge.config import settings
from bridge.delivery import chat_answers, formats, retry
from bridge.delivery.model import FAILED, PENDING, SUCCEEDED
from bridge.events import catalogue, message
from bridge.events.store import Event
from bridge.outbound import mail, outcome, signing, transport
from bridge.outbound.outcome import Outcome
from bridge.subscriptions import destinations, secrets
from bridge.subscriptions.model import ACTIVE, DELETED, EMAIL, JSON, MAILTO, StoredSecret, Subscription

log = logging.getLogger(__name__)

TIMEOUTS = ("timeout", "connect_timeout")


@dataclass(frozen=True)
class SubscriptionSnapshot:
    """A subscription as a job last saw it."""

    id: str
    active: bool  # and not asked to wait
    deleted: bool
    has_failures: bool
    slots: int
    pause: float  # seconds that a slot rests after each attempt
    format: str
    language: str
    site_ids: list[str] | None
    url: str
    sealed_url: str | None
    secrets: list[StoredSecret]

    @classmethod
    def of(cls, subscription: Subscription | Row[*tuple[Any, ...]]) -> Self:
        # Then one request at a time finds out when it is back.
        overloaded = subscription.error_code in TIMEOUTS or subscription.error_status == HTTPStatus.TOO_MANY_REQUESTS
        waits = subscription.waits_until and subscription.waits_until > clock.now()
        for_people = formats.FORMATS.get(subscription.format)
        return cls(
            id=subscription.id,
            active=subscription.state == ACTIVE and not waits,
            deleted=subscription.state == DELETED,
            has_failures=bool(subscription.error_code or subscription.failures or subscription.behind),
            slots=1 if for_people or overloaded else subscription.max_in_flight,
            pause=for_people.pause if for_people else 0,
            format=subscription.format,
            language=subscription.language,
            url=subscription.url,
            site_ids=subscription.site_ids,
            sealed_url=subscription.sealed_url,
            secrets=subscription.secrets,
        )


class Claimed(NamedTuple):
    id: str
    event_id: str
    event_type: str
    attempt_count: int
    step: int
    expires_at: datetime
    site_id: str | None
    document: str
    message: str


@dataclass(frozen=True, slots=True)
class Result:
    delivery: Claimed
    subscription: SubscriptionSnapshot
    started_at: datetime
    outcome: Outcome | None = None  # None: nothing was sent
    duration_ms: int = 0
    due_at: datetime | None = None
    waits_until: datetime | None = None  # for the whole subscription

    @property
    def attempt_count(self) -> int:
        return self.delivery.attempt_count + bool(self.outcome)

    @property
    def succeeded(self) -> bool:
        return bool(self.outcome and not self.outcome.error)

    @property
    def is_test(self) -> bool:
        return self.delivery.event_type == catalogue.TEST

    @property
    def missed(self) -> bool:
        """The subscription should have had it, and no attempt is left."""
        return (
            self.progress == FAILED and not self.is_test and not _is_of_another_site(self.subscription, self.delivery)
        )

    @property
    def timed_out(self) -> bool:
        return bool(self.outcome and self.outcome.error in TIMEOUTS)

    @property
    def progress(self) -> str:
        return SUCCEEDED if self.succeeded else PENDING if self.due_at else FAILED


def attempt(subscription: SubscriptionSnapshot, delivery: Claimed) -> Result:
    started_at, began = clock.now(), time.monotonic()
    if started_at >= delivery.expires_at or _is_of_another_site(subscription, delivery):
        return Result(delivery, subscription, started_at)
    try:
        answer = _send(subscription, delivery, started_at)
    except vault.WrongKey:
        answer = outcome.of_error("secret_key")
    except Exception as error:
        # Our own fault waits for the schedule like any other. Its message stays out of the log: it may quote a URL.
        where = "".join(traceback.format_tb(error.__traceback__))
        log.error(logs.line("attempt_crashed", delivery=delivery.id, error=type(error).__name__, where=where))
        answer = outcome.of_error("crashed")
    duration_ms = round((time.monotonic() - began) * 1000)
    due_at = _next_attempt(delivery, answer)
    waits_until = retry.quiet_until(answer, now=clock.now(), due_at=due_at, schedule=settings().retry_schedule)
    result = Result(delivery, subscription, started_at, answer, duration_ms, due_at, waits_until)
    _log(result, answer)
    return result


def body(event: Claimed | Event, subscription_id: str, format: str, language: str) -> str:
    """Renders the request's JSON body. For an e-mail, that holds the subject and the text."""
    if format == JSON:
        return f'{event.document[:-1]},"subscription_id":"{subscription_id}"}}'
    said = message.loads(event.message, language)
    return json.dumps(formats.render(format, said, settings().base_url), ensure_ascii=False)


def _is_of_another_site(subscription: SubscriptionSnapshot, delivery: Claimed) -> bool:
    """A site filter also holds for what was queued before it was set, and for a replay."""
    if subscription.site_ids is None or delivery.event_type == catalogue.TEST:
        return False
    return delivery.site_id not in subscription.site_ids


def _send(subscription: SubscriptionSnapshot, delivery: Claimed, now: datetime) -> Outcome:
    url = vault.unseal(subscription.sealed_url) if subscription.sealed_url else subscription.url
    content = body(delivery, subscription.id, subscription.format, subscription.language).encode()
    if subscription.format == EMAIL:
        return mail.send(url.removeprefix(MAILTO), **json.loads(content), message_id=delivery.id)
    headers = {
        "Content-Type": "application/json",
        "A11y-Event": delivery.event_type,
        "A11y-Delivery-Id": delivery.id,
        **signing.headers(secrets.in_force(subscription.secrets), delivery.event_id, int(now.timestamp()), content),
    }
    answer = chat_answers.read(subscription.format, transport.post(url, headers, content))
    return replace(answer, excerpt=destinations.without_url(answer.excerpt, url)) if subscription.sealed_url else answer


def _next_attempt(delivery: Claimed, answer: Outcome) -> datetime | None:
    if delivery.event_type == catalogue.TEST:
        return None
    return retry.next_attempt(
        answer,
        step=delivery.step,
        schedule=settings().retry_schedule,
        now=clock.now(),
        expires_at=delivery.expires_at,
        chance=random.random(),
    )


def _log(result: Result, answer: Outcome) -> None:
    log.info(
        logs.line(
            "attempt",
            delivery=result.delivery.id,
            subscription=result.subscription.id,
            type=result.delivery.event_type,
            number=result.attempt_count,
            status=answer.status_code,
            duration_ms=result.duration_ms,
            result=result.progress,
            error=outcome.explain(answer.error, answer.status_code),
            next_attempt_at=result.due_at and clock.iso(result.due_at),
        )
    )
